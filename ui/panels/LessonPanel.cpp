#include "ui/panels/LessonPanel.h"

#include "core/trace/Wording.h"
#include "ui/panels/Toolbar.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

void drawChoice(LessonPlayer &player, size_t index) {
  bool chosen = player.prediction == index;
  Rect area = Rect::at(ImGui::GetCursorScreenPos(), {roomLeft(), 0});
  Rect mark = Rect::at(area.min + ImVec2(px(6), px(4)), {px(14), px(19)});
  drawIcon(mark, chosen ? icon::dot : icon::ring,
           chosen ? theme.accent : theme.dim);
  ImGui::SetCursorScreenPos(area.min + ImVec2(px(27), px(4)));
  prose(player.page().choices[index], chosen ? theme.accent : theme.text);
  area.max.y = ImGui::GetItemRectMax().y + px(4);
  Interaction state = interact(phrase("choice {0}", index + 1), area);
  fill(area, state.hovered ? theme.hover : 0, theme.rounding);
  outline(area, chosen ? theme.accent : theme.border, theme.rounding);
  if (state.clicked)
    player.prediction = index;
}

void drawQuestion(LessonPlayer &player) {
  const LessonPage &page = player.page();
  if (page.question.empty())
    return;
  heading("Predict");
  prose(page.question, theme.text);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, px(4)});
  for (size_t index = 0; index < page.choices.size(); ++index)
    drawChoice(player, index);
  ImGui::PopStyleVar();
}

void drawAnswer(const LessonPlayer &player) {
  const LessonPage &page = player.page();
  if (page.question.empty())
    return;
  bool right = player.prediction == page.rightChoice;
  Color tint = !player.prediction ? theme.accent
               : right            ? theme.inlined
                                  : theme.refused;
  card(tint, [&] {
    if (player.prediction)
      remark(right ? icon::yes : icon::no,
             right ? "As you predicted" : "Not as you predicted", tint);
    prose(page.question, theme.dim);
    prose(page.choices[page.rightChoice], theme.text);
  });
}

void drawFooter(Workbench &bench, Commands &commands, Rect bar) {
  const LessonPlayer &player = *bench.lesson;
  const LessonPage &page = player.page();
  const Command &back = commands["Previous page"];
  if (button("lesson back", bar.cutLeft(buttonWidth("Back")), "Back",
             {.enabled = back.enabled()}))
    commands.invoke(back);
  bar.cutLeft(theme.gap);

  std::string text = player.atEnd() ? "All lessons" : "Next";
  ButtonStyle style{.primary = !player.holdsBack() || page.question.empty() ||
                               player.prediction};
  if (player.holdsBack() && !page.experiment.empty()) {
    text = "Try " + page.experiment;
    style.glyph = icon::switched;
  } else if (player.holdsBack()) {
    text = "Show me";
  }
  if (button("lesson next", bar.cutRight(buttonWidth(text, style)), text,
             style))
    commands.invoke(
        commands[player.atEnd() ? "Samples and lessons" : "Next page"]);
  if (player.holdsBack() && !page.experiment.empty())
    tooltip(phrase("Replays with {0}. You can also set that under Callbacks.",
                   page.experiment));
}

} // namespace

void LessonPanel::draw(Workbench &bench, Commands &commands, Rect area) {
  LessonPlayer &player = *bench.lesson;
  Rect header = cutHeader(area);
  commandTool(commands, "Leave the lesson", toolSlot(header), icon::no);
  commandTool(commands, "Present", toolSlot(header), icon::present);
  header = header.inset(px(7), 0);
  drawRight(header,
            phrase("{0} of {1}", player.pageIndex() + 1,
                   player.lesson().pages.size()),
            {theme.dim, Font::Small});
  drawLeft(header, player.lesson().title, {theme.dim});

  Rect footer = area.cutBottom(theme.controlHeight + 2 * px(8));
  fill(footer, theme.panel);
  drawFooter(bench, commands, footer.inset(theme.padding, px(8)));

  Region region("lesson", area, RegionKind::Form);
  if (std::exchange(begun, &player.exhibit()) != &player.exhibit())
    ImGui::SetScrollY(0);
  paragraph(player.page().title, {theme.text, Font::Title});
  if (!player.holdsBack())
    drawAnswer(player);
  for (const std::string &text : player.exhibit().paragraphs)
    prose(text, theme.text);
  if (player.holdsBack())
    drawQuestion(player);
  for (const std::string &discrepancy : player.discrepancies())
    remark(icon::warning, discrepancy, theme.refused);
}

} // namespace inlinescope
