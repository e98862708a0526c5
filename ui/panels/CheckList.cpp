#include "ui/panels/CheckList.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

constexpr size_t objectionsListed = 8;

struct StateLook {
  Look look;
  llvm::StringRef note;
};

StateLook lookOfState(CheckState state) {
  switch (state) {
  case CheckState::Passed:
    return {{icon::yes, theme.inlined}, ""};
  case CheckState::Failed:
    return {{icon::no, theme.refused}, "refused"};
  case CheckState::WouldPass:
    return {{icon::ring, theme.faint}, "not reached, would pass"};
  case CheckState::WouldFail:
    return {{icon::ban, theme.refused}, "not reached, would refuse"};
  case CheckState::NotReached:
    break;
  }
  return {{icon::ring, theme.faint}, "not reached"};
}

void drawHead(llvm::StringRef name, llvm::StringRef dialect, CheckState state,
              bool isCurrent) {
  auto [look, note] = lookOfState(state);
  bool reached = state == CheckState::Passed || state == CheckState::Failed;
  Rect line = allot({0, px(19)});
  if (isCurrent || state == CheckState::Failed)
    fill(line.inset(-px(4), 0),
         isCurrent ? theme.selection : faded(theme.refused, 0.14F),
         theme.rounding);
  drawIcon(line, look.glyph, look.color);
  drawLeft(line, name, {reached ? theme.text : theme.dim});
  drawRight(line, note, {look.color, Font::Small});
  drawLeft(line, dialect, {theme.dim, Font::Small});
}

void drawObjections(Workbench &bench, const Check &check) {
  ImGuiStorage &memory = *ImGui::GetStateStorage();
  ImGuiID unfoldedStep = ImGui::GetID("unfolded step");
  auto step = static_cast<int>(bench.cursor());
  bool folded = memory.GetInt(unfoldedStep, -1) != step &&
                check.objections.size() > objectionsListed;
  for (const Objection &objection :
       llvm::ArrayRef(check.objections)
           .take_front(folded ? objectionsListed : SIZE_MAX)) {
    ImGui::PushID(&objection - check.objections.data());
    // The panel's first sentence already describes the observed no.
    bool isDescribed = check.state == CheckState::Failed &&
                       &objection == &check.objections.front() &&
                       !bench.currentCheck;
    if (!isDescribed)
      paragraph(describe(objection), {theme.dim, Font::Small});
    for (auto [id, op, location] :
         {std::tuple("fault location", objection.op, objection.location),
          std::tuple("cause location", objection.causeOp,
                     objection.causeLocation)}) {
      if (op.empty())
        continue;
      label(op.view(), {theme.text, Font::Small, true});
      if (location.known())
        ImGui::SameLine();
      locationLink(bench, id, location);
    }
    ImGui::PopID();
  }
  if (folded &&
      link("all objections", phrase("Show all {0:N}", check.objections.size()),
           {theme.accent, Font::Small}))
    memory.SetInt(unfoldedStep, step);
}

void drawCheck(Workbench &bench, const Check &check, bool isCurrent,
               bool showsDetail) {
  ImGui::PushID(static_cast<int>(check.check));
  drawHead(info(check.check).check, check.dialect, check.state, isCurrent);
  tooltip([&] {
    paragraph(phrase("Refuses where {0}.", info(check.check).summary));
    paragraph(check.detail, {theme.dim});
  });
  ImGui::Indent(px(19));
  if (isCurrent || showsDetail)
    paragraph(withDisplayNames(check.detail), {theme.dim, Font::Small});
  if (!check.stockAnswer.empty())
    paragraph(phrase("{0}; stock {1}",
                     check.unsafe ? "Switched, unsafe" : "Switched",
                     check.stockAnswer),
              {check.unsafe ? theme.failure : theme.changed, Font::Small});
  drawObjections(bench, check);
  ImGui::Unindent(px(19));
  ImGui::PopID();
}

/// Leaves room for the remedies below: guards with nothing to say share a line,
/// and a detail is given once, and only where it mattered.
void drawInBrief(Workbench &bench, llvm::ArrayRef<Check> checks) {
  // In a low window, they would push the check that failed out of sight.
  bool detailsPasses =
      bench.decision()->inlined() || ImGui::GetIO().DisplaySize.y >= px(700);
  llvm::StringRef said;
  while (!checks.empty()) {
    const Check &first = checks.front();
    llvm::ArrayRef<Check> plain = checks.take_while([&](const Check &check) {
      return info(check.check).stage == Stage::Guard &&
             check.state == first.state && check.objections.empty() &&
             check.stockAnswer.empty();
    });
    if (plain.size() > 1) {
      drawHead(counted(plain.size(), "driver guard"), "", first.state, false);
      tooltip([&] {
        for (const Check &check : plain)
          remark(lookOfState(check.state).look.glyph, info(check.check).check,
                 theme.text);
      });
    } else {
      bool mattered = first.state == CheckState::Failed ||
                      first.state == CheckState::WouldFail ||
                      (first.state == CheckState::Passed && detailsPasses);
      // The sentence and the gauge have given LLVM's advice.
      if (bench.decision()->advice)
        mattered = first.check == Reason::Failed;
      drawCheck(bench, first, false,
                mattered && std::exchange(said, first.detail) != first.detail);
    }
    checks = checks.drop_front(std::max<size_t>(plain.size(), 1));
  }
}

} // namespace

void drawCheckList(Workbench &bench, llvm::ArrayRef<Check> checks) {
  if (checks.empty())
    return;
  heading(bench.decision()->advice ? "Advice, then outcome"
                                   : "Checks, in order");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, px(2)});
  if (bench.currentCheck) {
    for (auto [index, check] :
         llvm::enumerate(checks.take_front(*bench.currentCheck + 1)))
      drawCheck(bench, check, index == bench.currentCheck, true);
    allot({0, px(4)});
    paragraph("I goes to the next check, Shift+I to the previous one.",
              {theme.faint, Font::Small});
  } else {
    drawInBrief(bench, checks);
  }
  ImGui::PopStyleVar();
}

} // namespace inlinescope
