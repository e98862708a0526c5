// The step's function before and after, beside its callee, its source or any
// other function.

#pragma once

#include "ui/panels/IrView.h"

namespace inlinescope {

class IrPanel {
public:
  explicit IrPanel(const Wake &wake)
      : caller("caller", "caller after", wake), callee("callee", "", wake),
        function("function", "", wake) {}

  void drawCaller(Workbench &bench, Rect area);
  /// The callee, the source or a function, as the user chooses.
  void drawBeside(Workbench &bench, Rect area);

private:
  void drawCallee(Workbench &bench, const Rect &area);
  void drawSource(Workbench &bench, const Rect &area);
  void drawFunction(Workbench &bench, const Rect &area);

  IrView caller;
  IrView callee;
  IrView function;
  CodeView source{"source"};
  std::pair<PageRef, uint32_t> revealedSource;
  /// At a step that breaks the IR, what it left, and not what it found.
  bool showsInvalid = false;
  /// What an erased function is compared with.
  IrTextRef nothing = std::make_shared<IrText>();
};

} // namespace inlinescope
