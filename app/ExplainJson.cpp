#include "app/ExplainJson.h"

#include "core/session/Diagnosis.h"
#include "core/trace/AdviceWording.h"
#include "core/trace/Json.h"

namespace inlinescope {
namespace {

using llvm::json::OStream;

llvm::StringRef supportName(DialectSupport support) {
  constexpr llvm::StringRef names[] = {"present", "none", "unknown-dialect",
                                       "not-loaded"};
  return names[static_cast<size_t>(support)];
}

void writeIfAny(OStream &json, llvm::StringRef key, std::string text) {
  if (!text.empty())
    json.attribute(key, jsonText(std::move(text)));
}

void writeObjection(const Objection &objection, OStream &json) {
  json.attribute("dialect", jsonText(objection.dialect));
  json.attribute("op", jsonText(objection.op));
  if (!objection.op.empty())
    json.attribute("opLocation", jsonText(objection.location));
  if (!objection.dialect.empty())
    json.attribute("interface", supportName(objection.support));
  writeIfAny(json, "cause", objection.cause.str());
  if (!objection.causeOp.empty()) {
    json.attribute("causeOp", jsonText(objection.causeOp));
    json.attribute("causeLocation", jsonText(objection.causeLocation));
  }
}

void writeCheck(Check &check, bool withObjections, OStream &json) {
  json.attribute("check", info(check.check).name);
  json.attribute("state", checkStateName(check.state));
  writeIfAny(json, "dialect", std::move(check.dialect));
  if (check.check == Reason::Unprofitable)
    writeIfAny(json, "detail", std::move(check.detail));
  writeIfAny(json, "stock", std::move(check.stockAnswer));
  if (check.unsafe)
    json.attribute("unsafe", true);
  if (withObjections && !check.objections.empty())
    json.attributeArray("objections", [&] {
      for (const Objection &objection : check.objections)
        json.object([&] {
          writeObjection(objection, json);
          json.attribute("message", jsonText(describe(objection)));
        });
    });
}

void writeHazards(llvm::ArrayRef<Hazard> hazards, OStream &json) {
  for (const Hazard &hazard : hazards)
    json.object([&] {
      json.attribute("kind", hazardName(hazard.kind));
      json.attribute("op", jsonText(hazard.op));
      json.attribute("location", jsonText(hazard.location));
      json.attribute("message", jsonText(describe(hazard)));
    });
}

void writeAdvice(const Advice &advice, OStream &json) {
  const std::optional<AdviceCost> &cost = advice.cost;
  json.attribute("cost", cost ? llvm::json::Value(cost->cost) : nullptr);
  json.attribute("threshold",
                 cost ? llvm::json::Value(cost->threshold) : nullptr);
  json.attributeObject("advice", [&] {
    json.attribute("by", adviserName(advice.adviser));
    json.attribute("recommended", advice.recommended);
    json.attribute("stock", info(advice.stock).name);
    json.attribute("outcome", outcomeName(advice.outcome));
    writeIfAny(json, "words", advice.words.str());
    if (cost) {
      json.attribute("baseThreshold", cost->baseThreshold);
      json.attribute("callOverhead", cost->callOverhead);
      json.attribute("lastCallBonus", cost->lastCallBonus);
      json.attribute("stoppedEarly", cost->stoppedEarly);
    }
    json.attributeArray("attributes", [&] {
      for (Name attribute : advice.attributes)
        json.value(jsonText(attribute));
    });
  });
}

void writeFailure(const Run &run, OStream &json) {
  const Problem &problem = run.outcome.problem;
  json.attribute("message", jsonText(problem.message));
  json.attribute("location", jsonText(problem.location));
  json.attribute("op", jsonText(problem.op));
  json.attribute("flag", jsonText(Name(problem.flag)));
  if (run.outcome.culprit == none)
    return;
  constexpr llvm::StringRef kinds[] = {"scc", "round", "simplify", "decision",
                                       "erase"};
  const Step &step = run.trace.step(run.outcome.culprit);
  json.attribute("stepKind", kinds[static_cast<size_t>(step.kind)]);
  json.attribute("function", jsonText(run.trace.function(step.function).name));
}

} // namespace

void writeDecisionBrief(const Trace &trace, StepIndex step, OStream &json) {
  const Decision &decision = *trace.decision(step);
  const Site &site = trace.sites()[decision.site];
  json.attribute("step", step);
  json.attribute("site", jsonText(trace.sites().name(decision.site)));
  json.attribute("caller", jsonText(trace.function(site.caller).name));
  json.attribute("callee", jsonText(trace.calleeName(decision.site)));
  json.attribute("location", jsonText(site.location));
  json.attribute("round", trace.step(step).round);
  json.attribute("inlined", decision.inlined());
  json.attribute("reason", info(decision.reason).name);
}

JsonExplanation::JsonExplanation(const Run &run, llvm::raw_ostream &stream)
    : run(run), explainer(run.trace, run.settings), stream(stream) {}

void JsonExplanation::open() {
  if (std::exchange(opened, true))
    return;
  json.objectBegin();
  json.attribute("version", 1);
  json.attributeBegin("decisions");
  json.arrayBegin();
}

void JsonExplanation::add(StepIndex step, const Blockers *blockers) {
  const Decision &decision = *run.trace.decision(step);
  open();
  json.object([&] {
    writeDecisionBrief(run.trace, step, json);
    writeObjection(decision.inlined() ? Objection() : decision.fault, json);
    json.attribute("message", jsonText(explainer.sentence(step)));
    if (decision.inlined())
      json.attribute("opsAdded", run.trace.step(step).opsAdded);
    if (decision.advice)
      writeAdvice(*decision.advice, json);
    if (decision.wrapped)
      json.attribute("wrapped", true);
    if (!decision.hazards.empty())
      json.attributeArray("hazards",
                          [&] { writeHazards(decision.hazards, json); });

    std::vector<Check> checks = explainer.checks(decision, blockers);
    if (!checks.empty()) {
      if (!decision.advice)
        json.attribute("wouldBeCloned", decision.wouldBeCloned);
      json.attribute("calleeOps", decision.cost.calleeOps);
      json.attribute("callerOps", decision.cost.callerOps);
      json.attribute("switched", explainer.isSwitched(decision));
    }
    json.attributeArray("checks", [&] {
      for (Check &check : checks)
        json.object([&] { writeCheck(check, blockers != nullptr, json); });
    });
  });
}

void JsonExplanation::finish() {
  // Nothing was explained, and standard error says why.
  if (run.outcome.status == Status::BadInput && run.chunks == 1)
    return;

  open();
  json.arrayEnd();
  json.attributeEnd();
  json.attribute("status", statusName(run.outcome.status));
  json.attribute("culprit", jsonIndex(run.outcome.culprit));
  if (!run.finished())
    json.attributeObject("failure", [&] { writeFailure(run, json); });
  json.attribute("opsBefore", run.trace.outline().ops);
  json.attribute("opsAfter", run.trace.moduleOps());
  json.attributeArray("warnings", [&] {
    for (std::string &notice : notices(run))
      json.value(jsonText(std::move(notice)));
  });
  json.attributeArray("remaining", [&] {
    for (SiteId site : run.outcome.remaining)
      json.value(jsonIndex(run.trace.life(site).lastDecision));
  });
  json.objectEnd();
  stream << '\n';
}

} // namespace inlinescope
