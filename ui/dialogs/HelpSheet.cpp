#include "ui/dialogs/HelpSheet.h"

#include "ui/widgets/Menus.h"

namespace inlinescope {

static void drawShortcuts(llvm::ArrayRef<Command> commands) {
  struct Line {
    llvm::StringRef text;
    /// Empty for a heading.
    std::string keys;
  };
  std::vector<Line> lines;
  llvm::StringRef menu;
  for (const Command &command : commands) {
    if (std::exchange(menu, command.menu) != command.menu)
      lines.push_back({menu});
    if (command.shortcut.key)
      lines.push_back({command.label, command.shortcut.label()});
  }
  constexpr size_t columns = 3;
  size_t rows = (lines.size() + columns - 1) / columns + 1;
  Rect sheet = allot({0, rows * theme.rowHeight});
  float columnWidth = sheet.width() / columns;
  Rect column;
  for (const Line &line : lines) {
    // A heading does not end a column.
    if (column.height() < theme.rowHeight * (line.keys.empty() ? 3 : 1))
      column = sheet.cutLeft(columnWidth).inset(px(10), 0);
    Rect cells = column.cutTop(theme.rowHeight);
    drawRight(cells, line.keys, {theme.accent, Font::Small});
    drawLeft(cells, line.text,
             line.keys.empty() ? TextStyle{theme.text, Font::Strong}
                               : TextStyle{theme.dim});
  }
}

void drawHelpSheet(Commands &commands) {
  if (dialog("help", commands.showsHelp, "Shortcuts", px(900), [&] {
        drawShortcuts(commands.all());
        paragraph("Graph: drag to pan, turn the wheel to zoom, click a "
                  "function to see its IR, "
                  "double-click it to go to its steps. IR: click a symbol to "
                  "go to it, a value to "
                  "see its uses, a line number to see where the op came from; "
                  "after a click, "
                  "Ctrl+F finds in that pane. A right click opens a menu.",
                  {theme.dim});
        commands.showsHelp = !button("close help", "Close", {.primary = true});
      }))
    commands.showsHelp = false;
}

} // namespace inlinescope
