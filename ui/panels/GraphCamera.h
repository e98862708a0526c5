// Maps the graph's units to the screen.

#pragma once

#include "core/graph/Layout.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class GraphCamera {
public:
  /// Call in each frame. Until the user moves it, the camera shows as much as
  /// stays readable, around `interest`.
  void frame(const Rect &view, Point sceneSize, Point interest);

  /// How far `frame` enlarges a graph that leaves room.
  float largestFit = 1;

  void reset() { mode = Mode::Readable; }
  void fit() { mode = Mode::Whole; }
  void pan(ImVec2 pixels);
  void zoomAt(ImVec2 pointer, float factor);
  void lookAt(Point point);
  /// Where the user has taken over, turns to `point` at their zoom.
  void keepInSight(Point point) { centre = point; }

  /// Of text and lines; 1 is their size in the other panes.
  float zoom() const { return magnification; }
  ImVec2 toScreen(Point point) const;
  Rect toScreen(const Box &box) const {
    return {toScreen(box.min), toScreen(box.max)};
  }
  Point toScene(ImVec2 position) const;

private:
  enum class Mode : uint8_t { Readable, Whole, Manual };

  Mode mode = Mode::Readable;
  Rect viewport;
  Point centre;
  float magnification = 1;
};

} // namespace inlinescope
