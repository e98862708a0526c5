#include "ui/panels/StepsPanel.h"

#include "core/browse/StepSearch.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/platform/Keys.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

void drawDecision(Workbench &bench, const Explainer &explainer, StepIndex index,
                  Rect cells, bool withCaller) {
  const Step &step = bench.trace().step(index);
  const Decision &decision = *bench.trace().decision(index);
  Look look = lookOf(decision.reason);
  drawIcon(cells, look.glyph, look.color);
  if (decision.inlined())
    drawRight(cells, signedNumber(step.opsAdded), {theme.dim, Font::Small});
  else
    drawRight(cells, info(decision.reason).name, {look.color, Font::Small});
  if (!decision.hazards.empty())
    drawRight(cells, icon::warning, {theme.refused, Font::Small});
  if (explainer.isSwitched(decision))
    drawRight(cells, icon::switched, {theme.changed, Font::Small});
  Color color = bench.digest().changed(index) ? theme.changed : theme.text;
  llvm::StringRef callee = bench.names.callee(bench.trace(), decision.site);
  if (withCaller)
    drawCall(cells, bench.nameOf(step.function), callee, color);
  else
    drawLeft(cells, callee, {color, Font::Body, true});
}

/// Whether the step is in an SCC of one function, whose header names it.
bool isNamedByHeader(const Trace &trace, StepIndex index) {
  constexpr StepIndex nearby = 12;
  for (StepIndex at = index; at-- > index - std::min(index, nearby);)
    if (trace.step(at).kind == StepKind::Scc)
      return trace.members(at).size() == 1 &&
             trace.step(at).function == trace.step(index).function;
  return false;
}

void drawStep(Workbench &bench, const Explainer &explainer, StepIndex index,
              bool flat) {
  const Trace &trace = bench.trace();
  const Step &step = trace.step(index);
  Rect cells = stepRow(bench, index).cells;
  if (bench.digest().changed(index))
    fill(Rect::at(cells.min - ImVec2(px(7), 0), {px(3), cells.height()}),
         theme.changed);
  if (index == bench.run().outcome.culprit)
    drawRight(cells, icon::failure, {theme.failure, Font::Small});
  llvm::StringRef name = bench.nameOf(step.function);
  bool nested = !flat && step.round != 0 && step.kind != StepKind::Scc;
  bool isNamed = nested && isNamedByHeader(trace, index);
  if (nested) {
    fill(Rect::around(cells.cutLeft(px(14)).centre(),
                      {theme.hairline, cells.height()}),
         theme.border);
    cells.cutLeft(px(4));
  }
  switch (step.kind) {
  case StepKind::Scc:
    drawIcon(cells, icon::graph, theme.accent);
    if (size_t members = trace.members(index).size(); members > 1)
      drawRight(cells, phrase("cycle of {0}", members),
                {theme.accent, Font::Small});
    return drawLeft(cells, name, {theme.text, Font::Strong, true});
  case StepKind::Round:
    drawLeft(cells, phrase("round {0}", step.round),
             {theme.faint, Font::Small});
    return drawLeft(cells, nested ? "" : name,
                    {theme.faint, Font::Small, true});
  case StepKind::Simplify:
    drawIcon(cells, icon::simplify, theme.faint);
    drawRight(cells, step.opsAdded ? signedNumber(step.opsAdded) : "",
              {theme.dim, Font::Small});
    drawLeft(cells, "simplify", {theme.dim});
    return drawLeft(cells, isNamed ? "" : name, {theme.dim, Font::Body, true});
  case StepKind::Erase:
    drawIcon(cells, icon::erase, theme.faint);
    drawLeft(cells, "erase", {theme.dim});
    return drawLeft(cells, name, {theme.dim, Font::Body, true});
  case StepKind::Decision:
    return drawDecision(bench, explainer, index, cells, !isNamed);
  }
}

} // namespace

void StepsPanel::refilter(Workbench &bench) {
  std::tuple wanted(bench.revision(), query, filter);
  if (std::exchange(filtered, wanted) == wanted)
    return;
  revealed = none;
  steps.clear();
  if (!isFiltered())
    return;
  const Trace &trace = bench.trace();
  auto passes = [&](StepIndex step) {
    Gist gist = trace.gist(step);
    if (filter == Filter::All || gist.site == none)
      return filter == Filter::All;
    if (filter == Filter::Changed)
      return bench.digest().changed(step);
    return filter == Filter::Decisions ||
           gist.inlined() == (filter == Filter::Inlined);
  };
  StepSearch search(trace, query, bench.names);
  for (StepIndex step = 0; step < trace.size(); ++step)
    if (passes(step) && search.matches(step))
      steps.push_back(step);
}

/// Up and Down follow the list, where it leaves steps out.
void StepsPanel::takeKeys(Workbench &bench) const {
  if (!isFiltered() || anyPopupIsOpen())
    return;
  auto [here, after] = std::ranges::equal_range(steps, bench.cursor());
  if (takeKey({GLFW_KEY_DOWN}) && after != steps.end())
    bench.seek(*after);
  if (takeKey({GLFW_KEY_UP}) && here != steps.begin())
    bench.seek(here[-1]);
}

void StepsPanel::draw(Workbench &bench, Rect area) {
  static constexpr llvm::StringLiteral filterNames[] = {
      "All", "Decisions", "Inlined", "Kept", "Changed"};
  Rect bar = cutBar(area);
  dropDown(
      "filter", bar.cutRight(px(92)), filterNames[static_cast<size_t>(filter)],
      [&] {
        for (auto [index, name] : llvm::enumerate(filterNames))
          if (menuItem(name, {.checked = filter == static_cast<Filter>(index)}))
            filter = static_cast<Filter>(index);
      });
  bar.cutRight(theme.gap);
  searchField(bench, bar, query);
  refilter(bench);
  takeKeys(bench);

  size_t count = isFiltered() ? steps.size() : bench.trace().size();
  // The steps to come are what the lesson asks the learner to predict.
  if (!isFiltered() && bench.lesson && bench.lesson->hidesFuture())
    count = bench.cursor() + 1;
  if (count == 0)
    return emptyState("steps", area, icon::search,
                      isFiltered()
                          ? "No step matches. Change the search or the filter."
                          : "The inliner has taken no step.");
  std::optional<size_t> reveal;
  if (std::exchange(revealed, bench.cursor()) != bench.cursor())
    reveal = isFiltered()
                 ? llvm::lower_bound(steps, bench.cursor()) - steps.begin()
                 : bench.cursor();
  Region region("steps", area, RegionKind::List);
  Explainer explainer(bench.trace(), bench.run().settings);
  visibleRows(
      count,
      [&](size_t index) {
        drawStep(bench, explainer, isFiltered() ? steps[index] : index,
                 isFiltered());
      },
      reveal);
}

} // namespace inlinescope
