// Lists and adds breakpoints.

#pragma once

#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class BreakpointsPanel {
public:
  void draw(Workbench &bench, Rect area);

private:
  void drawAdder(Workbench &bench, Rect bar);
  void add(Workbench &bench);
  void countHits(Workbench &bench);

  Breakpoint draft;
  std::string problem;
  /// The digest's revision, and the breakpoints, that `hits` are for.
  std::pair<uint64_t, std::vector<Breakpoint>> tallied;
  std::vector<size_t> hits;
};

} // namespace inlinescope
