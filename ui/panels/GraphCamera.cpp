#include "ui/panels/GraphCamera.h"

#include "ui/widgets/Theme.h"

namespace inlinescope {

static constexpr float leastZoom = 0.03F;
static constexpr float readableZoom = 0.75F;
/// Still legible, and better than a graph with its edge cut off.
static constexpr float tightZoom = 0.62F;
static constexpr float mostZoom = 2.5F;
static constexpr float margin = 14;

void GraphCamera::frame(const Rect &view, Point sceneSize, Point interest) {
  viewport = view;
  if (mode == Mode::Manual)
    return;
  ImVec2 room = view.size() * (1 / theme.scale);
  float whole = std::min(room.x / (sceneSize.x + 2 * margin),
                         room.y / (sceneSize.y + 2 * margin));
  bool showsWhole = mode == Mode::Whole || whole >= tightZoom;
  magnification =
      std::clamp(whole, showsWhole ? leastZoom : readableZoom, largestFit);
  auto place = [&](float wanted, float extent, float visible) {
    float reach = std::min(extent / 2, visible / magnification / 2 - margin);
    return std::clamp(wanted, reach, extent - reach);
  };
  centre = {place(interest.x, sceneSize.x, room.x),
            place(interest.y, sceneSize.y, room.y)};
}

void GraphCamera::lookAt(Point point) {
  mode = Mode::Manual;
  centre = point;
}

void GraphCamera::pan(ImVec2 pixels) {
  lookAt(toScene(viewport.centre() - pixels));
}

void GraphCamera::zoomAt(ImVec2 pointer, float factor) {
  Point fixed = toScene(pointer);
  magnification = std::clamp(magnification * factor, leastZoom, mostZoom);
  pan(pointer - toScreen(fixed));
}

ImVec2 GraphCamera::toScreen(Point point) const {
  return viewport.centre() + ImVec2(point.x - centre.x, point.y - centre.y) *
                                 (magnification * theme.scale);
}

Point GraphCamera::toScene(ImVec2 position) const {
  ImVec2 offset =
      (position - viewport.centre()) * (1 / (magnification * theme.scale));
  return {centre.x + offset.x, centre.y + offset.y};
}

} // namespace inlinescope
