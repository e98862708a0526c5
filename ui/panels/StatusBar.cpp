#include "ui/panels/StatusBar.h"

#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/platform/FrameClock.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {
namespace {

constexpr double announcementSeconds = 5;

void drawTotals(Workbench &bench, Rect &area) {
  const Digest &digest = bench.digest();
  auto add = [&](llvm::StringRef glyph, Color color, const std::string &text) {
    drawIcon(area, glyph, color);
    drawLeft(area, text, {theme.text, Font::Small});
    area.cutLeft(theme.padding);
  };
  add(icon::yes, theme.inlined, grouped(digest.inlined) + " inlined");
  add(icon::no, theme.refused, grouped(digest.kept.size()) + " kept");
  add(icon::code, theme.dim,
      sizeChange(bench, bench.trace().outline().ops,
                 bench.trace().moduleOps()));
  if (!digest.isBaseline && !digest.hasOtherInliner)
    add(icon::switched, theme.changed,
        phrase("{0:N} changed from {1}", digest.comparison.decisions.size(),
               bench.session.namedRuns()[bench.session.baseline()].name));
  if (bench.run().settings.overridesLegality())
    add(icon::warning, theme.refused, "legality overridden");
}

void drawActivity(Rect &area, llvm::StringRef text) {
  drawRight(area, text, {theme.text, Font::Small});
  Rect slot = area.cutRight(px(14));
  drawSpinner(slot);
}

void drawProgress(Workbench &bench, Commands &commands, Rect &area) {
  if (button("cancel", area.cutRight(buttonWidth("Cancel")).inset(0, px(2)),
             "Cancel"))
    commands.invoke(commands["Cancel"]);
  area.cutRight(theme.gap);
  std::string text = "Replaying";
  if (bench.session.opening())
    text = bench.session.latestSource().empty() ? "Reading the input"
                                                : "Compiling";
  else if (bench.hasRun() && !bench.run().done())
    text = phrase("Inlining: {0:N} steps", bench.trace().size());
  drawActivity(area, text);
}

} // namespace

void drawStatusBar(Workbench &bench, Commands &commands, FileActions &files,
                   Rect area) {
  Region region("status", area, RegionKind::Fixed, theme.header);
  area = area.inset(theme.padding, 0);
  if (commands["Cancel"].enabled()) {
    drawProgress(bench, commands, area);
  } else if (files.exports().busy()) {
    drawActivity(area, "Exporting");
  } else if (bench.hasRun()) {
    const Run &run = bench.run();
    drawRight(area,
              phrase("{0} in {1:N} ms",
                     run.resumedAt || run.isSpliced ? "resumed" : "ran",
                     std::lround(run.seconds * 1000)),
              {theme.dim, Font::Small});
    drawRight(area, statusName(run.outcome.status),
              {run.finished() ? theme.inlined : theme.failure, Font::Small});
    drawRight(area, inlinerName(bench.inliner()), {theme.dim, Font::Small});
  }
  area.cutRight(theme.padding);
  if (bench.hasRun() && !(bench.lesson && bench.lesson->hidesFuture()))
    drawTotals(bench, area);
  if (!bench.announcement.empty() &&
      !hasPassed(bench.announcedAt + announcementSeconds))
    drawLeft(area, bench.announcement, {theme.accent, Font::Small});
}

} // namespace inlinescope
