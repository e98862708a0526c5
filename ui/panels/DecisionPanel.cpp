#include "ui/panels/DecisionPanel.h"

#include "core/browse/TextLines.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"
#include "ui/panels/CheckList.h"
#include "ui/panels/CostAccount.h"
#include "ui/panels/Remedies.h"
#include "ui/panels/StepLook.h"
#include "ui/panels/Toolbar.h"
#include "ui/widgets/CodeText.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

constexpr size_t membersListed = 40;

void drawTitle(Look look, llvm::StringRef title, llvm::StringRef note = "") {
  Rect line = allot({0, px(26)});
  drawLeft(line, look.glyph, {look.color, Font::Title});
  drawLeft(line, title, {theme.text, Font::Title});
  drawRight(line, note, {look.color});
}

void field(llvm::StringRef name, llvm::function_ref<void()> value) {
  Rect slot =
      Rect::at(ImGui::GetCursorScreenPos(), {px(52), theme[Font::Body].size});
  drawLeft(slot, name, {theme.faint, Font::Small});
  ImGui::Indent(px(52));
  value();
  ImGui::Unindent(px(52));
}

void drawSourceLine(Workbench &bench, SourceLocation location) {
  if (!location.known())
    return;
  field("at", [&] { locationLink(bench, "call location", location); });
  // The box is there while the file is being read, so that nothing jumps.
  const SourceFile *file =
      bench.sources.find(location.file, *bench.session.input());
  if (file && (!file->page || location.line - 1 >= file->page->rows.size()))
    return;
  Rect box = allot({0, codeLineHeight() + px(8)});
  if (interact("source line", box).clicked)
    bench.showSource(location);
  fill(box, theme.canvas, theme.rounding);
  if (!file)
    return;
  llvm::StringRef whole = file->asWritten->rows[location.line - 1].text();
  tooltip(whole.trim());
  box = box.inset(theme.gap, px(4));
  // Start at the call where it would otherwise be out of sight.
  bool isFarRight =
      (location.column -
       std::min<size_t>(location.column, whole.size() - whole.ltrim().size())) *
          columnWidth() >
      box.width() * 0.6F;
  llvm::StringRef shown =
      isFarRight ? whole.substr(location.column - 1).ltrim() : whole.ltrim();
  if (isFarRight)
    drawLeft(box, "…", {theme.faint});
  drawCode(box.min, elided(shown, box.width(), {.font = Font::Mono}),
           file->page->listings.front()->language);
}

void drawTags(Workbench &bench, const Decision &decision,
              llvm::ArrayRef<Check> checks, bool isSwitched) {
  bool first = true;
  auto add = [&](bool applies, llvm::StringRef text, Color color,
                 llvm::StringRef help) {
    if (!applies)
      return;
    if (!std::exchange(first, false))
      ImGui::SameLine();
    tag(text, color);
    tooltip(help);
  };
  add(decision.advice &&
          decision.advice->outcome == AdviceOutcome::InlinedAndCalleeDeleted,
      "callee deleted", theme.dim, "This call was the callee's last use");
  add(decision.inlined() && !decision.advice,
      decision.wouldBeCloned ? "cloned" : "moved", theme.dim,
      "The body is moved where this call is the callee's last use");
  add(decision.wrapped, "wrapped", theme.dim,
      "The body went into an scf.execute_region");
  add(isSwitched, "switched", theme.changed,
      "A switch made a check answer unlike the stock inliner");
  add(bench.digest().changed(bench.cursor()), "changed", theme.changed,
      "The run that this one is compared with decided otherwise");
  add(llvm::any_of(checks, [](const Check &check) { return check.unsafe; }),
      "unsafe", theme.failure,
      "A switch let through what the stock inliner holds illegal");
}

void drawSizes(Workbench &bench) {
  const Step &step = bench.trace().step(bench.cursor());
  if (step.opsAdded != 0)
    field("size", [&] {
      label(
          sizeChange(bench, step.functionOps - step.opsAdded, step.functionOps),
          {theme.dim});
    });
}

void drawCulprit(Workbench &bench) {
  const Outcome &outcome = bench.run().outcome;
  if (outcome.culprit != bench.cursor())
    return;
  card(theme.failure, [&] {
    remark(icon::failure,
           outcome.status == Status::OverBudget ? "The run stopped here"
                                                : "This step is the culprit",
           theme.failure);
    paragraph(outcome.problem.message);
    if (!outcome.problem.op.empty())
      label("Op at fault: " + outcome.problem.op.str(), {theme.dim});
    locationLink(bench, "failure location", outcome.problem.location);
    if (!outcome.problem.rendered.empty() &&
        button("copy diagnostic", "Copy the diagnostic", {icon::copy}))
      copyToClipboard(outcome.problem.rendered);
  });
}

void drawCallFields(Workbench &bench, const Decision &decision) {
  const Trace &trace = bench.trace();
  const Site &site = trace.sites()[decision.site];
  field("caller", [&] { functionLink(bench, "caller", site.caller); });
  field("callee", [&] {
    if (site.callee == none)
      label(bench.names.callee(trace, decision.site),
            {theme.dim, Font::Body, true});
    else
      functionLink(bench, "callee", site.callee);
  });
  if (StepIndex born = trace.life(decision.site).born; born != none)
    field("from", [&] {
      llvm::StringRef maker =
          site.isCopy() ? bench.names.callee(trace, site.parent) : "";
      if (link("origin",
               site.isCopy() ? "inlining " + maker.str() : "a simplification",
               {theme.accent, Font::Body, true}))
        bench.jump(born);
      tooltip("Go to the step that made this call");
    });
  drawSizes(bench);
  drawSourceLine(bench, site.location);
}

void drawDecision(Workbench &bench, const Decision &decision) {
  Explainer explainer(bench.trace(), bench.run().settings);
  const StepView *view = bench.view();
  std::vector<Check> checks = explainer.checks(
      decision, view && view->blockers ? &*view->blockers : nullptr);
  if (bench.currentCheck) {
    drawTitle({icon::stepInto, theme.accent}, "Deciding",
              phrase("check {0}", *bench.currentCheck + 1));
    drawCallFields(bench, decision);
    return drawCheckList(bench, checks);
  }

  auto [look, title] = headlineOf(bench.trace(), bench.cursor());
  drawTitle(look, title, decision.inlined() ? "" : info(decision.reason).name);
  paragraph(sentenceOf(bench, bench.cursor()));
  drawTags(bench, decision, checks, explainer.isSwitched(decision));
  drawCulprit(bench);
  for (const Hazard &hazard : decision.hazards) {
    ImGui::PushID(&hazard);
    card(theme.refused, [&] {
      remark(icon::warning, phrase("Hazard: {0}", hazardName(hazard.kind)),
             theme.refused);
      paragraph(describe(hazard));
      locationLink(bench, "hazard location", hazard.location);
    });
    ImGui::PopID();
  }
  drawCallFields(bench, decision);
  drawCheckList(bench, checks);
  drawCostAccount(bench, decision);
}

void drawOtherStep(Workbench &bench) {
  const Step &step = bench.trace().step(bench.cursor());
  auto [look, title] = headlineOf(bench.trace(), bench.cursor());
  drawTitle(look, title);
  paragraph(sentenceOf(bench, bench.cursor()));
  drawCulprit(bench);
  llvm::ArrayRef<FunctionId> functions = step.function;
  if (step.kind == StepKind::Scc)
    functions = bench.trace().members(bench.cursor());
  field("in", [&] {
    for (FunctionId function : functions.take_front(membersListed))
      functionLink(bench, phrase("member {0}", function), function);
    if (functions.size() > membersListed)
      label(phrase("and {0:N} more", functions.size() - membersListed),
            {theme.dim});
  });
  drawSizes(bench);
  drawSourceLine(bench, bench.sourceLocation());
}

} // namespace

void drawDecisionPanel(Workbench &bench, Commands &commands, Rect area) {
  Rect header = cutHeader(area);
  commandTool(commands, "Next check", toolSlot(header), icon::stepInto);
  const Decision *decision = bench.decision();
  if (const Command &flip = commands["Flip this call"]; flip.enabled()) {
    llvm::StringRef text = decision->inlined() ? "Keep call" : "Force call";
    ButtonStyle style{icon::flip};
    header.cutRight(px(2));
    if (button("flip", controlIn(header.cutRight(buttonWidth(text, style))),
               text, style))
      commands.invoke(flip);
    tooltip(phrase("Overrides {0} at this call, and replays (F)",
                   decision->advice ? "the advice" : "profitability"));
  }
  header.cutLeft(px(7));
  drawLeft(header, decision ? "Decision" : "Step", {theme.text, Font::Strong});
  if (bench.cursor() == none)
    return emptyState("decision", area, icon::info,
                      "The reasons for each step appear here.");

  // They would give away the answer to a lesson's question.
  bool hasRemedies = decision && !bench.currentCheck &&
                     !(bench.lesson && bench.lesson->holdsBack());
  // However long the account of a refusal is, its fix stays in sight.
  ImGuiStorage &memory = *ImGui::GetStateStorage();
  ImGuiID accountHeight = ImGui::GetID("account height");
  float fixHeight = std::min(px(170), area.height() / 3);
  bool pinsRemedies =
      hasRemedies && !bench.presenting && !decision->inlined() &&
      memory.GetFloat(accountHeight) > area.height() - fixHeight;
  if (pinsRemedies) {
    Region region("remedies", area.cutBottom(fixHeight), RegionKind::Form);
    area.cutBottom(px(2));
    ImGui::SetCursorPosY(0);
    drawRemedies(bench, *decision);
  }
  Region region("decision", area, RegionKind::Form);
  if (decision)
    drawDecision(bench, *decision);
  else
    drawOtherStep(bench);
  memory.SetFloat(accountHeight, ImGui::GetCursorPosY());
  if (hasRemedies && !pinsRemedies)
    drawRemedies(bench, *decision);
}

} // namespace inlinescope
