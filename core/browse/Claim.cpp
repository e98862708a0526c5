#include "core/browse/Claim.h"

#include "core/browse/Overview.h"
#include "core/browse/TextLines.h"
#include "core/trace/AdviceWording.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

struct Evidence {
  const Run &run;
  StepIndex step;
  llvm::StringRef finalIr;
};

/// The SCCs in the inliner's order: "leaf, ping+pong, main".
std::string orderOf(const Evidence &of) {
  const Trace &trace = of.run.trace;
  std::vector<std::string> sccs;
  for (StepIndex step = 0; step < trace.size(); ++step) {
    std::vector<llvm::StringRef> members;
    for (FunctionId member : trace.members(step))
      members.push_back(trace.function(member).name.view());
    llvm::sort(members);
    if (!members.empty())
      sccs.push_back(llvm::join(members, "+"));
  }
  return llvm::join(sccs, ", ");
}

/// The words that the Decision pane has for the step.
std::string explanationOf(const Evidence &of) {
  Explainer explainer(of.run.trace, of.run.settings);
  std::string text = explainer.sentence(of.step);
  const Decision *decision = of.run.trace.decision(of.step);
  if (!decision)
    return text;
  for (const Check &check : explainer.checks(*decision))
    if (!check.detail.empty())
      text += " " + check.detail;
  for (const AccountLine &line : costAccount(*decision))
    text += phrase(" {0} {1}", line.label, line.value);
  for (const Hazard &hazard : decision->hazards)
    text += phrase(" {0}: {1}", hazardName(hazard.kind), describe(hazard));
  return text;
}

std::string reasonOf(const Evidence &of) {
  const Decision *decision = of.run.trace.decision(of.step);
  return decision ? info(decision->reason).name.str() : "no decision";
}

struct Fact {
  llvm::StringLiteral name;
  bool isOfStep;
  std::string (*read)(const Evidence &);
};

constexpr Fact facts[] = {
    {"ir", false, [](const Evidence &of) { return of.finalIr.str(); }},
    {"status", false,
     [](const Evidence &of) {
       return statusName(of.run.outcome.status).str();
     }},
    {"inlined", false,
     [](const Evidence &of) {
       return llvm::utostr(inlinedCount(of.run.trace));
     }},
    {"kept", false,
     [](const Evidence &of) { return llvm::utostr(keptCalls(of.run).size()); }},
    {"input-ops", false,
     [](const Evidence &of) {
       return llvm::utostr(of.run.trace.outline().ops);
     }},
    {"ops", false,
     [](const Evidence &of) { return llvm::utostr(of.run.trace.moduleOps()); }},
    {"order", false, orderOf},
    {"reason", true, reasonOf},
    {"explanation", true, explanationOf},
    {"size", true, [](const Evidence &of) {
       return llvm::utostr(of.run.trace.step(of.step).functionOps);
     }}};

} // namespace

llvm::Expected<Claim> Claim::parse(llvm::StringRef text) {
  Claim claim;
  claim.spelling = text;
  // The value may hold these words too, so the first one counts.
  llvm::StringRef subject = text;
  for (auto [word, relation] :
       {std::pair(" is ", Relation::Is), std::pair(" has ", Relation::Has),
        std::pair(" lacks ", Relation::Lacks)})
    if (auto [left, right] = text.split(word); left.size() < subject.size()) {
      subject = left;
      claim.relation = relation;
      claim.value = right.trim();
    }
  if (claim.value.empty())
    return userError("a check reads FACT [of STEP] is|has|lacks VALUE");

  auto [name, step] = subject.split(" of ");
  const Fact *fact = std::ranges::find(facts, name.trim(), &Fact::name);
  if (fact == std::end(facts))
    return userError(
        "'{0}' is not one of {1}", name,
        llvm::join(llvm::map_range(facts, [](Fact f) { return f.name.str(); }),
                   ", "));
  claim.fact = fact - facts;
  if (step.empty())
    return claim;
  if (!fact->isOfStep)
    return userError("'{0}' is of the whole run, not of a step", name);
  if (llvm::Error error = StepName::parse(step).moveInto(claim.of))
    return error;
  return claim;
}

bool Claim::needsFinalIr() const { return facts[fact].name == "ir"; }

llvm::Error Claim::check(const Run &run, const StepName &step,
                         llvm::StringRef finalIr) const {
  Evidence evidence{run, none, finalIr};
  if (needsFinalIr() && !run.finished())
    return userError("the run has no final IR");
  if (facts[fact].isOfStep)
    if (llvm::Error error = of.value_or(step).find(run).moveInto(evidence.step))
      return error;
  std::string actual = facts[fact].read(evidence);
  bool holds = relation == Relation::Is
                   ? actual == value
                   : llvm::StringRef(actual).contains(value) ==
                         (relation == Relation::Has);
  if (holds)
    return llvm::Error::success();
  if (needsFinalIr())
    return userError("the final IR says otherwise");
  return userError("it is '{0}'", shortened(actual, 400));
}

} // namespace inlinescope
