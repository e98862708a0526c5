#include "core/trace/Explanation.h"

#include "core/trace/AdviceWording.h"
#include "core/trace/CostModel.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

/// Why a hook's answer was no, as a clause.
std::string hookClause(const Objection &objection, StringRef refuses) {
  StringRef dialect = objection.dialect.view();
  if (objection.byRule)
    return phrase("a --hook rule {0}", refuses);
  switch (objection.support) {
  case DialectSupport::Interface:
    return phrase("the {0} dialect {1}", dialect, refuses);
  case DialectSupport::NoInterface:
    return phrase("the {0} dialect has no inliner interface, which counts as "
                  "a no",
                  dialect);
  case DialectSupport::Unknown:
    return phrase("this engine does not know the {0} dialect, which counts as "
                  "a no (your own compiler may decide otherwise)",
                  dialect);
  case DialectSupport::NotLoaded:
    return phrase("the {0} dialect is not loaded, which counts as a no",
                  dialect);
  }
  return "";
}

std::string objectionClause(const Objection &objection) {
  StringRef op = objection.op.view();
  switch (objection.check) {
  case Reason::Declaration:
    return "The callee has no body in this module, so there is nothing to "
           "inline";
  case Reason::Indirect:
    return "The call goes through a value, so the inliner does not know which "
           "function it reaches";
  case Reason::NestedSymbol:
    return "The callee is named through another module, and the inliner skips "
           "such calls";
  case Reason::OutsideFunction:
    return "The call is not inside a function, and the inliner looks only "
           "there";
  case Reason::DeadCaller:
    return "Nothing uses the caller any more, so the inliner will erase it "
           "and skips its calls";
  case Reason::InlineHistory:
    return "This call came out of inlining the same callee in this round, so "
           "inlining it again might never end";
  case Reason::TerminatorCall:
    return phrase("The call, {0}, also ends its block, and the inliner cannot "
                  "inline such calls",
                  op);
  case Reason::RecursiveCallee:
    return "The callee calls itself in the input, and the inliner never "
           "inlines such a function";
  case Reason::CallsCaller:
    return "The callee leads straight back to the caller in the input's call "
           "graph, so inlining it might never end";
  case Reason::EnclosesCall:
    return "The call is inside its own callee, and a function cannot be "
           "copied into itself";
  case Reason::MultiBlock:
    return phrase("The callee has several blocks, but the call is inside {0}, "
                  "whose body must stay one block",
                  op);
  case Reason::SignatureMismatch:
    return "The call's arguments or results do not fit the callee";
  case Reason::CallHook:
    return phrase("The call is made by {0}, and {1}", op,
                  hookClause(objection, "refuses to inline it"));
  case Reason::RegionHook:
    return phrase("The call is inside {0}, and {1}", op,
                  hookClause(objection, "refuses to inline the callee there"));
  case Reason::OpHook:
    return phrase("The callee contains {0}, and {1}", op,
                  hookClause(objection, "refuses to let that op be inlined"));
  case Reason::Unprofitable:
    return "The profitability callback refuses the call";
  case Reason::NotOffered:
    return "LLVM's inliner never asked for advice on this call";
  case Reason::NeverInline:
    return "LLVM holds that this call must never be inlined";
  case Reason::TooCostly:
    return "LLVM's advisor finds the call too costly";
  case Reason::Deferred:
    return "LLVM's advisor keeps the call, so that the caller stays cheap "
           "enough to be inlined itself";
  case Reason::Kept:
    return "A switch advises against inlining the call";
  case Reason::Failed:
    return "Inlining was advised, but LLVM could not do it";
  case Reason::Inlined:
  case Reason::AlwaysInline:
  case Reason::Unexplained:
    break;
  }
  return "The call stayed, and InlineScope saw nothing that says why";
}

std::string sizeChange(int32_t opsAdded, const Outline &outline) {
  if (opsAdded == 0)
    return phrase("leaves the number of {0}s as it was", sizeUnit(outline));
  return phrase("{0} {1}", opsAdded > 0 ? "adds" : "removes",
                counted(std::abs(int64_t{opsAdded}), sizeUnit(outline)));
}

std::string joinNames(llvm::ArrayRef<Name> names) {
  return llvm::join(llvm::map_range(names, [](Name n) { return n.view(); }),
                    ", ");
}

std::string answeringDialect(Reason check, const Decision &decision,
                             const Blockers *blockers) {
  bool asked = blockers && !decision.reached(check);
  if (check == Reason::CallHook)
    return (asked ? blockers->callDialect : decision.callDialect).str();
  if (check == Reason::RegionHook)
    return (asked ? blockers->regionDialect : decision.regionDialect).str();
  if (check == Reason::OpHook)
    return joinNames(asked ? blockers->opDialects : decision.opDialects);
  return "";
}

void noteOverrides(Check &check, const Decision &decision, bool ownClone) {
  std::vector<Name> allowed;
  for (const Override &change : decision.overrides) {
    if (change.check != check.check)
      continue;
    if (change.allowed)
      allowed.push_back(change.op);
    else
      check.stockAnswer = phrase("accepts {0}", change.op.view());
  }
  if (allowed.empty())
    return;
  check.stockAnswer = "refuses " + joinNames(allowed);
  check.unsafe = check.check != Reason::MultiBlock || !ownClone;
}

} // namespace

StringRef checkStateName(CheckState state) {
  constexpr StringRef names[] = {"passed", "failed", "not-reached",
                                 "would-pass", "would-fail"};
  return names[static_cast<size_t>(state)];
}

StringRef sizeUnit(const Outline &outline) {
  return outline.inliner == InlinerKind::Llvm ? "instruction" : "op";
}

StringRef hazardName(HazardKind kind) {
  constexpr StringRef names[] = {"allocation-in-loop", "shared-byval-copy",
                                 "musttail-moved"};
  return names[static_cast<size_t>(kind)];
}

std::string describe(const Objection &objection) {
  std::string clause = objectionClause(objection);
  if (!objection.cause.empty())
    clause += ": " + objection.cause.str();
  return clause + ".";
}

std::string describe(const Hazard &hazard) {
  switch (hazard.kind) {
  case HazardKind::AllocationInLoop:
    return phrase("The callee's {0} is now inside a loop, and no return "
                  "releases it, so the stack can grow on every trip.",
                  hazard.op.view());
  case HazardKind::SharedByValCopy:
    return phrase("The private copy of a byval argument is now allocated "
                  "outside {0}, so its parallel iterations share one copy.",
                  hazard.op.view());
  case HazardKind::MustTailMoved:
    return phrase("The callee's musttail {0} is no longer followed by its "
                  "return, so export to LLVM IR fails.",
                  hazard.op.view());
  }
  return "";
}

Explainer::Explainer(const Trace &trace, const Settings &settings)
    : trace(trace), settings(settings), siteRules(settings.sites) {}

std::string Explainer::sentence(StepIndex index) const {
  const Step &step = trace.step(index);
  bool isLlvm = trace.isLlvm();
  auto change = [&] { return sizeChange(step.opsAdded, trace.outline()); };
  switch (step.kind) {
  case StepKind::Scc:
    if (size_t size = trace.members(index).size(); size > 1)
      return phrase("The inliner turns to {0} functions that call one "
                    "another, now that everything else they call is done.",
                    size);
    return "The inliner turns to this function, now that everything else it "
           "calls is done.";
  case StepKind::Round:
    if (isLlvm)
      return phrase("Round {0} begins: the inliner asks for advice on each "
                    "call, and then the pipeline simplifies.",
                    step.round);
    if (step.round == 1)
      return "Round 1 begins: the inliner simplifies, then visits each call.";
    return phrase("Round {0} begins, because the last round inlined "
                  "something.",
                  step.round);
  case StepKind::Simplify:
    if (step.afterTheFact)
      return phrase("Passes over several functions have changed this one, "
                    "which {0}.",
                    change());
    return phrase("The pipeline simplifies the function, which {0}.", change());
  case StepKind::Erase:
    if (step.afterTheFact)
      return "A pass has erased the function's body.";
    return "Nothing uses the function any more, so the inliner erases it.";
  case StepKind::Decision:
    break;
  }
  const Decision &decision = *trace.decision(index);
  if (decision.advice && decision.reason != Reason::Failed &&
      decision.reason != Reason::Unexplained)
    return adviceSentence(*decision.advice) +
           (decision.inlined() ? phrase(" Inlining {0}.", change()) : "");
  if (decision.reason == Reason::Unprofitable)
    return phrase("The profitability callback refuses the call: {0}.",
                  costDetail(decision));
  if (!decision.inlined())
    return describe(decision.fault);
  return phrase("Every check passed, so the callee's body is {0} {1}, which "
                "{2}.",
                decision.wouldBeCloned ? "copied"
                                       : "moved (this was its last use)",
                decision.wrapped ? "into an scf.execute_region in the caller"
                                 : "into the caller",
                change());
}

std::string Explainer::costDetail(const Decision &decision) const {
  if (const SiteRule *rule = siteRules.find(trace.sites(), decision.site))
    return phrase("--site {0} {1} it", rule->str(),
                  rule->inlineIt ? "forces" : "keeps");
  return costModel(settings).arithmetic(settings, decision.cost);
}

bool Explainer::isProfitable(const Decision &decision) const {
  return siteRules.isProfitable(settings, trace.sites(), decision.site,
                                decision.cost);
}

std::string Explainer::stockProfitability(const Decision &decision) const {
  if (!decision.reached(Reason::Unprofitable))
    return "";
  const CostModel &model = costModel(settings);
  bool accepted = model.accepts(settings, decision.cost);
  if (accepted != isProfitable(decision))
    return phrase("{0}: {1}", accepted ? "accepts" : "refuses",
                  model.arithmetic(settings, decision.cost));
  return accepted ? "" : "accepts every call";
}

bool Explainer::isSwitched(const Decision &decision) const {
  if (decision.advice)
    return decision.advice->isSwitched();
  return !decision.overrides.empty() || !stockProfitability(decision).empty();
}

CheckState Explainer::stateOf(const Check &check, const Decision &decision,
                              const Blockers *blockers) const {
  if (decision.reached(check.check))
    return check.check == decision.reason ? CheckState::Failed
                                          : CheckState::Passed;
  if (check.check == Reason::Unprofitable && usesOwnModel(settings))
    return CheckState::NotReached;
  if (check.check == Reason::Unprofitable)
    return isProfitable(decision) ? CheckState::WouldPass
                                  : CheckState::WouldFail;
  if (!blockers || (!blockers->hooksAsked && check.check > Reason::CallHook))
    return CheckState::NotReached;
  return check.objections.empty() ? CheckState::WouldPass
                                  : CheckState::WouldFail;
}

std::vector<Check> Explainer::checks(const Decision &decision,
                                     const Blockers *blockers) const {
  if (decision.advice)
    return adviceChecks(*decision.advice);
  std::vector<Check> checks;
  if (info(decision.reason).stage == Stage::NeverConsidered ||
      decision.reason == Reason::Unexplained || trace.isLlvm())
    return checks;
  for (const ReasonInfo &reason : allReasons()) {
    if (reason.check.empty() || reason.stage == Stage::Advice)
      continue;
    Check &check = checks.emplace_back(Check{reason.reason});
    if (blockers)
      llvm::copy_if(
          blockers->objections, std::back_inserter(check.objections),
          [&](const Objection &no) { return no.check == check.check; });
    check.state = stateOf(check, decision, blockers);
    if (check.check == Reason::Unprofitable) {
      check.detail = costDetail(decision);
      check.stockAnswer = stockProfitability(decision);
      continue;
    }
    if (check.state == CheckState::Failed && check.objections.empty())
      check.objections.push_back(decision.fault);
    if (check.state == CheckState::NotReached)
      continue;
    check.dialect = answeringDialect(check.check, decision, blockers);
    if (check.check >= Reason::CallHook)
      check.detail = phrase("wouldBeCloned = {0}", decision.wouldBeCloned);
    noteOverrides(check, decision, settings.clone != "stock");
  }
  return checks;
}

} // namespace inlinescope
