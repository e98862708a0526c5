// The menus, the transport buttons and the timeline.

#pragma once

#include "core/browse/Timeline.h"
#include "ui/Commands.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

/// Call in a window that has a menu bar.
void drawMenuBar(Workbench &bench, Commands &commands, FileActions &files);

/// A flat button that runs a command.
void commandTool(Commands &commands, llvm::StringRef label, const Rect &area,
                 llvm::StringRef glyph);

class Toolbar {
public:
  void draw(Workbench &bench, Commands &commands, Rect area);

  /// With the number of the step.
  void drawPosition(Workbench &bench, Rect area);

private:
  void drawTimeline(Workbench &bench, Rect area);
  void drawSlices(Rect area) const;

  std::vector<TimeSlice> slices;
  /// The digest's revision, and the room, that `slices` are for.
  std::pair<uint64_t, size_t> sliced;
};

} // namespace inlinescope
