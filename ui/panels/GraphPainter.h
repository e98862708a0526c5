// Draws the parts of a call graph, and knows where they are on the screen.

#pragma once

#include "core/graph/Scene.h"
#include "ui/Workbench.h"
#include "ui/panels/GraphCamera.h"
#include "ui/widgets/Text.h"

namespace inlinescope {

class GraphPainter {
public:
  GraphPainter(Workbench &bench, const GraphCamera &camera);

  void drawCycle(const Box &box) const;
  void drawEdge(const SceneEdge &edge, bool emphasised) const;
  /// The counts of the edge's calls, by outcome.
  void drawBadge(const SceneEdge &edge) const;
  void drawNode(const SceneNode &node, Color ring, float opacity) const;
  /// The callee on its way along the edge into the caller; `progress` is 0
  /// to 1.
  void drawInlining(const SceneEdge &edge, const SceneNode &callee,
                    float progress) const;

  /// The chip that unfolds a node's neighbours; empty where it has none.
  Rect foldChip(const SceneNode &node) const;
  bool isOn(const SceneEdge &edge, ImVec2 position) const;

private:
  /// A length in the graph's units, in pixels.
  float scaled(float length) const {
    return length * camera.zoom() * theme.scale;
  }
  bool showsText() const;
  void drawText(const Rect &area, llvm::StringRef text, TextStyle style) const;
  std::vector<ImVec2> routeOf(const SceneEdge &edge) const;
  Color colorOf(const SceneEdge &edge) const;

  Workbench &bench;
  const GraphCamera &camera;
  ImDrawList &list;
};

} // namespace inlinescope
