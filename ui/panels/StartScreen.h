// Lessons, samples and recent files; what shows while nothing is open.

#pragma once

#include "ui/WindowMain.h"
#include "ui/dialogs/FileActions.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class StartScreen {
public:
  explicit StartScreen(const WindowOptions &options);

  void draw(Workbench &bench, FileActions &files, Rect area) const;

private:
  std::vector<Sample> lessons;
  std::vector<Sample> samples;
};

} // namespace inlinescope
