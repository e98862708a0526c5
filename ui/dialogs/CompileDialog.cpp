#include "ui/dialogs/CompileDialog.h"

#include "ui/widgets/Menus.h"

namespace inlinescope {

std::string CompileDialog::sourceOf(const Workbench &bench) {
  if (bench.compileError())
    return bench.session.latestSource();
  return bench.document.isCompiled() ? bench.document.origin() : "";
}

void CompileDialog::show(const Workbench &bench) {
  source = sourceOf(bench);
  flags = shellLine(bench.session.tools().compileFlags);
  isOpen = focusFlags = true;
}

bool CompileDialog::drawContents(Workbench &bench) {
  label(source, {theme.dim, Font::Body, true});
  FieldResult field =
      textField("compile flags", allot({0, theme.controlHeight}), flags,
                {.hint = "Flags to add, such as -Iinclude -DNDEBUG",
                 .takeFocus = std::exchange(focusFlags, false),
                 .selectAll = true});
  bool confirmed =
      button("compile", "Compile", {.primary = true}) || field.entered;
  ImGui::SameLine();
  isOpen = !button("cancel dialog", "Cancel") && !confirmed;

  const Problem *error = bench.compileError();
  std::string text =
      error ? error->rendered : shellLine(bench.document.input().command);
  ImGui::SameLine();
  if (button("copy output", error ? "Copy the errors" : "Copy the command",
             {icon::copy}))
    copyToClipboard(text);
  paragraph(text, {theme.dim, Font::Mono});
  return confirmed;
}

bool CompileDialog::draw(Workbench &bench) {
  bool confirmed = false;
  if (dialog("compile dialog", isOpen, "Compile with other flags", px(820),
             [&] { confirmed = drawContents(bench); }))
    isOpen = false;
  return confirmed;
}

} // namespace inlinescope
