// What MLIR's and LLVM's inliners made of each function of one input.

#pragma once

#include "core/session/SideBySide.h"
#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class InlinersTable {
public:
  /// `other` is a run of the inliner that the shown run is not of.
  void draw(Workbench &bench, const Run &other, Rect area);

private:
  void refresh(Workbench &bench, const Run &other);

  std::string query;
  /// The digest's revision, and the query, that `pairs` are for.
  std::pair<uint64_t, std::string> refreshed;
  /// The shown run's result comes first.
  std::vector<FunctionPair> pairs;
};

} // namespace inlinescope
