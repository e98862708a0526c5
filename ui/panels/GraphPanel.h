// The call graph as it is at the cursor.

#pragma once

#include "ui/panels/GraphModel.h"
#include "ui/panels/GraphPainter.h"

namespace inlinescope {

class GraphPanel {
public:
  explicit GraphPanel(Wake wake) : model(std::move(wake)) {}

  /// Its tools go to the right of `header`, unless that is empty.
  void draw(Workbench &bench, Rect header, const Rect &area);

private:
  /// What is under the pointer; null for what is not.
  struct Hit {
    const SceneNode *node = nullptr;
    const SceneEdge *edge = nullptr;
    bool onFoldChip = false;
  };

  void drawTools(Workbench &bench, Rect header);
  void aim(Workbench &bench, const Rect &area);
  Hit hitAt(const GraphPainter &painter, ImVec2 position) const;
  Hit handlePointer(Workbench &bench, const GraphPainter &painter,
                    const Rect &area);
  void drawMenu(Workbench &bench);
  void drawScene(Workbench &bench, const GraphPainter &painter, Hit hit) const;
  /// Empty where all of the graph is in sight.
  Rect minimapIn(const Rect &area) const;
  void drawMinimap(Workbench &bench, const Rect &map, const Rect &area) const;

  GraphModel model;
  GraphCamera camera;
  Point interest;
  StepIndex animatedStep = none;
  double steppedAt = 0;
  bool panned = false;
  /// What the open context menu is about, in the run of that id.
  FunctionId menuFunction = none;
  StepIndex menuStep = none;
  uint64_t menuRun = 0;
};

} // namespace inlinescope
