#include "ui/panels/SettingControls.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Wording.h"
#include "ui/widgets/Controls.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// `settings` without one occurrence of a flag.
Settings without(const Settings &settings, const SettingInfo &removed,
                 llvm::StringRef removedValue) {
  Settings rest;
  for (const SettingInfo &setting : allSettings())
    for (const std::string &value : setting.values(settings))
      if (&setting != &removed || value != removedValue)
        llvm::cantFail(setting.parse(rest, value));
  return rest;
}

llvm::StringRef nameOf(const SettingInfo &setting) {
  return setting.flag.ltrim('-');
}

void explain(const SettingInfo &setting) {
  tooltip([&] {
    paragraph(phrase("{0} {1}", setting.flag, setting.valueName),
              {theme.text, Font::Mono});
    paragraph(setting.help, {theme.dim});
  });
}

} // namespace

std::string valueOf(const SettingInfo &setting, const Settings &settings) {
  std::vector<std::string> values = setting.values(settings);
  return values.empty() ? "default" : values.front();
}

llvm::StringRef SettingControls::problemOf(Workbench &bench,
                                           const SettingInfo &setting) {
  const Problem *refusal = bench.session.refusal();
  const std::string &own = drafts[setting.flag].problem;
  if (own.empty() && refusal && refusal->flag == setting.flag)
    return refusal->message;
  return own;
}

bool SettingControls::submit(Workbench &bench, const SettingInfo &setting,
                             llvm::StringRef value) {
  Settings settings = bench.session.settings();
  std::string &problem = drafts[setting.flag].problem;
  problem = llvm::toString(setting.parse(settings, value));
  if (problem.empty())
    bench.apply(settings);
  return problem.empty();
}

void SettingControls::drawField(Workbench &bench, const SettingInfo &setting,
                                const Rect &area, llvm::StringRef hint) {
  Draft &draft = drafts[setting.flag];
  std::string value = valueOf(setting, bench.session.settings());
  std::string stock = valueOf(setting, {});
  if (setting.values({}).empty())
    hint = stock;
  // Text that was refused stays in the field, to be corrected.
  const Problem *refusal = bench.session.refusal();
  if (draft.source != value && !(refusal && refusal->flag == setting.flag))
    draft = {!hint.empty() && value == stock ? "" : value, "", value};
  FieldResult field =
      textField(setting.flag, area, draft.text,
                {.hint = hint.empty() ? "none" : hint,
                 .invalid = !problemOf(bench, setting).empty()});
  explain(setting);
  if (field.committed)
    submit(bench, setting,
           !hint.empty() && draft.text.empty() ? stock : draft.text);
}

void SettingControls::drawProblem(Workbench &bench,
                                  const SettingInfo &setting) {
  paragraph(problemOf(bench, setting), {theme.failure, Font::Small});
}

void SettingControls::draw(Workbench &bench, const SettingInfo &setting) {
  const Settings &settings = bench.session.settings();
  bool isChanged = setting.values(settings) != setting.values({});
  if (setting.valueName.empty()) {
    if (toggle(setting.flag, nameOf(setting), isChanged)) {
      if (isChanged)
        bench.apply(without(settings, setting, ""));
      else
        submit(bench, setting, "");
    }
    explain(setting);
  } else {
    Rect line = allot({0, theme.controlHeight});
    bool isNumber = setting.valueName.size() <= 2;
    Rect name = line.cutLeft(isNumber ? line.width() - px(72) : px(112));
    name.cutRight(px(2));
    drawLeft(name, nameOf(setting), {isChanged ? theme.changed : theme.text});
    drawField(bench, setting, line);
  }
  drawProblem(bench, setting);
}

void SettingControls::drawRules(Workbench &bench, const SettingInfo &setting) {
  const Settings &settings = bench.session.settings();
  for (const std::string &rule : setting.values(settings)) {
    Rect line = allot({0, theme.rowHeight});
    fill(line, faded(theme.changed, 0.12F), theme.rounding);
    if (tool("remove " + rule, line.cutRight(px(24)), icon::no,
             "Remove " + rule))
      bench.apply(without(settings, setting, rule));
    line.cutLeft(px(7));
    drawLeft(line, withDisplayNames(rule), {theme.changed, Font::Body, true});
  }
  Draft &draft = drafts[setting.flag];
  FieldResult field =
      textField(setting.flag, allot({0, theme.controlHeight}), draft.text,
                {.hint = setting.valueName, .invalid = !draft.problem.empty()});
  explain(setting);
  if (field.edited)
    draft.problem.clear();
  if (field.entered && !draft.text.empty() &&
      submit(bench, setting, draft.text))
    draft.text.clear();
  drawProblem(bench, setting);
}

} // namespace inlinescope
