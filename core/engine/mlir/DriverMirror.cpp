#include "core/engine/mlir/DriverMirror.h"

using namespace mlir;

namespace inlinescope {

DriverMirror::DriverMirror(Operation *root, CallGraph &graph, Node *last,
                           const InlinerConfig &config, SiteTracker &sites,
                           const Functions &functions, Outline &outline)
    : config(config), sites(sites), last(last), finder{graph, symbolTables},
      uses(root, graph, symbolTables, functions, outline),
      sccs(llvm::scc_begin(static_cast<const CallGraph *>(&graph))) {}

DriverMirror::Move DriverMirror::next() {
  if (phase == Phase::Simplifying) {
    if (simplified < toSimplify.size())
      return {Move::Kind::Simplify, toSimplify[simplified++]};
    fillWorklist();
  }
  if (phase == Phase::Visiting) {
    if (visited < worklist.size())
      return {.kind = Move::Kind::Visit, .visit = judge(worklist[visited++])};
    endRound();
  }
  return phase == Phase::NextRound ? startRound() : enterScc();
}

DriverMirror::Move DriverMirror::enterScc() {
  do {
    if (sccs.isAtEnd() || sccs->front() == last)
      return {Move::Kind::End};
    // The inliner steps past an SCC before it works on it, which matters to
    // what `endRound` does to the iterator.
    scc = *sccs;
    ++sccs;
  } while (scc.front()->isExternal());
  currentRound = 0;
  phase = Phase::NextRound;
  return {Move::Kind::EnterScc};
}

DriverMirror::Move DriverMirror::startRound() {
  ++currentRound;
  toSimplify.clear();
  simplified = 0;
  for (Node *node : scc)
    if (!node->hasChildren() && node->getCallableRegion()
                                    ->getParentOp()
                                    ->hasTrait<OpTrait::IsIsolatedFromAbove>())
      toSimplify.push_back(node);
  if (toSimplify.empty())
    findDead();
  phase = Phase::Simplifying;
  return {Move::Kind::StartRound};
}

ArrayRef<DriverMirror::Node *>
DriverMirror::noteSimplification(bool untouched) {
  if (!untouched)
    uses.refresh(toSimplify[simplified - 1]);
  if (simplified == toSimplify.size())
    findDead();
  return deadThisRound.getArrayRef();
}

void DriverMirror::findDead() {
  for (Node *node : scc)
    if (uses.isDead(node))
      deadThisRound.insert(node);
}

void DriverMirror::fillWorklist() {
  for (Node *node : scc)
    enqueue(finder.inFunction(node), none);
  phase = Phase::Visiting;
}

void DriverMirror::enqueue(std::vector<Visit> visits, uint32_t ancestry) {
  for (Visit &visit : visits) {
    visit.site = sites.siteOf(visit.call);
    worklist.push_back({visit, ancestry});
  }
}

Visit DriverMirror::judge(const Queued &queued) const {
  Visit visit = queued.visit;
  if (deadThisRound.contains(visit.caller)) {
    if (!sites.op(visit.site))
      visit.call = nullptr;
    visit.callee = nullptr;
    visit.dropped = Reason::DeadCaller;
  }
  if (visit.dropped)
    return visit;
  for (uint32_t link = queued.ancestry; link != none && !visit.inHistory;
       link = history[link].previous)
    visit.inHistory = history[link].callee == visit.callee;
  visit.wouldBeCloned = !uses.isAtLastUse(visit.callee);
  auto failing = failingGuards(visit, config.getCanHandleMultipleBlocks());
  if (!failing.empty())
    visit.dropped = failing.front();
  return visit;
}

void DriverMirror::noteInlining(llvm::iterator_range<Region::iterator> blocks,
                                bool moved) {
  auto [visit, ancestry] = worklist[visited - 1];
  history.push_back({visit.callee, ancestry});
  enqueue(finder.inInlinedBlocks(blocks, visit.loopDepth), history.size() - 1);
  uses.noteInlining(visit.call, visit.caller, visit.callee);
  if (moved) {
    uses.forget(visit.callee);
    deadThisRound.insert(visit.callee);
  }
}

void DriverMirror::endRound() {
  for (Node *node : deadThisRound) {
    dead.insert(node);
    // This also makes the iterator forget the node, so the inliner can come
    // upon a dead function a second time.
    if (std::erase(scc, node) != 0)
      sccs.ReplaceNode(node, nullptr);
  }
  bool inlinedAny = !history.empty();
  phase = inlinedAny && currentRound < config.getMaxInliningIterations()
              ? Phase::NextRound
              : Phase::NextScc;
  deadThisRound.clear();
  history.clear();
  worklist.clear();
  visited = 0;
}

} // namespace inlinescope
