#include "core/browse/StepName.h"

#include "core/browse/Stepping.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

llvm::Expected<StepName> StepName::parse(llvm::StringRef text) {
  StepName name;
  name.spelling = text;
  name.before = text.consume_front("before ");
  if (auto [rest, round] = text.rsplit(" round ");
      !round.getAsInteger(10, name.round))
    text = rest;
  for (auto [word, kind] : {std::pair("scc ", StepKind::Scc),
                            std::pair("simplify ", StepKind::Simplify),
                            std::pair("erase ", StepKind::Erase)})
    if (!name.kind && text.consume_front(word))
      name.kind = kind;
  name.subject = text = text.trim();
  if (name.kind || text == "start" || text == "end" || text == "culprit")
    return name;
  std::optional<SitePath> path =
      llvm::expectedToOptional(SitePath::parse(text));
  if (!path)
    return userError("'{0}' names no step: give start, end, culprit, a site "
                     "such as main#1, or scc, simplify or erase and a function",
                     name.spelling);
  name.kind = StepKind::Decision;
  name.site = path->key();
  return name;
}

StepIndex StepName::search(const Run &run) const {
  const Trace &trace = run.trace;
  if (!kind && subject == "culprit")
    return run.outcome.culprit;
  if (!kind)
    return subject == "end" ? trace.size() - 1 : 0;
  FunctionNames names;
  auto isSubject = [&](FunctionId function) {
    return names.isCalled(trace.function(function), subject);
  };
  return findStep(trace, none, Direction::Forward, [&](StepIndex index) {
    const Step &step = trace.step(index);
    if (step.kind != kind || (round != 0 && step.round != round))
      return false;
    if (const Decision *decision = trace.decision(index))
      return trace.sites().key(decision->site) == site;
    return isSubject(step.function) ||
           llvm::any_of(trace.members(index), isSubject);
  });
}

llvm::Expected<StepIndex> StepName::find(const Run &run) const {
  StepIndex step = search(run);
  if (step >= run.trace.size() || (before && step == 0))
    return userError("the run has no step '{0}'", spelling);
  return step - before;
}

} // namespace inlinescope
