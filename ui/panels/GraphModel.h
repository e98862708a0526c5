// Keeps a scene of the call graph in step with the cursor. Layout runs on
// another thread, and the last scene stays until the next is ready.

#pragma once

#include "core/graph/Scene.h"
#include "ui/Workbench.h"

namespace inlinescope {

class GraphModel {
public:
  explicit GraphModel(Wake wake) : layouts(std::move(wake)) {}

  /// Returns whether the nodes have new places.
  bool update(Workbench &bench);
  /// Unfolds some more of the function's neighbours.
  void expand(FunctionId function);
  /// Shows only the function's neighbourhood.
  void centreOn(FunctionId function);

  const Scene &scene() const { return shownScene; }
  bool isLayingOut() const { return layouts.pending(); }
  /// Why there is no layout; empty in the usual case.
  const std::string &problem() const { return placed.problem; }

private:
  struct Placed {
    Arrangement arrangement;
    Layout layout;
    std::string problem;
  };

  void adopt(const RunRef &next);
  void follow(Workbench &bench);
  void show(llvm::ArrayRef<FunctionId> focus);
  void requestLayout(Workbench &bench);

  RunRef run;
  /// That of the digest.
  CallGraph *graph = nullptr;
  /// Kept across replays, which meet them again only one by one.
  std::vector<std::vector<FunctionId>> cycles;
  std::vector<FunctionId> functions;
  bool needsArranging = true;
  /// The cursor's caller and callee, and the inspected function.
  std::pair<FunctionId, FunctionId> followedCall{none, none};
  FunctionId followedFunction = none;

  Arrangement requested;
  Background<Placed> layouts;
  Placed placed;
  Scene shownScene;
  std::pair<uint64_t, StepIndex> staged;
};

/// The caller and callee at the cursor; `none` for what the step lacks.
std::pair<FunctionId, FunctionId> currentCall(const Workbench &bench);

} // namespace inlinescope
