// A control for every setting.

#pragma once

#include "ui/Commands.h"
#include "ui/panels/HookTable.h"
#include "ui/panels/SettingControls.h"

namespace inlinescope {

class CallbacksPanel {
public:
  /// Its tools go to the right of `header`.
  void draw(Workbench &bench, Commands &commands, Rect header,
            const Rect &area);

private:
  /// Settings without a control of their own get the one that their
  /// declaration implies.
  void drawSetting(Workbench &bench, const SettingInfo &setting);
  void drawParameter(Workbench &bench, const SettingInfo &setting);

  SettingControls controls;
  HookTable hooks;
  /// The slider's drag has made its entry in the undo history.
  bool dragApplied = false;
};

} // namespace inlinescope
