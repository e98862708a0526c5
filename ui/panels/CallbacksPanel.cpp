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

/// Those of every engine, and then this engine's own.
std::vector<Choice> choicesOf(const Workbench &bench,
                              const SettingInfo &setting) {
  std::vector<Choice> choices;
  if (setting.flag == "--profitability")
    for (const CostModel &model : allCostModels())
      choices.push_back({model.name, model.help});
  else
    for (const std::string &value : setting.choices)
      choices.push_back({value});
  if (bench.hasRun())
    for (const Offer &offer : bench.trace().outline().offers)
      if (offer.flag == setting.flag)
        choices.push_back({offer.name, offer.help});
  return choices;
}

void drawChoice(Workbench &bench, const SettingInfo &setting) {
  std::string current = valueOf(setting, bench.session.settings());
  Color color = current == valueOf(setting, {}) ? theme.text : theme.changed;
  Rect line = allot({0, theme.controlHeight});
  Rect name = line.cutLeft(px(112));
  drawLeft(name, setting.flag.ltrim('-'), {color});
  dropDown(
      setting.flag, line, current,
      [&] {
        for (const Choice &choice : choicesOf(bench, setting)) {
          Settings settings = bench.session.settings();
          if (menuItem(choice.value, {choice.help, choice.value == current}) &&
              !bench.report(setting.parse(settings, choice.value)))
            bench.apply(settings);
        }
      },
      color);
  tooltip(setting.help);
}

/// Where LLVM's threshold is left to the pipeline, the run tells what it is.
int32_t observedThreshold(const Workbench &bench) {
  if (bench.hasRun())
    for (StepIndex step : bench.trace().decisionSteps())
      if (const auto &advice = bench.trace().decision(step)->advice;
          advice && advice->cost)
        return advice->cost->baseThreshold;
  return 0;
}

} // namespace

void CallbacksPanel::drawParameter(Workbench &bench,
                                   const SettingInfo &setting) {
  Settings settings = bench.session.settings();
  std::string value = valueOf(setting, settings);
  std::string stock = valueOf(setting, {});
  bool endsUnlimited = stock == std::to_string(noThreshold);
  int64_t number = 0;
  if (!llvm::to_integer(value, number))
    number = observedThreshold(bench);
  Rect line = allot({0, theme.controlHeight});
  Rect field = line.cutRight(px(72));
  line.cutRight(px(2));
  drawLeft(line,
           setting.flag.ends_with("-threshold") ? "threshold"
                                                : setting.flag.ltrim('-'),
           {value == stock ? theme.text : theme.changed});
  if (auto move =
          slider("parameter", line,
                 std::clamp(std::cbrt(number / sliderMost), 0.0F, 1.0F))) {
    dragApplied &= !move->begins;
    std::string moved = move->fraction == 1 && endsUnlimited
                            ? stock
                            : std::to_string(std::lround(
                                  std::pow(move->fraction, 3) * sliderMost));
    if (moved != value && !bench.report(setting.parse(settings, moved)))
      bench.apply(settings, std::exchange(dragApplied, true));
  }
  controls.drawField(bench, setting, field, endsUnlimited ? "no limit" : "");
  controls.drawProblem(bench, setting);
}

void CallbacksPanel::drawSetting(Workbench &bench, const SettingInfo &setting) {
  auto tunes = [&](const CostModel &model) {
    return model.parameterFlag == setting.flag;
  };
  if (!setting.choices.empty()) {
    drawChoice(bench, setting);
    controls.drawProblem(bench, setting);
  } else if (setting.flag == "--inline-threshold") {
    drawParameter(bench, setting);
  } else if (llvm::any_of(allCostModels(), tunes)) {
    if (tunes(costModel(bench.session.settings())))
      drawParameter(bench, setting);
  } else if (setting.valueName.contains('=')) {
    if (setting.flag == "--hook" && bench.hasRun())
      hooks.draw(bench);
    controls.drawRules(bench, setting);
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
  llvm::StringRef group;
  for (const SettingInfo &setting : allSettings()) {
    if (setting.inliner.value_or(bench.inliner()) != bench.inliner())
      continue;
    if (!group.empty() && group != setting.group)
      heading(setting.group);
    group = setting.group;
    if (setting.flag == bench.wantedSetting) {
      ImGui::SetScrollY(ImGui::GetCursorPosY() - px(8));
      bench.wantedSetting.clear();
    }
    drawSetting(bench, setting);
  }
  ImGui::PopStyleVar();
}

} // namespace inlinescope
