#include "ui/panels/Toolbar.h"

#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace inlinescope {
namespace {

void drawMenuItems(Commands &commands, llvm::ArrayRef<Command> items) {
  for (const Command &command : items) {
    if (command.startsGroup)
      ImGui::Separator();
    if (menuItem(command.label,
                 {command.shortcut.label(),
                  command.checked && command.checked(), command.enabled()}))
      commands.invoke(command);
  }
}

void drawSpeed(Workbench &bench, const Rect &area) {
  auto text = [](double speed) { return phrase("{0:F0}/s", speed); };
  dropDown(
      "speed", area, text(bench.decisionsPerSecond),
      [&] {
        for (double speed : {1, 2, 5, 15, 60})
          if (menuItem(text(speed),
                       {.checked = speed == bench.decisionsPerSecond}))
            bench.decisionsPerSecond = speed;
      },
      theme.dim);
  tooltip("Decisions played per second");
}

} // namespace

void drawMenuBar(Workbench &bench, Commands &commands, FileActions &files) {
  if (!ImGui::BeginMenuBar())
    return;
  ImGui::SetCursorPosX(px(4));
  for (llvm::ArrayRef<Command> rest = commands.all(); !rest.empty();) {
    llvm::StringRef title = rest.front().menu;
    llvm::ArrayRef<Command> items = rest.take_while(
        [&](const Command &command) { return title == command.menu; });
    rest = rest.drop_front(items.size());
    barMenu(items.front().menu, [&] {
      drawMenuItems(commands, items);
      if (title != "File" || bench.preferences.recentFiles.empty())
        return;
      ImGui::Separator();
      for (const std::string &path : bench.preferences.recentFiles)
        if (menuItem(path))
          files.open(path);
    });
  }
  Rect rest = Rect::at(ImGui::GetCursorScreenPos(),
                       {roomLeft() - theme.padding, theme.controlHeight});
  if (bench.document.hasUnsavedEdits())
    drawRight(rest, "edited", {theme.refused, Font::Small});
  llvm::StringRef name = bench.document.title();
  drawRight(rest, bench.lesson ? llvm::sys::path::filename(name) : name,
            {theme.dim, Font::Small, true});
  ImGui::EndMenuBar();
}

void commandTool(Commands &commands, llvm::StringRef label, const Rect &area,
                 llvm::StringRef glyph) {
  const Command &command = commands[label];
  if (tool(label, area, glyph, command.help(),
           {command.enabled(), command.checked && command.checked()}))
    commands.invoke(command);
}

void Toolbar::draw(Workbench &bench, Commands &commands, Rect area) {
  Region region("toolbar", area, RegionKind::Fixed);
  area = area.inset(theme.gap, px(5));
  auto add = [&](llvm::StringRef label, llvm::StringRef glyph) {
    commandTool(commands, label, area.cutLeft(px(28)).inset(0, px(3)), glyph);
  };
  auto rule = [&] {
    fill(Rect::around(area.cutLeft(px(11)).centre(), {theme.hairline, px(18)}),
         theme.border);
  };
  add("Open…", icon::open);
  rule();
  add("Back", icon::back);
  add("Forward", icon::forward);
  rule();
  add("First step", icon::first);
  add("Continue backwards", icon::continueBack);
  add("Previous decision", icon::previous);
  add("Play", bench.playing ? icon::pause : icon::play);
  add("Next decision", icon::next);
  add("Continue", icon::continueOn);
  add("Last step", icon::last);
  area.cutLeft(theme.gap);
  drawSpeed(bench, controlIn(area.cutLeft(px(62))));
  area.cutLeft(theme.padding);
  drawPosition(bench, area);
}

void Toolbar::drawPosition(Workbench &bench, Rect area) {
  if (bench.cursor() == none)
    return fill(area, theme.canvas, theme.rounding);

  // As wide as the counter can get, so that the timeline holds still.
  StepIndex last = bench.trace().size() - 1;
  Rect counter =
      area.cutRight(grouped(last).size() * 2 * textWidth("0") + px(76));
  counter.cutRight(px(4));
  drawRight(counter, "of " + grouped(last), {theme.dim});
  drawRight(counter, "step " + grouped(bench.cursor()),
            {theme.text, Font::Strong});
  drawTimeline(bench, area);
}

void Toolbar::drawSlices(Rect area) const {
  uint32_t largest = 1;
  for (const TimeSlice &slice : slices)
    largest = std::max(largest, slice.moduleOps);
  Rect changes = area.cutTop(px(3));
  Rect outcomes = area.cutBottom(px(11));
  area = area.inset(0, px(1));
  float pitch = area.width() / slices.size();
  for (auto [index, slice] : llvm::enumerate(slices)) {
    auto column = [&](Rect lane, bool spaced) {
      lane.max.x = std::round(lane.min.x + (index + 1) * pitch) -
                   (spaced && pitch > px(5));
      lane.min.x = std::round(lane.min.x + index * pitch);
      return lane;
    };
    if (slice.changed)
      fill(column(changes, true), theme.changed);
    Rect size =
        column(area, false)
            .cutBottom(std::round(area.height() * slice.moduleOps / largest));
    fill(size, faded(theme.accent, 0.16F));
    fill(size.cutTop(theme.hairline), faded(theme.accent, 0.8F));

    Rect stack = column(outcomes, true);
    if (slice.decisions() == 0) {
      fill(stack.cutBottom(px(2)), theme.border);
      continue;
    }
    // One refusal among many inlinings must still show.
    float each = stack.height() / slice.decisions();
    fill(stack.cutTop(std::ceil(each * slice.refused)), theme.refused);
    fill(stack.cutTop(std::round(each * slice.neverConsidered)),
         faded(theme.skipped, 0.7F));
    fill(stack, theme.inlined);
  }
}

void Toolbar::drawTimeline(Workbench &bench, Rect area) {
  const Trace &trace = bench.trace();
  Interaction state = interact("timeline", area);
  fill(area, theme.canvas, theme.rounding);
  Rect plot = area.inset(px(3), px(2));
  std::pair wanted(bench.revision(),
                   static_cast<size_t>(std::max(1.0F, plot.width() / px(2))));
  if (std::exchange(sliced, wanted) != wanted)
    slices = coarsen(bench.digest().timeline, wanted.second);
  drawSlices(plot);
  if (bench.lesson && bench.lesson->hidesFuture()) {
    Rect future = plot;
    future.cutLeft(plot.width() * (bench.cursor() + 1) / trace.size());
    fill(future, theme.canvas);
  }

  auto drawMarker = [&](StepIndex step, Color color) {
    float x =
        std::round(plot.min.x + plot.width() * (step + 0.5F) / trace.size());
    fill(Rect::around({x, area.centre().y}, {px(2), area.height()}), color);
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        {x - px(5), area.min.y - px(3)}, {x + px(5), area.min.y - px(3)},
        {x, area.min.y + px(4)}, color);
  };
  if (bench.run().outcome.culprit != none)
    drawMarker(bench.run().outcome.culprit, theme.failure);
  drawMarker(bench.cursor(), theme.text);
  if (!state.hovered && !state.held)
    return;
  double share = (ImGui::GetMousePos().x - plot.min.x) / plot.width();
  auto step = static_cast<StepIndex>(
      std::clamp<double>(share * trace.size(), 0, trace.size() - 1));
  drawMarker(step, faded(theme.text, 0.3F));
  tooltip([&] { describeStep(bench, step); });
  if (ImGui::IsItemActivated())
    bench.jump(step);
  else if (state.held && step != bench.cursor())
    bench.seek(step);
}

} // namespace inlinescope
