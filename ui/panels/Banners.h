// The strips across the window that tell what went wrong and what to do.

#pragma once

#include "ui/Commands.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class Banners {
public:
  /// Cuts as many strips as it needs from the top of `area`.
  void draw(Workbench &bench, Commands &commands, Rect &area);

  /// The same without the notices.
  void drawTrouble(Workbench &bench, Commands &commands, Rect &area);

private:
  void drawNotices(Workbench &bench, Rect &area);
  void drawCompileCommand(Workbench &bench, Commands &commands, Rect &area);

  std::vector<std::string> dismissedNotices;
};

} // namespace inlinescope
