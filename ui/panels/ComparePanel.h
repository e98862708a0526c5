// Named runs, and how the shown run differs from one of them.

#pragma once

#include "ui/Commands.h"
#include "ui/panels/InlinersTable.h"
#include "ui/panels/IrView.h"

namespace inlinescope {

class ComparePanel {
public:
  explicit ComparePanel(Wake wake)
      : finalIr("final IR", "final IR after", std::move(wake)) {}

  /// Its tools go to the right of `header`, unless that is empty.
  void draw(Workbench &bench, Commands &commands, Rect header, Rect area);

private:
  enum class Part : uint8_t { Decisions, Functions, FinalIr };

  void drawKeeper(Workbench &bench, Rect bar);
  void drawFinalIr(Workbench &bench, const RunRef &baseline, const Rect &area);

  Part part = Part::Decisions;
  std::string name;
  IrView finalIr;
  InlinersTable inliners;
};

} // namespace inlinescope
