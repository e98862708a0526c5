#include "core/engine/mlir/Attempt.h"

#include "core/engine/mlir/Hazards.h"
#include "core/engine/mlir/Locations.h"
#include "core/engine/mlir/Wrap.h"
#include "core/trace/Wording.h"

using namespace mlir;

namespace inlinescope {

Attempt::Attempt(const Visit &visit, Operation *caller, Decision &decision,
                 Hooks &hooks, SiteTracker &sites, DriverMirror *mirror)
    : visit(visit), decision(decision), hooks(hooks), sites(sites),
      mirror(mirror), landing(visit.call, caller) {
  hooks.setListener(this);
}

void Attempt::answered(const Question &question, const Answer &answer) {
  decision.wouldBeCloned = question.wouldBeCloned;
  if (question.hook == Reason::CallHook)
    decision.callDialect = answer.dialect;
  else if (question.hook == Reason::RegionHook)
    decision.regionDialect = answer.dialect;
  else if (!llvm::is_contained(decision.opDialects, answer.dialect))
    decision.opDialects.push_back(answer.dialect);

  if (answer.allowed != answer.stock) {
    Override change{question.hook, nameOf(question.subject), answer.allowed};
    if (!llvm::is_contained(decision.overrides, change))
      decision.overrides.push_back(change);
  }
  if (answer.allowed)
    passed = question.hook;
  else
    refusal = explainRefusal(question, answer);
}

void Attempt::argumentHandled(Value original, Value replacement,
                              DictionaryAttr attributes) {
  if (replacement == original)
    return;
  if (auto hazard = findSharedCopy(visit.call, replacement, attributes))
    if (!llvm::is_contained(decision.hazards, *hazard))
      decision.hazards.push_back(*hazard);
}

void Attempt::clone(function_ref<void()> copyBody, Block *before, Block *after,
                    const IRMapping &mapping, bool cloned, Cloning cloning) {
  decision.reason = Reason::Inlined;
  decision.wouldBeCloned = cloned;
  decision.wrapped =
      cloning == Cloning::Wrap && fails(Reason::MultiBlock, visit);
  visit.body().walk<WalkOrder::PreOrder>([&](CallOpInterface call) {
    copies.emplace_back(call, sites.siteOf(call));
  });

  copyBody();

  for (auto &[call, origin] : copies) {
    // A user's callback may copy what it could have moved.
    if (Operation *copy = mapping.lookupOrNull(call))
      call = copy;
    else if (!cloned)
      sites.remove(origin);
  }
  if (cloning == Cloning::Own)
    dropLostCopies(before, after);
  if (decision.wrapped)
    wrapInlinedBlocks(
        before, after,
        cast<CallableOpInterface>(visit.body().getParentOp()).getResultTypes(),
        visit.call->getLoc());
}

/// A user's callback may leave calls out, or erase them.
void Attempt::dropLostCopies(Block *before, Block *after) {
  DenseSet<Operation *> landed;
  for (Block &block :
       llvm::make_range(std::next(before->getIterator()), after->getIterator()))
    block.walk([&](CallOpInterface call) { landed.insert(call); });
  llvm::erase_if(
      copies, [&](const auto &copy) { return !landed.contains(copy.first); });
}

void Attempt::blocksInlined(llvm::iterator_range<Region::iterator> blocks) {
  // Only now do the copies have their final locations and operands.
  for (auto [call, origin] : copies)
    sites.addCopy(cast<CallOpInterface>(call), visit.site, origin);
  if (mirror)
    mirror->noteInlining(blocks, /*moved=*/!decision.wouldBeCloned);
  sites.remove(visit.site);
}

void Attempt::terminatorBegins(Operation *terminator) {
  // A dialect without `handleTerminator` may crash right here, and the decision
  // is then sent as it stands.
  decision.fault = objectionAt(Reason::Inlined, terminator);
}

void Attempt::terminatorEnds(ValueRange results) {
  Objection terminator = std::exchange(decision.fault, {});
  if (llvm::all_of(results, [](Value result) { return result.use_empty(); }))
    return;
  damage = Problem{
      phrase("handleTerminator did not replace the call's results{0}{1}, so "
             "the call was erased while still in use",
             terminator.op.empty() ? "" : " for ", terminator.op.view()),
      terminator.location, terminator.op};
}

Attempt::Result Attempt::finish() {
  hooks.setListener(nullptr);
  if (!decision.inlined()) {
    if (!refusal)
      refusal = findSilentRefusal(visit, hooks, passed);
    return {.refusal = refusal.value_or(Refusal{})};
  }
  SmallVector<Operation *> inPlace = landing.inPlace();
  SmallVector<Operation *> hoisted = landing.hoisted();
  llvm::append_range(decision.hazards,
                     findHazards(inPlace, hoisted, visit.loopDepth > 0));
  int32_t opsAdded = -1;
  for (Operation *op : llvm::concat<Operation *>(inPlace, hoisted))
    opsAdded += 1 + countNestedOps(op);
  return {.opsAdded = opsAdded, .damage = std::move(damage)};
}

} // namespace inlinescope
