#include "ui/panels/GraphPainter.h"

#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Landmarks.h"

namespace inlinescope {
namespace {

float lengthOf(llvm::ArrayRef<ImVec2> route) {
  float total = 0;
  for (size_t i = 1; i < route.size(); ++i)
    total += length(route[i] - route[i - 1]);
  return total;
}

ImVec2 pointAlong(llvm::ArrayRef<ImVec2> route, float distance) {
  for (size_t i = 1; i < route.size(); ++i) {
    float piece = length(route[i] - route[i - 1]);
    if (distance < piece)
      return route[i - 1] +
             (route[i] - route[i - 1]) * (std::max(distance, 0.0F) / piece);
    distance -= piece;
  }
  return route.back();
}

ImVec2 middleOf(llvm::ArrayRef<ImVec2> route) {
  return pointAlong(route, lengthOf(route) / 2);
}

} // namespace

GraphPainter::GraphPainter(Workbench &bench, const GraphCamera &camera)
    : bench(bench), camera(camera), list(*ImGui::GetWindowDrawList()) {}

bool GraphPainter::showsText() const { return camera.zoom() > 0.4F; }

void GraphPainter::drawText(const Rect &area, llvm::StringRef text,
                            TextStyle style) const {
  if (!showsText())
    return;
  float zoom = camera.zoom();
  std::string shown = elided(text, area.width() / zoom, style);
  ImVec2 size =
      ImVec2(textWidth(shown, style.font), theme[style.font].size) * zoom;
  ImVec2 corner = Rect::around(area.centre(), size).min;
  // Glyphs are bitmaps, so enlarged text comes from the largest face.
  Font face = style.font;
  if (zoom > 1.1F)
    face = face == Font::Strong ? Font::Title : Font::Large;
  list.AddText(theme[face].font, size.y,
               {std::round(corner.x), std::round(corner.y)}, style.color,
               shown.data(), shown.data() + shown.size());
}

std::vector<ImVec2> GraphPainter::routeOf(const SceneEdge &edge) const {
  std::vector<ImVec2> route;
  route.reserve(edge.route.size());
  for (Point point : edge.route)
    route.push_back(camera.toScreen(point));
  return route;
}

Color GraphPainter::colorOf(const SceneEdge &edge) const {
  return edge.state.waiting == edge.state.calls()
             ? theme.faint
             : lookOf(edge.state.outcome()).color;
}

void GraphPainter::drawCycle(const Box &box) const {
  Rect area = camera.toScreen(box);
  addLandmark(Landmark::Kind::Code, "cycle", area);
  fill(area, faded(theme.accent, 0.05F), scaled(10));
  outline(area, faded(theme.accent, 0.45F), scaled(10));
  drawText(Rect::at(area.min, {scaled(42), scaled(17)}), "SCC",
           {theme.accent, Font::Small});
}

void GraphPainter::drawEdge(const SceneEdge &edge, bool emphasised) const {
  std::vector<ImVec2> route = routeOf(edge);
  Color color = faded(colorOf(edge), emphasised ? 1 : 0.8F);
  float width = std::max(1.0F, scaled(emphasised ? 2.6F : 1.5F));
  auto stroke = [&](Color ink, float thickness) {
    list.AddPolyline(route.data(), static_cast<int>(route.size()), ink, 0,
                     thickness);
  };
  if (edge.state.changed)
    stroke(faded(theme.changed, 0.4F), width + scaled(6));

  // A call that stays is dashed and ends at a bar; any other ends in an arrow.
  float total = lengthOf(route);
  ImVec2 tip = route.back();
  ImVec2 back = pointAlong(route, total - scaled(10)) - tip;
  ImVec2 side = ImVec2(-back.y, back.x) * 0.5F;
  if (edge.state.kept > 0) {
    // The number of dashes is bounded, however far the user zooms in.
    float period = std::max({scaled(10), px(4), total / 200});
    for (int dash = 0; (dash + 0.6F) * period < total; ++dash)
      list.AddLine(pointAlong(route, dash * period),
                   pointAlong(route, (dash + 0.6F) * period), color, width);
    list.AddLine(tip + back * 0.4F + side * 1.3F,
                 tip + back * 0.4F - side * 1.3F, color, width + scaled(1));
    return;
  }
  while (route.size() > 2 &&
         length(route[route.size() - 2] - tip) < length(back))
    route.pop_back();
  route.back() = tip + back;
  stroke(color, width);
  if (edge.state.inlined > 0)
    list.AddTriangleFilled(tip, tip + back + side, tip + back - side, color);
  else
    list.AddTriangle(tip, tip + back + side * 0.8F, tip + back - side * 0.8F,
                     color, width * 0.8F);
}

void GraphPainter::drawBadge(const SceneEdge &edge) const {
  const EdgeState &state = edge.state;
  ImVec2 middle = middleOf(routeOf(edge));
  addLandmark(Landmark::Kind::Control,
              phrase("edge {0} {1}", bench.nameOf(edge.caller),
                     bench.nameOf(edge.callee)),
              Rect::around(middle, {px(4), px(4)}));
  if (!showsText() || (state.calls() == 1 && state.waiting == 1))
    return;
  struct Part {
    std::string text;
    Color color;
    float width;
  };
  llvm::SmallVector<Part, 3> parts;
  float total = 0;
  float widest = 0;
  auto add = [&](uint32_t count, llvm::StringRef glyph, Color color) {
    if (count == 0)
      return;
    std::string text =
        glyph.str() + (state.calls() > 1 ? " " + grouped(count) : "");
    float width = textWidth(text, Font::Small) * camera.zoom() + scaled(4);
    parts.push_back({std::move(text), color, width});
    total += width;
    widest = std::max(widest, width);
  };
  add(state.inlined, icon::yes, theme.inlined);
  add(state.kept, colorOf(edge) == theme.skipped ? icon::dash : icon::no,
      colorOf(edge));
  add(state.waiting, icon::ring, theme.dim);

  // In one line, large counts would reach into the functions at either end.
  bool isStacked = total > scaled(62);
  float lineHeight = scaled(16);
  ImVec2 size = isStacked ? ImVec2(widest, lineHeight * parts.size())
                          : ImVec2(total, lineHeight);
  Rect inside = Rect::around(middle, size);
  Rect badge = inside.inset(-scaled(3), -scaled(1));
  fill(badge, theme.canvas, scaled(9));
  outline(badge, faded(colorOf(edge), 0.7F), scaled(9));
  for (const Part &part : parts)
    drawText(isStacked ? inside.cutTop(lineHeight) : inside.cutLeft(part.width),
             part.text, {part.color, Font::Small});
}

Rect GraphPainter::foldChip(const SceneNode &node) const {
  if (node.folded == 0 || !showsText())
    return {};
  ImVec2 corner = camera.toScreen(node.box.max);
  float width = scaled(18 + 7 * std::to_string(node.folded).size());
  return Rect::at(corner - ImVec2(width - scaled(12), scaled(7)),
                  {width, scaled(17)});
}

void GraphPainter::drawNode(const SceneNode &node, Color ring,
                            float opacity) const {
  const Function &function = bench.trace().function(node.function);
  Rect area = camera.toScreen(node.box);
  addLandmark(Landmark::Kind::Control,
              "node " + bench.nameOf(node.function).str(), area);
  fill(area, theme.canvas, scaled(6));
  if (function.hasBody)
    fill(area, faded(theme.control, opacity), scaled(6));
  if (ring)
    outline(area, ring, scaled(6), std::max(1.0F, scaled(2)));
  else
    outline(
        area,
        faded(function.isPublic && function.hasBody ? theme.dim : theme.border,
              std::max(opacity, 0.7F)),
        scaled(6));

  area = area.inset(scaled(8), scaled(4));
  float ink = 0.25F + 0.75F * opacity;
  drawText(area.cutTop(scaled(19)), bench.nameOf(node.function),
           {faded(theme.text, ink), Font::Strong, true});
  if (opacity < 1)
    addLandmark(Landmark::Kind::Code, "faded", area);
  drawText(area, sizeLabel(bench.trace(), node.function, node.ops),
           {faded(theme.dim, ink), Font::Small});
  if (Rect chip = foldChip(node); !chip.empty()) {
    addLandmark(Landmark::Kind::Control,
                "unfold " + bench.nameOf(node.function).str(), chip);
    fill(chip, theme.header, scaled(8));
    outline(chip, theme.border, scaled(8));
    drawText(chip, phrase("+{0}", node.folded), {theme.accent, Font::Small});
  }
}

void GraphPainter::drawInlining(const SceneEdge &edge, const SceneNode &callee,
                                float progress) const {
  std::vector<ImVec2> route = routeOf(edge);
  float eased = progress * progress * (3 - 2 * progress);
  Rect ghost =
      Rect::around(pointAlong(route, lengthOf(route) * (1 - eased)),
                   camera.toScreen(callee.box).size() * (0.8F - 0.6F * eased));
  addLandmark(Landmark::Kind::Code, "inlining", ghost);
  fill(ghost, faded(theme.inlined, 0.45F), scaled(6));
  outline(ghost, theme.inlined, scaled(6));
}

bool GraphPainter::isOn(const SceneEdge &edge, ImVec2 position) const {
  std::vector<ImVec2> route = routeOf(edge);
  for (size_t i = 1; i < route.size(); ++i) {
    ImVec2 piece = route[i] - route[i - 1];
    ImVec2 offset = position - route[i - 1];
    float along = (offset.x * piece.x + offset.y * piece.y) /
                  std::max(1.0F, piece.x * piece.x + piece.y * piece.y);
    if (length(offset - piece * std::clamp(along, 0.0F, 1.0F)) < px(7))
      return true;
  }
  return false;
}

} // namespace inlinescope
