#include "ui/panels/HookTable.h"

#include "core/trace/Wording.h"
#include "ui/widgets/Menus.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// From the right, as they are cut.
constexpr Reason hooks[] = {Reason::OpHook, Reason::RegionHook,
                            Reason::CallHook};

constexpr std::pair<HookAnswer, llvm::StringLiteral> answers[] = {
    {HookAnswer::Stock, "the dialect answers"},
    {HookAnswer::Allow, "always yes; unsafe"},
    {HookAnswer::Refuse, "always no"},
    {HookAnswer::MoveOnly, "no when wouldBeCloned"}};

float cellWidth() { return px(47); }

/// A short note for the table, and a sentence for its tooltip.
std::pair<llvm::StringRef, llvm::StringRef> wordingOf(DialectSupport support) {
  switch (support) {
  case DialectSupport::Interface:
    return {"", "It has an inliner interface."};
  case DialectSupport::NoInterface:
    return {"no interface",
            "It has no inliner interface, so each hook says no. Allowing a "
            "hook grants it one."};
  case DialectSupport::Unknown:
    return {"unknown", "The engine does not know it, so a stub without an "
                       "interface stands in."};
  case DialectSupport::NotLoaded:
    break;
  }
  return {"not loaded",
          "Its ops are unregistered, so no hook can be asked about them."};
}

/// Leaves no rule that says what would hold without it.
Settings withAnswer(Settings settings, const HookRule &rule) {
  llvm::erase_if(settings.hooks, [&](const HookRule &old) {
    return old.target == rule.target && (!rule.hook || old.hook == rule.hook);
  });
  if (llvm::any_of(hooks, [&](Reason hook) {
        return rule.hook.value_or(hook) == hook &&
               settings.hookAnswer(hook, rule.target) != rule.answer;
      }))
    settings.set(rule);
  return settings;
}

void drawAnswers(Workbench &bench, Name target, std::optional<Reason> hook) {
  const Settings &settings = bench.session.settings();
  for (auto [answer, help] : answers) {
    Settings next = withAnswer(settings, {target.str(), hook, answer});
    bool holds = hook && settings.hookAnswer(*hook, target.view()) == answer;
    if (menuItem(phrase(hook ? "{0}" : "{0} all three", hookAnswerName(answer)),
                 {hook ? llvm::StringRef(help) : "", holds}))
      bench.apply(next);
  }
}

} // namespace

void HookTable::drawCells(Workbench &bench, Name target, Rect &line) const {
  for (Reason hook : hooks) {
    Rect cell = line.cutRight(cellWidth()).inset(px(1), px(1));
    std::string id = phrase("{0} {1}", target.view(), info(hook).check);
    HookAnswer answer =
        bench.session.settings().hookAnswer(hook, target.view());
    uint32_t refusals = bench.digest().hooks.refusals(target, hook);
    Interaction state = interact(id, cell);
    tooltip([&] {
      paragraph(phrase("{0}: {1}", id, hookAnswerName(answer)),
                {theme.text, Font::Strong});
      paragraph(
          phrase("It said no {0} in this run.", counted(refusals, "time")),
          {theme.dim});
    });
    bool switched = answer != HookAnswer::Stock;
    Color ink = switched   ? theme.changed
                : refusals ? theme.refused
                           : theme.faint;
    fill(cell,
         switched || refusals ? faded(ink, 0.18F) : faded(theme.control, 0.6F),
         px(3));
    if (state.hovered)
      outline(cell, theme.accent, px(3));
    std::string face = hookAnswerName(answer).split('-').first.str();
    if (!switched && refusals)
      face = refusals < 1000 ? phrase("{0} no", refusals)
                             : phrase("{0}k no", refusals / 1000);
    drawCentred(cell, face, {ink, Font::Small});
    popupMenu(
        id, state.clicked,
        [&] {
          drawAnswers(bench, target, hook);
          ImGui::Separator();
          drawAnswers(bench, target, std::nullopt);
        },
        &cell);
  }
}

void HookTable::drawDialect(Workbench &bench, const DialectUse &dialect) {
  llvm::StringRef name = dialect.name.view();
  auto [note, help] = wordingOf(dialect.support);
  Rect line = allot({0, theme.rowHeight});
  drawCells(bench, dialect.name, line);
  if (interact(phrase("dialect {0}", name), line).clicked &&
      !expanded.erase(name))
    expanded.insert(name);
  tooltip(phrase("{0}: {1} Click to list its ops.", name, help));
  drawIcon(line, expanded.contains(name) ? icon::expanded : icon::collapsed,
           theme.dim);
  drawLeft(line, name);
  if (textWidth(note, Font::Small) > line.width())
    note = icon::ban;
  drawLeft(line, note, {theme.refused, Font::Small});
  if (!expanded.contains(name))
    return;
  for (Name op : dialect.ops) {
    line = allot({0, theme.rowHeight});
    if (!ImGui::IsItemVisible())
      continue;
    drawCells(bench, op, line);
    line.cutLeft(px(28));
    drawLeft(line, op.view().split('.').second, {theme.dim, Font::Body, true});
  }
}

void HookTable::draw(Workbench &bench) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.gap, 0});
  Rect header = allot({0, px(18)});
  for (Reason hook : hooks)
    drawCentred(header.cutRight(cellWidth()), info(hook).check.split(' ').first,
                {theme.dim, Font::Small});
  drawLeft(header, "dialect", {theme.dim, Font::Small});
  for (const DialectUse &dialect : bench.trace().outline().dialects)
    drawDialect(bench, dialect);
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
}

} // namespace inlinescope
