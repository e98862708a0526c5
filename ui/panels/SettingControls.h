// Controls that follow from a setting's declaration alone.

#pragma once

#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

/// Of a setting that is given at most once, as its flag takes it.
std::string valueOf(const SettingInfo &setting, const Settings &settings);

class SettingControls {
public:
  /// A switch for a flag without a value, and else a named field.
  void draw(Workbench &bench, const SettingInfo &setting);
  /// A field whose text becomes the value on Enter. Where `hint` is given, it
  /// stands for the default value. Follow it with `drawProblem`.
  void drawField(Workbench &bench, const SettingInfo &setting, const Rect &area,
                 llvm::StringRef hint = "");
  /// The rules of a setting that can be given many times, and a field to add
  /// one.
  void drawRules(Workbench &bench, const SettingInfo &setting);
  /// What is wrong with the value, if anything.
  void drawProblem(Workbench &bench, const SettingInfo &setting);

private:
  struct Draft {
    std::string text;
    std::string problem;
    /// The value that `text` was last set from.
    std::optional<std::string> source;
  };

  llvm::StringRef problemOf(Workbench &bench, const SettingInfo &setting);
  /// Returns whether the value was understood.
  bool submit(Workbench &bench, const SettingInfo &setting,
              llvm::StringRef value);

  std::map<llvm::StringRef, Draft> drafts;
};

} // namespace inlinescope
