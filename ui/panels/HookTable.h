// The legality hooks of the module's dialects and ops, each a switch.

#pragma once

#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

#include <set>

namespace inlinescope {

class HookTable {
public:
  void draw(Workbench &bench);

private:
  void drawDialect(Workbench &bench, const DialectUse &dialect);
  /// Cuts the three hooks' cells from the right of `line`.
  void drawCells(Workbench &bench, Name target, Rect &line) const;

  std::set<llvm::StringRef> expanded;
};

} // namespace inlinescope
