#include "ui/panels/Remedies.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

void drawWaiting(Workbench &bench, llvm::StringRef text) {
  Rect line = allot({0, theme[Font::Body].size});
  if (bench.playing)
    return drawLeft(line, "Pause to find out.", {theme.faint});
  drawSpinner(line);
  drawLeft(line, text, {theme.dim});
}

void drawFix(Workbench &bench, const Fix &fix) {
  std::string options = shellLine(fix.options);
  paragraph(withDisplayNames(options), {theme.text, Font::Mono});
  tooltip(options);
  paragraph(
      phrase("Replayed: inlines this call, verifies, and ends at {0:N} {1}.",
             fix.finalOps, bench.units()),
      {theme.dim, Font::Small});
  if (button("apply fix", "Apply", {icon::fix, true}))
    bench.apply(fix.settings);
  if (!fix.code.empty()) {
    ImGui::SameLine();
    if (button("copy code", "Copy C++", {icon::copy})) {
      copyToClipboard(fix.code);
      bench.announce("Copied the C++ for the dialect");
    }
    tooltip([&] { paragraph(fix.code, {theme.text, Font::Small}); });
  }
  if (fix.unsafe) {
    ImGui::SameLine();
    tag("unsafe", theme.failure);
    tooltip(
        "It overrides legality, so the program may no longer mean the same");
  }
}

void drawFixes(Workbench &bench) {
  heading("To inline it");
  const FixReport *report =
      bench.cursorRests() ? bench.session.fixes() : nullptr;
  if (report) {
    for (auto [index, fix] : llvm::enumerate(report->fixes)) {
      ImGui::PushID(index);
      card(theme.accent, [&] { drawFix(bench, fix); });
      ImGui::PopID();
    }
    paragraph(report->whyNone, {theme.dim});
  }
  if (!report || !report->done)
    drawWaiting(bench, "Trying changes by replay");
}

void drawImpact(Workbench &bench, const Decision &decision) {
  heading(decision.inlined() ? "If it were kept" : "If it were forced");
  const Impact *impact = bench.cursorRests() ? bench.session.impact() : nullptr;
  if (!impact || impact->status == Status::Running)
    return drawWaiting(bench, "Replaying with this call flipped");
  if (impact->status != Status::Finished)
    return remark(icon::warning,
                  phrase("That run ends as {0}.", statusName(impact->status)),
                  theme.refused);
  if (!impact->flipped)
    return paragraph(
        decision.advice
            ? "LLVM would decide the same."
            : "It would still stay: forcing overrides only profitability.",
        {theme.dim});
  paragraph(
      phrase("{0} {1} in the final module; {2} would change.",
             impact->opsChange ? signedNumber(impact->opsChange) : "As many",
             bench.units(),
             impact->otherDecisionsChanged
                 ? counted(impact->otherDecisionsChanged, "other decision")
                 : "no other decision"));
}

} // namespace

void drawRemedies(Workbench &bench, const Decision &decision) {
  if (!decision.inlined())
    drawFixes(bench);
  if (bench.run().finished() && canFlip(decision))
    drawImpact(bench, decision);
  const Trace &trace = bench.trace();
  StepIndex last = trace.life(decision.site).lastDecision;
  if (last == bench.cursor())
    return;
  heading("Later");
  if (link("last decision",
           phrase("Met again in round {0}: {1}", trace.step(last).round,
                  info(trace.decision(last)->reason).name)))
    bench.jump(last);
}

} // namespace inlinescope
