// The page of a lesson: its text, its question and its experiment.

#pragma once

#include "ui/Commands.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class LessonPanel {
public:
  /// There must be a lesson.
  void draw(Workbench &bench, Commands &commands, Rect area);

private:
  /// The exhibit that was scrolled to its top.
  const Exhibit *begun = nullptr;
};

} // namespace inlinescope
