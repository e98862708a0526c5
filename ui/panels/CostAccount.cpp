#include "ui/panels/CostAccount.h"

#include "core/trace/AdviceWording.h"
#include "core/trace/Wording.h"
#include "ui/widgets/Controls.h"

namespace inlinescope {

/// A bar from zero to the cost, crossed by a mark at the threshold.
static void drawGauge(const AdviceCost &cost) {
  Color ink = cost.cost < cost.threshold ? theme.inlined : theme.refused;
  Rect labels = allot({0, px(19)});
  drawRight(labels, phrase("threshold {0}", cost.threshold), {theme.text});
  drawLeft(labels, phrase("cost {0}", cost.cost), {ink, Font::Strong});

  // A bonus can take the cost far below zero, which must not look like much.
  double reach = std::max({1, std::abs(cost.threshold), cost.cost});
  double shown = std::max<double>(
      cost.cost, std::min(-0.15 * reach, 2.0 * cost.threshold));
  auto [least, most] = std::minmax<double>({0.0, shown, 1.0 * cost.threshold});
  double span = std::max(1.0, (most - least) * 1.08);
  Rect area = allot({0, px(14)});
  auto place = [&](double value) {
    return std::round(
        area.min.x + area.width() * static_cast<float>((value - least) / span));
  };
  Rect track = area.inset(0, px(3));
  fill(track, theme.control, px(2));
  track.min.x = place(std::min(0.0, shown));
  track.max.x = std::max(place(std::max(0.0, shown)), track.min.x + px(2));
  fill(track, ink, px(2));
  fill(Rect::at({place(cost.threshold), area.min.y}, {px(2), area.height()}),
       theme.text);
}

void drawCostAccount(Workbench &bench, const Decision &decision) {
  std::vector<AccountLine> lines = costAccount(decision);
  if (lines.empty())
    return;
  const std::optional<AdviceCost> &cost = decision.advice->cost;
  heading(cost ? "Cost" : "Grounds");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, px(3)});
  if (cost)
    drawGauge(*cost);
  for (const AccountLine &line : lines) {
    Rect slot = allot({px(96), theme[Font::Small].size});
    drawLeft(slot, line.label, {theme.dim, Font::Small});
    ImGui::SameLine();
    paragraph(line.value, {theme.text, Font::Small});
  }
  if (cost && link("instruction costs", "The cost of each instruction",
                   {theme.accent, Font::Small})) {
    bench.tabs.showsCosts = true;
    bench.tabs.side = SideTab::Callee;
    bench.tabs.centre = CentreTab::Graph;
  }
  ImGui::PopStyleVar();
}

} // namespace inlinescope
