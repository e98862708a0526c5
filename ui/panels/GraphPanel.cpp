#include "ui/panels/GraphPanel.h"

#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/platform/FrameClock.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {
namespace {

constexpr double animationSeconds = 0.4;
constexpr float goneOpacity = 0.25F;
constexpr float zoomPerNotch = 1.15F;

StepIndex stepOf(const SceneEdge &edge) {
  return edge.state.latest != none ? edge.state.latest : edge.state.next;
}

void describeEdge(Workbench &bench, const SceneEdge &edge) {
  const EdgeState &state = edge.state;
  if (state.latest != none)
    describeStep(bench, state.latest);
  paragraph(phrase("{0} so far: {1:N} inlined, {2:N} kept, {3:N} not yet met",
                   counted(state.calls(), "call"), state.inlined, state.kept,
                   state.waiting));
}

} // namespace

void GraphPanel::drawTools(Workbench &bench, Rect header) {
  if (tool("fit", toolSlot(header), icon::fit, "Fit the whole graph"))
    camera.fit();
  if (tool("follow", toolSlot(header), icon::locate,
           "Follow the current step")) {
    camera.reset();
    if (FunctionId caller = currentCall(bench).first;
        caller != none && !model.scene().node(caller))
      model.centreOn(caller);
    requestFrame();
  }
  header.cutRight(theme.gap);
  size_t all = bench.trace().outline().functions.size();
  if (size_t shown = model.scene().nodes.size(); shown < all)
    drawRight(header, phrase("{0:N} of {1:N} functions", shown, all),
              {theme.dim, Font::Small});
}

void GraphPanel::aim(Workbench &bench, const Rect &area) {
  const Scene &scene = model.scene();
  bool stepped = std::exchange(animatedStep, bench.cursor()) != bench.cursor();
  if (stepped)
    steppedAt = now();
  auto [caller, callee] = currentCall(bench);
  const SceneNode *from = scene.node(caller);
  const SceneNode *to = scene.node(callee) ? scene.node(callee) : from;
  if (!from)
    from = to = scene.node(bench.inspected());
  camera.frame(area, scene.size, interest);
  if (!from)
    return;
  // The camera moves only for a call that is out of sight.
  auto isInSight = [&](const SceneNode *node) {
    Rect box = camera.toScreen(node->box);
    return area.contains(box.min) && area.contains(box.max);
  };
  if (isInSight(from) && isInSight(to))
    return;
  interest = {
      (from->box.min.x + from->box.max.x + to->box.min.x + to->box.max.x) / 4,
      (from->box.min.y + from->box.max.y + to->box.min.y + to->box.max.y) / 4};
  if (stepped)
    camera.keepInSight(interest);
  camera.frame(area, scene.size, interest);
}

GraphPanel::Hit GraphPanel::hitAt(const GraphPainter &painter,
                                  ImVec2 position) const {
  for (const SceneNode &node : model.scene().nodes) {
    bool onChip = painter.foldChip(node).contains(position);
    if (onChip || camera.toScreen(node.box).contains(position))
      return {&node, nullptr, onChip};
  }
  for (const SceneEdge &edge : model.scene().edges)
    if (painter.isOn(edge, position))
      return {nullptr, &edge};
  return {};
}

void GraphPanel::drawMenu(Workbench &bench) {
  if (menuRun != bench.run().id)
    return ImGui::CloseCurrentPopup();
  if (menuStep != none)
    stepMenuItems(bench, menuStep);
  if (menuFunction != none) {
    functionMenuItems(bench, menuFunction);
    if (menuItem("Show only its neighbourhood",
                 {.enabled = model.scene().nodes.size() <
                             bench.trace().outline().functions.size()}))
      model.centreOn(menuFunction);
  }
  if (menuItem("Fit the whole graph"))
    camera.fit();
}

GraphPanel::Hit GraphPanel::handlePointer(Workbench &bench,
                                          const GraphPainter &painter,
                                          const Rect &area) {
  const ImGuiIO &io = ImGui::GetIO();
  Interaction state = interact("canvas", area);
  if (ImGui::IsItemActivated())
    panned = false;
  if (state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    camera.pan(io.MouseDelta);
    panned = true;
  }
  if (state.hovered && io.MouseWheel != 0)
    camera.zoomAt(io.MousePos, std::pow(zoomPerNotch, io.MouseWheel));

  Hit hit = state.hovered ? hitAt(painter, io.MousePos) : Hit();
  if (hit.onFoldChip)
    tooltip(phrase("Show more of its {0:N} other callers and callees",
                   hit.node->folded));
  else if (hit.node)
    tooltip([&] { describeFunction(bench, hit.node->function); });
  else if (hit.edge)
    tooltip([&] { describeEdge(bench, *hit.edge); });

  if (state.clicked && !panned) {
    if (hit.onFoldChip)
      model.expand(hit.node->function);
    else if (hit.node)
      bench.inspect(hit.node->function);
    else if (hit.edge)
      bench.jump(stepOf(*hit.edge));
  }
  if (hit.node && !hit.onFoldChip &&
      ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
    bench.jump(firstStepOf(bench.trace(), hit.node->function));
  bool opensMenu = wantsContextMenu();
  if (opensMenu) {
    menuFunction = hit.node ? hit.node->function : none;
    menuStep = hit.edge ? stepOf(*hit.edge) : none;
    menuRun = bench.run().id;
  }
  popupMenu("graph menu", opensMenu, [&] { drawMenu(bench); });
  return hit;
}

void GraphPanel::drawScene(Workbench &bench, const GraphPainter &painter,
                           Hit hit) const {
  const Scene &scene = model.scene();
  auto [caller, callee] = currentCall(bench);
  auto progress =
      static_cast<float>(std::min(1.0, (now() - steppedAt) / animationSeconds));
  const Decision *decision = bench.decision();
  bool inlines = decision && decision->inlined();
  bool erases = caller != none &&
                bench.trace().step(bench.cursor()).kind == StepKind::Erase;
  if (progress < 1 && (inlines || erases))
    requestFrame();

  for (const Box &cycle : scene.cycles)
    painter.drawCycle(cycle);
  const SceneEdge *current = nullptr;
  for (const SceneEdge &edge : scene.edges) {
    if (edge.caller == caller && edge.callee == callee)
      current = &edge;
    painter.drawEdge(edge, &edge == current || &edge == hit.edge);
  }
  for (const SceneNode &node : scene.nodes) {
    Color ring = &node == hit.node ? theme.dim : 0;
    if (node.function == bench.inspected())
      ring = theme.text;
    if (node.function == callee)
      ring = lookOf(decision->reason).color;
    if (node.function == caller)
      ring = theme.accent;
    bool fades = node.function == (erases ? caller : inlines ? callee : none);
    painter.drawNode(
        node, ring,
        node.gone ? std::lerp(1.0F, goneOpacity, fades ? progress : 1) : 1);
  }
  for (const SceneEdge &edge : scene.edges)
    painter.drawBadge(edge);
  if (current && inlines && progress < 1)
    painter.drawInlining(*current, *scene.node(callee), progress);
}

Rect GraphPanel::minimapIn(const Rect &area) const {
  Point size = model.scene().size;
  Rect whole = camera.toScreen(Box{{}, size});
  if (area.contains(whole.min) && area.contains(whole.max))
    return {};
  float scale =
      std::min(px(120) / size.x, std::min(px(84), area.height() / 3) / size.y);
  ImVec2 corner = area.max - ImVec2(px(12), px(12));
  return {corner - ImVec2(size.x, size.y) * scale, corner};
}

void GraphPanel::drawMinimap(Workbench &bench, const Rect &map,
                             const Rect &area) const {
  float scale = map.width() / model.scene().size.x;
  auto place = [&](const Box &box) {
    return Rect{map.min + ImVec2(box.min.x, box.min.y) * scale,
                map.min + ImVec2(box.max.x, box.max.y) * scale};
  };
  Rect frame = map.inset(-px(4), -px(4));
  fill(frame, faded(theme.header, 0.92F), theme.rounding);
  outline(frame, theme.border, theme.rounding);
  for (const SceneNode &node : model.scene().nodes)
    fill(place(node.box), node.function == currentCall(bench).first
                              ? theme.accent
                              : theme.faint);
  Rect sight =
      place({camera.toScene(area.min), camera.toScene(area.max)}).within(frame);
  if (!sight.empty())
    outline(sight, theme.accent, px(2));
}

void GraphPanel::draw(Workbench &bench, Rect header, const Rect &area) {
  if (model.update(bench))
    camera.reset();
  if (!header.empty())
    drawTools(bench, header);
  if (model.scene().nodes.empty()) {
    llvm::StringRef why = model.isLayingOut() ? "Laying out the graph"
                                              : "There is no function to show.";
    return emptyState(
        "graph", area, icon::graph,
        model.problem().empty() ? why : llvm::StringRef(model.problem()),
        theme.canvas);
  }
  Region region("graph", area, RegionKind::Fixed, theme.canvas);
  camera.largestFit = bench.presenting ? 1.35F : 1;
  aim(bench, area);
  GraphPainter painter(bench, camera);
  // The minimap comes first, so that it and not the canvas gets the pointer.
  Rect map = minimapIn(area);
  if (!map.empty() && interact("minimap", map.inset(-px(4), -px(4))).held) {
    ImVec2 at =
        (ImGui::GetMousePos() - map.min) * (model.scene().size.x / map.width());
    camera.lookAt({at.x, at.y});
  }
  drawScene(bench, painter, handlePointer(bench, painter, area));
  if (!map.empty())
    drawMinimap(bench, map, area);
}

} // namespace inlinescope
