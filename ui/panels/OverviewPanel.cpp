#include "ui/panels/OverviewPanel.h"

#include "core/browse/Timeline.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

constexpr size_t functionsListed = 20;

/// Draws items with a form's margins inside a list.
void padded(llvm::function_ref<void()> contents) {
  ImGui::Indent(theme.padding);
  Narrower narrower(theme.padding);
  contents();
  ImGui::Unindent(theme.padding);
}

/// Behind a row, a bar as long as the row's share.
void drawShare(Rect cells, double share, Color color) {
  cells = cells.inset(-px(4), px(2));
  fill(cells.cutLeft(std::ceil(cells.width() * share)), faded(color, 0.14F),
       px(2));
}

} // namespace

void OverviewPanel::refresh(Workbench &bench) {
  std::tuple wanted(bench.revision(), query, order);
  if (std::exchange(refreshed, wanted) == wanted)
    return;
  const Trace &trace = bench.trace();
  StepSearch search(trace, query, bench.names);
  groups =
      groupByReason(trace, bench.digest().kept, search, order, bench.names);
  growth =
      largestGrowth(trace, bench.digest().functionOps, search, functionsListed);
  isFlat = false;
}

void OverviewPanel::flatten() {
  if (std::exchange(isFlat, true))
    return;
  lines.clear();
  for (const ReasonGroup &group : groups) {
    lines.push_back({&group});
    if (query.empty() && !expanded.contains({group.reason, none}))
      continue;
    for (const CalleeGroup &callee : group.callees) {
      lines.push_back({&group, &callee});
      if (expanded.contains({group.reason, callee.steps.front()}))
        for (StepIndex step : callee.steps)
          lines.push_back({&group, &callee, step});
    }
  }
}

void OverviewPanel::drawHeadline(Workbench &bench) const {
  const Digest &digest = bench.digest();
  if (!digest.run->finished())
    return paragraph(phrase("So far, {0:N} inlined and {1:N} kept.",
                            digest.inlined, digest.kept.size()),
                     {theme.dim});
  if (digest.kept.empty())
    return paragraph(digest.inlined
                         ? "No call is left."
                         : "Nothing was inlined: no call reached the inliner.",
                     {theme.text, Font::Strong});
  if (groups.empty())
    return paragraph("No kept call matches the search.", {theme.dim});
  // Calls to declarations never explain why nothing was inlined.
  const ReasonGroup &commonest =
      *std::ranges::max_element(groups, {}, [&](const ReasonGroup &group) {
        return std::pair(digest.inlined == 0 &&
                             fateOf(group.reason) == Fate::Refused,
                         group.calls);
      });
  bool isOutnumbered = llvm::any_of(groups, [&](const ReasonGroup &group) {
    return group.calls > commonest.calls;
  });
  paragraph(digest.inlined == 0 ? "Nothing was inlined."
                                : phrase("{0:N} inlined, {1:N} kept.",
                                         digest.inlined, digest.kept.size()),
            {digest.inlined == 0 ? theme.refused : theme.text, Font::Strong});
  paragraph(phrase("{0}, {1}.",
                   isOutnumbered ? "Of the refusals, most often" : "Most often",
                   commonest.summary()),
            {theme.dim});
}

void OverviewPanel::drawSortHeader() {
  Rect header = allot({0, theme.rowHeight});
  fill(header, theme.header);
  auto column = [&](llvm::StringRef title, Rect area, GroupOrder first,
                    GroupOrder second) {
    Interaction state = interact(title, area);
    if (state.clicked)
      order = order == first ? second : first;
    area = area.inset(theme.padding, 0);
    auto draw = first == GroupOrder::Name ? drawLeft : drawRight;
    draw(area, title, {state.hovered ? theme.text : theme.dim, Font::Small});
    if (order == first || order == second)
      draw(area, order == first ? icon::expanded : icon::ascending,
           {theme.accent, Font::Small});
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  column("Calls", header.cutRight(px(76)), GroupOrder::MostCalls,
         GroupOrder::FewestCalls);
  column("Kept, by reason and callee", header, GroupOrder::Name,
         GroupOrder::NameReversed);
  ImGui::PopStyleVar();
}

void OverviewPanel::drawLine(Workbench &bench, const Line &line) {
  const Trace &trace = bench.trace();
  if (line.call != none) {
    Rect cells = stepRow(bench, line.call).cells;
    cells.cutLeft(px(47));
    const Site &site = trace.sites()[trace.decision(line.call)->site];
    Rect place = cells.cutRight(cells.width() * 0.45F);
    drawRight(place, shortLocation(site.location),
              {theme.faint, Font::Small, true});
    cells.max.x = place.max.x;
    return drawLeft(cells, bench.nameOf(site.caller),
                    {theme.dim, Font::Body, true});
  }

  const ReasonInfo &reason = info(line.reason->reason);
  StepIndex example =
      (line.callee ? *line.callee : line.reason->callees.front()).steps.front();
  std::pair key(reason.reason, line.callee ? example : none);
  Row entry = row(line.callee ? line.callee->name : reason.name);
  if (entry.clicked) {
    if (!expanded.erase(key)) {
      expanded.insert(key);
      bench.jump(example);
    }
    isFlat = false;
  }
  Look look = lookOf(reason.reason);
  bool isOpen = expanded.contains(key) || (!line.callee && !query.empty());
  if (line.callee) {
    tooltip([&] { describeStep(bench, example); });
    entry.cells.cutLeft(px(14));
  } else {
    tooltip([&] { paragraph(line.reason->summary()); });
    drawShare(entry.cells,
              static_cast<double>(line.reason->calls) /
                  bench.digest().kept.size(),
              look.color);
  }
  drawIcon(entry.cells, isOpen ? icon::expanded : icon::collapsed, theme.dim);
  drawRight(
      entry.cells,
      grouped(line.callee ? line.callee->steps.size() : line.reason->calls),
      {line.callee ? theme.dim : theme.text});
  if (line.callee)
    return drawLeft(entry.cells, line.callee->name, {.isName = true});
  drawIcon(entry.cells, look.glyph, look.color);
  drawLeft(entry.cells, reason.name, {theme.text, Font::Strong});
}

void OverviewPanel::drawSources(Workbench &bench) const {
  const std::vector<GrowthSource> &sources = bench.digest().growthSources;
  if (sources.empty() || !query.empty())
    return;
  padded([] { heading("Where the growth came from"); });
  ImGui::PushID("sources");
  visibleRows(sources.size(), [&](size_t index) {
    const GrowthSource &source = sources[index];
    Rect cells = functionRow(bench, source.callee).cells;
    drawShare(cells,
              static_cast<double>(source.opsAdded) /
                  std::max<int64_t>(1, sources.front().opsAdded),
              theme.accent);
    drawRight(cells, signedNumber(source.opsAdded));
    drawRight(cells, phrase("×{0:N}", source.copies), {theme.dim, Font::Small});
    if (!source.cycle.empty())
      drawRight(cells, phrase("cycle of {0}", source.cycle.size()),
                {theme.refused, Font::Small});
    drawLeft(cells, bench.nameOf(source.callee), {.isName = true});
  });
  ImGui::PopID();
}

void OverviewPanel::drawGrowth(Workbench &bench) const {
  if (growth.empty())
    return;
  padded([] { heading("Grew most"); });
  visibleRows(growth.size(), [&](size_t index) {
    const Growth &grown = growth[index];
    Rect cells = functionRow(bench, grown.function).cells;
    drawShare(cells,
              static_cast<double>(grown.added()) / growth.front().added(),
              theme.accent);
    drawRight(cells, sizeChange(bench, grown.opsBefore, grown.opsAfter),
              {theme.dim, Font::Small});
    drawLeft(cells, bench.nameOf(grown.function), {.isName = true});
  });
}

void OverviewPanel::draw(Workbench &bench, Rect area) {
  searchField(bench, cutBar(area), query);
  refresh(bench);
  flatten();
  Region region("overview", area, RegionKind::List);
  bool blewUp = bench.run().outcome.status == Status::OverBudget;
  if (blewUp)
    drawSources(bench);
  ImGui::Dummy({0, blewUp ? theme.gap : 0});
  padded([&] { drawHeadline(bench); });
  if (!lines.empty()) {
    drawSortHeader();
    visibleRows(lines.size(),
                [&](size_t index) { drawLine(bench, lines[index]); });
  }
  drawGrowth(bench);
  if (!blewUp)
    drawSources(bench);
}

} // namespace inlinescope
