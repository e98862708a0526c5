#include "ui/panels/StartScreen.h"

#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace inlinescope {

static void drawFileRow(FileActions &files, llvm::StringRef glyph,
                        llvm::StringRef name, llvm::StringRef detail,
                        const std::string &path) {
  ImGui::PushID(path.c_str());
  Row line = row(name, false, px(44));
  ImGui::PopID();
  if (textWidth(detail, Font::Small) > line.cells.width() - px(30))
    tooltip(detail);
  drawIcon(line.cells, glyph, theme.accent);
  line.cells = line.cells.inset(px(4), px(4));
  Rect top = line.cells.cutTop(px(19));
  drawLeft(top, name, {theme.text, Font::Strong, true});
  drawLeft(line.cells, detail, {theme.dim, Font::Small});
  if (line.clicked)
    files.open(path);
}

static void drawWelcome(Workbench &bench, FileActions &files,
                        const Rect &area) {
  Region region("welcome", area, RegionKind::Form);
  label("InlineScope", {theme.text, Font::Title});
  paragraph("Step through MLIR's or LLVM's inliner, see why each call was or "
            "was not inlined, change a callback and replay.",
            {theme.dim});
  allot({0, px(4)});
  if (button("open", "Open a file", {icon::open, true}))
    files.chooseAndOpen();
  ImGui::SameLine();
  if (button("paste", "Paste IR", {icon::paste}))
    files.paste();
  if (bench.document.exists()) {
    ImGui::SameLine();
    bench.showsStart = !button("return", "Back", {icon::back});
  }
  label("Or drop a file on this window.", {theme.faint, Font::Small});
  allot({0, px(8)});
  heading("Recent files");
  if (bench.preferences.recentFiles.empty())
    paragraph("The files that you open will be listed here.", {theme.faint});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const std::string &path : bench.preferences.recentFiles)
    drawFileRow(files, icon::recent, llvm::sys::path::filename(path),
                llvm::sys::path::parent_path(path), path);
  ImGui::PopStyleVar();
}

static void drawShelf(FileActions &files, const char *title,
                      llvm::StringRef glyph, llvm::ArrayRef<Sample> entries,
                      const Rect &area) {
  Region region(title, area, RegionKind::Form);
  heading(title);
  if (entries.empty())
    label("None were found.", {theme.faint});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const Sample &entry : entries)
    drawFileRow(files, glyph, entry.name, entry.description, entry.path);
  ImGui::PopStyleVar();
}

StartScreen::StartScreen(const WindowOptions &options)
    : lessons(listLessons(options.lessonsDirectory)),
      samples(listSamples(options.samplesDirectory)) {
  llvm::append_range(lessons, listLessons(userLessonsDirectory()));
}

void StartScreen::draw(Workbench &bench, FileActions &files, Rect area) const {
  fill(area, theme.panel);
  area = Rect::around(area.centre(), {px(1400), px(600)})
             .within(area.inset(px(20), px(16)));
  area.min = {std::floor(area.min.x), std::floor(area.min.y)};
  float width = area.width();
  drawWelcome(bench, files, area.cutLeft(std::floor(width * 0.27F)));
  area.cutLeft(px(16));
  drawShelf(files, "lessons", icon::lesson, lessons,
            area.cutLeft(std::floor(width * 0.32F)));
  drawShelf(files, "samples", icon::file, samples, area);
}

} // namespace inlinescope
