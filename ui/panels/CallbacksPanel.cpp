#include "ui/panels/CallbacksPanel.h"

#include "core/trace/CostModel.h"
#include "ui/panels/Toolbar.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

/// The slider is cubic, since small values matter most; larger ones are typed.
constexpr float sliderMost = 2000;

struct Choice {
  llvm::StringRef value;
  llvm::StringRef help;
};

void drawChoice(Workbench &bench, const SettingInfo &setting,
                llvm::ArrayRef<Choice> choices) {
  std::string current = setting.values(bench.session.settings()).front();
  Color color =
      current == setting.values({}).front() ? theme.text : theme.changed;
  Rect line = allot({0, theme.controlHeight});
  Rect name = line.cutLeft(px(112));
  drawLeft(name, setting.flag.ltrim('-'), {color});
  dropDown(
      setting.flag, line, current,
      [&] {
        for (const Choice &choice : choices) {
          Settings settings = bench.session.settings();
          if (menuItem(choice.value, {choice.help, choice.value == current}) &&
              !bench.report(setting.parse(settings, choice.value)))
            bench.apply(settings);
        }
      },
      color);
  tooltip(setting.help);
}

} // namespace

void CallbacksPanel::drawParameter(Workbench &bench,
                                   const SettingInfo &setting) {
  Settings settings = bench.session.settings();
  uint32_t Settings::*parameter = costModel(settings).parameter;
  uint32_t stock = Settings().*parameter;
  uint32_t value = settings.*parameter;
  Rect line = allot({0, theme.controlHeight});
  Rect field = line.cutRight(px(66));
  line.cutRight(px(2));
  drawLeft(line,
           setting.flag == "--inlining-threshold" ? "threshold"
                                                  : setting.flag.ltrim('-'),
           {value == stock ? theme.text : theme.changed});
  if (auto move = slider("parameter", line,
                         std::min(1.0F, std::cbrt(value / sliderMost)))) {
    dragApplied &= !move->begins;
    settings.*parameter =
        move->fraction == 1 && stock == noThreshold
            ? noThreshold
            : std::lround(std::pow(move->fraction, 3) * sliderMost);
    if (settings.*parameter != value)
      bench.apply(settings, std::exchange(dragApplied, true));
  }
  controls.drawField(bench, setting, field,
                     stock == noThreshold ? "no limit" : "");
  controls.drawProblem(bench, setting);
}

void CallbacksPanel::drawSetting(Workbench &bench, const SettingInfo &setting) {
  auto tunes = [&](const CostModel &model) {
    return model.parameterFlag == setting.flag;
  };
  std::vector<Choice> choices;
  if (setting.flag == "--profitability") {
    for (const CostModel &model : allCostModels())
      choices.push_back({model.name, model.help});
    drawChoice(bench, setting, choices);
  } else if (llvm::any_of(allCostModels(), tunes)) {
    if (tunes(costModel(bench.session.settings())))
      drawParameter(bench, setting);
  } else if (setting.valueName.contains('=')) {
    if (setting.flag == "--hook" && bench.hasRun())
      hooks.draw(bench);
    controls.drawRules(bench, setting);
  } else if (setting.valueName.contains('|')) {
    for (llvm::StringRef value : llvm::split(setting.valueName, '|'))
      choices.push_back({value});
    drawChoice(bench, setting, choices);
  } else {
    controls.draw(bench, setting);
  }
}

void CallbacksPanel::draw(Workbench &bench, Commands &commands, Rect header,
                          const Rect &area) {
  commandTool(commands, "Copy as command", toolSlot(header), icon::copy);
  commandTool(commands, "Reset to stock", toolSlot(header), icon::reset);
  commandTool(commands, "Redo", toolSlot(header), icon::redo);
  commandTool(commands, "Undo", toolSlot(header), icon::undo);

  Region region("callbacks", area, RegionKind::Form);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, px(4)});
  llvm::StringRef group = allSettings().front().group;
  for (const SettingInfo &setting : allSettings()) {
    if (std::exchange(group, setting.group) != setting.group)
      heading(group);
    drawSetting(bench, setting);
  }
  ImGui::PopStyleVar();
}

} // namespace inlinescope
