#include "ui/dialogs/FileActions.h"

#include "core/session/StockCommand.h"
#include "core/trace/Wording.h"
#include "ui/widgets/Menus.h"

#include "llvm/Support/Path.h"

namespace inlinescope {

void FileActions::leaveInput(std::function<void()> action) {
  if (bench.document.hasUnsavedEdits())
    leaving = std::move(action);
  else
    bench.later(std::move(action));
}

void FileActions::open(const std::string &path) {
  leaveInput([this, path] { bench.open(path); });
}

void FileActions::chooseAndOpen() {
  const std::vector<std::string> &recent = bench.preferences.recentFiles;
  chooser.show({"Open IR, source, a session or a lesson", false,
                recent.empty() ? "" : recent.front(),
                [this](const std::string &path) {
                  open(path);
                  return llvm::Error::success();
                }});
}

void FileActions::paste() {
  const char *clipboard = ImGui::GetClipboardText();
  leaveInput([this, text = std::string(clipboard ? clipboard : "")] {
    bench.document.openText(text);
  });
}

void FileActions::saveInput(const std::function<void()> &then) {
  if (bench.document.path().empty())
    return saveInputAs(then);
  bench.later([this, then, path = bench.document.path()] {
    if (bench.report(bench.document.save(path)))
      return;
    bench.announce("Saved " + path);
    if (then)
      then();
  });
}

void FileActions::saveInputAs(const std::function<void()> &then) {
  chooser.show({"Save the input", true, bench.document.input().name,
                [this, then](const std::string &path) -> llvm::Error {
                  if (llvm::Error error = bench.document.save(path))
                    return error;
                  bench.preferences.addRecentFile(path);
                  bench.announce("Saved " + path);
                  if (then)
                    bench.later(then);
                  return llvm::Error::success();
                }});
}

void FileActions::saveSession() {
  llvm::SmallString<128> proposed(bench.document.title());
  llvm::sys::path::replace_extension(proposed, "inlinescope");
  chooser.show({"Save the session", true, proposed.str().str(),
                [this](const std::string &path) -> llvm::Error {
                  if (llvm::Error error = bench.session.save(path))
                    return error;
                  bench.preferences.addRecentFile(path);
                  bench.announce("Saved " + path);
                  return llvm::Error::success();
                }});
}

void FileActions::quit() {
  leaveInput([this] { quitting = true; });
}

void FileActions::drawQuestion() {
  paragraph(phrase("Your edits to {0} have not been saved.",
                   bench.document.input().name),
            {theme.dim});
  if (button("save edits", "Save", {.primary = true}))
    saveInput(std::exchange(leaving, nullptr));
  ImGui::SameLine();
  if (button("discard edits", "Discard"))
    bench.later(std::exchange(leaving, nullptr));
  ImGui::SameLine();
  if (button("keep editing", "Cancel"))
    leaving = nullptr;
}

void FileActions::drawDialogs() {
  exporter.poll();
  chooser.draw();
  if (compiler.draw(bench))
    leaveInput([this] {
      bench.document.compile(compiler.source, splitWords(compiler.flags));
    });
  if (dialog("unsaved edits", leaving && !chooser.isOpen(), "Save your edits?",
             px(440), [&] { drawQuestion(); }))
    leaving = nullptr;
}

} // namespace inlinescope
