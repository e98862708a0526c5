#include "ui/dialogs/FileDialog.h"

#include "ui/platform/Keys.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace inlinescope {

namespace fs = llvm::sys::fs;

/// Relative to `folder`, or to the working folder where that is empty.
static std::string resolve(llvm::StringRef folder, llvm::StringRef name) {
  llvm::SmallString<128> path;
  fs::expand_tilde(name, path);
  if (!folder.empty())
    llvm::sys::path::make_absolute(folder, path);
  if (!fs::make_absolute(path))
    llvm::sys::path::remove_dots(path, true);
  return path.str().str();
}

void FileDialog::show(Request next) {
  request = std::move(next);
  name = request->saves ? llvm::sys::path::filename(request->path) : "";
  folder.clear();
  enter(llvm::sys::path::parent_path(request->path));
}

void FileDialog::enter(llvm::StringRef path) {
  folder = resolve(folder, path);
  shown = {};
  typed = problem = replacing = "";
  focusName = true;
  listing.request([path = folder]() -> Listing {
    llvm::Expected<std::vector<FolderEntry>> entries = listFolder(path);
    if (!entries)
      return {{}, llvm::toString(entries.takeError())};
    return {std::move(*entries)};
  });
}

void FileDialog::accept() {
  std::string path = resolve(folder, name);
  focusName = true;
  if (fs::is_directory(path)) {
    name.clear();
    return enter(path);
  }
  if (!request->saves && !fs::exists(path)) {
    problem = "There is no file " + path;
    return;
  }
  if (request->saves && fs::exists(path) &&
      std::exchange(replacing, path) != path) {
    problem = "That file exists. Confirm again to replace it.";
    return;
  }
  Request current = *std::exchange(request, std::nullopt);
  if (llvm::Error error = current.choose(path)) {
    problem = llvm::toString(std::move(error));
    request = std::move(current);
  }
}

void FileDialog::drawEntries() {
  float height =
      std::clamp(ImGui::GetIO().DisplaySize.y - px(280), px(60), px(330));
  Region region("file list", allot({0, height}), RegionKind::List,
                theme.canvas);
  std::vector<const FolderEntry *> entries;
  for (const FolderEntry &entry : shown.entries)
    if (llvm::StringRef(entry.name).contains_insensitive(typed))
      entries.push_back(&entry);
  std::optional<FolderEntry> chosen;
  visibleRows(entries.size(), [&](size_t index) {
    const FolderEntry &entry = *entries[index];
    Row line = row(entry.name, entry.name == name);
    drawIcon(line.cells, entry.isFolder ? icon::folder : icon::file,
             entry.isFolder ? theme.accent : theme.dim);
    drawLeft(line.cells, entry.name, {.isName = true});
    if (line.clicked)
      chosen = entry;
  });
  if (!chosen)
    return;
  if (chosen->isFolder) {
    if (!request->saves)
      name.clear();
    enter(chosen->path);
  } else if (std::exchange(name, chosen->name) == chosen->name) {
    accept();
  }
}

void FileDialog::drawContents() {
  bool saves = request->saves;
  Rect bar = allot({0, theme.controlHeight});
  if (tool("parent folder", bar.cutLeft(px(26)), icon::up, "The folder above"))
    enter("..");
  bar.cutLeft(theme.gap);
  drawLeft(bar, folder, {theme.dim, Font::Body, true});
  drawEntries();

  FieldResult field =
      textField("file name", allot({0, theme.controlHeight}), name,
                {.hint = "A name or a path",
                 .takeFocus = std::exchange(focusName, false),
                 .selectAll = true});
  if (field.edited) {
    typed = saves || llvm::StringRef(name).contains('/') ? "" : name;
    problem = replacing = "";
  }
  paragraph(problem.empty() ? shown.error : problem, {theme.failure});
  llvm::StringRef verb = !saves              ? "Open"
                         : replacing.empty() ? "Save"
                                             : "Replace";
  bool confirmed =
      button("confirm", verb, {.primary = true, .enabled = !name.empty()});
  // Enter counts even before the field has the keyboard.
  confirmed |= takeKey({GLFW_KEY_ENTER}) && !name.empty();
  if (request && (confirmed || field.entered))
    accept();
  ImGui::SameLine();
  if (button("cancel dialog", "Cancel"))
    request.reset();
}

void FileDialog::draw() {
  if (std::optional<Listing> finished = listing.take())
    shown = std::move(*finished);
  if (dialog("file dialog", isOpen(), request ? request->title : "", px(620),
             [&] { drawContents(); }))
    request.reset();
}

} // namespace inlinescope
