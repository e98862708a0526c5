#include "ui/panels/GraphModel.h"

#include "core/graph/Neighbourhood.h"
#include "core/trace/Wording.h"
#include "ui/widgets/Text.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {

static constexpr size_t unfoldedAtOnce = 12;
static constexpr StepIndex stepsInAFrame = 5000;
/// The callees of the next few decisions are shown too, so that the graph holds
/// still while they are stepped through.
static constexpr size_t decisionsAhead = 5;

std::pair<FunctionId, FunctionId> currentCall(const Workbench &bench) {
  return callAt(bench.trace(), bench.cursor());
}

void GraphModel::adopt(const RunRef &next) {
  const Outline &outline = next->trace.outline();
  auto stays = [&](llvm::ArrayRef<FunctionId> some) {
    return numberAlike(run->trace, next->trace, some);
  };
  if (!run || outline.inliner != run->trace.outline().inliner ||
      !stays(functions) || !stays(placed.arrangement.functions) ||
      !llvm::all_of(cycles, stays)) {
    layouts.cancel();
    functions.clear();
    cycles.clear();
    requested = {};
    placed = {};
  }
  needsArranging |= !run || outline.sites != run->trace.outline().sites;
  run = next;
}

void GraphModel::show(llvm::ArrayRef<FunctionId> focus) {
  functions = neighbourhood(*graph, focus);
  needsArranging = true;
}

void GraphModel::centreOn(FunctionId function) { show(function); }

void GraphModel::expand(FunctionId function) {
  std::vector<FunctionId> folded =
      foldedNeighbours(*graph, function, functions);
  llvm::append_range(functions,
                     llvm::ArrayRef(folded).take_front(unfoldedAtOnce));
  needsArranging = true;
}

void GraphModel::follow(Workbench &bench) {
  auto isHidden = [&](FunctionId function) {
    return function != none && !llvm::is_contained(functions, function);
  };
  if (std::exchange(followedFunction, bench.inspected()) != bench.inspected() &&
      isHidden(bench.inspected()))
    centreOn(bench.inspected());

  auto [caller, callee] = currentCall(bench);
  bool moved = std::exchange(followedCall, {caller, callee}) !=
               std::pair(caller, callee);
  // A small graph is shown whole, and an edit or a pass may add a function.
  bool grew = graph->functionCount() <= wholeGraphLimit &&
              functions.size() < graph->functionCount();
  if (!functions.empty() && !grew &&
      !(moved && (isHidden(caller) || isHidden(callee))))
    return;
  const Trace &trace = bench.trace();
  std::vector<FunctionId> focus = {caller, callee};
  llvm::ArrayRef<StepIndex> decisions = trace.decisionSteps();
  for (StepIndex step :
       llvm::ArrayRef(llvm::upper_bound(decisions, bench.cursor()),
                      decisions.end())
           .take_front(decisionsAhead))
    if (trace.step(step).function == caller)
      focus.push_back(trace.sites()[trace.decision(step)->site].callee);
  std::erase(focus, none);
  show(focus);
}

void GraphModel::requestLayout(Workbench &bench) {
  std::vector<Point> sizes;
  float least =
      std::ceil(textWidth(phrase("999999 {0}", bench.units()), Font::Small) /
                theme.scale) +
      18;
  for (FunctionId function : functions) {
    float name =
        textWidth(bench.nameOf(function).take_front(200), Font::Strong) /
        theme.scale;
    sizes.push_back({std::clamp(std::ceil(name) + 24, least, 210.0F), 42});
  }
  bool isPart = functions.size() < graph->functionCount() && !functions.empty();
  Arrangement arrangement = arrange(*graph, functions, std::move(sizes), cycles,
                                    isPart ? functions.front() : none);
  if (std::exchange(requested, arrangement) == arrangement)
    return;
  layouts.request([arrangement]() -> Placed {
    llvm::Expected<Layout> layout = layOut(arrangement.request);
    if (!layout)
      return {.problem = llvm::toString(layout.takeError())};
    return {arrangement, std::move(*layout)};
  });
}

bool GraphModel::update(Workbench &bench) {
  if (run != bench.runRef())
    adopt(bench.runRef());
  graph = bench.digest().graph.get();
  graph->update(run->trace, stepsInAFrame);
  // The next digest will have the cursor's step.
  if (bench.cursor() != none && bench.cursor() >= graph->steps())
    return false;
  if ((bench.digest().run->finished() ||
       graph->cycles().size() > cycles.size()) &&
      graph->cycles() != cycles) {
    cycles = graph->cycles();
    needsArranging = true;
  }
  follow(bench);
  if (std::exchange(needsArranging, false))
    requestLayout(bench);

  std::optional<Placed> finished = layouts.take();
  if (finished) {
    placed = std::move(*finished);
    bench.functionsInGraph = placed.arrangement.functions;
  }
  std::pair wanted(bench.revision(), bench.cursor());
  if (std::exchange(staged, wanted) != wanted || finished)
    shownScene = sceneAfter(run->trace, run->trace.size() ? bench.cursor() : 0,
                            *graph, placed.arrangement, placed.layout,
                            bench.digest().comparison.changedSteps);
  return finished.has_value();
}

} // namespace inlinescope
