#include "ui/panels/StartScreen.h"

#include "ui/widgets/Panes.h"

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

void drawStartScreen(Workbench &bench, FileActions &files,
                     llvm::ArrayRef<Sample> samples, Rect area) {
  fill(area, theme.panel);
  area = Rect::around(area.centre(), {px(1040), px(680)})
             .within(area.inset(px(24), px(16)));
  area.min = {std::floor(area.min.x), std::floor(area.min.y)};
  {
    Region region("welcome", area.cutLeft(std::floor(area.width() * 0.4F)),
                  RegionKind::Form);
    label("InlineScope", {theme.text, Font::Title});
    paragraph("Step through MLIR's inliner, see why each call was or was not "
              "inlined, "
              "change a callback and replay.",
              {theme.dim});
    allot({0, px(4)});
    if (button("open", "Open a file", {icon::open, true}))
      files.chooseAndOpen();
    ImGui::SameLine();
    if (button("paste", "Paste IR", {icon::paste}))
      files.paste();
    label("Or drop a file on this window.", {theme.faint, Font::Small});
    allot({0, px(8)});
    heading("Recent files");
    if (bench.preferences.recentFiles.empty())
      label("The files that you open will be listed here.", {theme.faint});
    for (const std::string &path : bench.preferences.recentFiles)
      drawFileRow(files, icon::recent, llvm::sys::path::filename(path),
                  llvm::sys::path::parent_path(path), path);
  }
  area.cutLeft(px(32));
  Region region("samples", area, RegionKind::Form);
  heading("Samples");
  if (samples.empty())
    label("No samples were found.", {theme.faint});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const Sample &sample : samples)
    drawFileRow(files, icon::file, sample.name, sample.description,
                sample.path);
  ImGui::PopStyleVar();
}

} // namespace inlinescope
