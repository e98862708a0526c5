// Popup menus, drop-down lists and modal dialogs.

#pragma once

#include "ui/widgets/Controls.h"

namespace inlinescope {

using Contents = llvm::function_ref<void()>;

struct MenuStyle {
  /// Dimmed, at the right: a shortcut or a few words of help.
  llvm::StringRef note;
  bool checked = false;
  bool enabled = true;
};

/// Its label is also its id. Choosing it closes the menu.
bool menuItem(llvm::StringRef text, const MenuStyle &style = {});

/// `title` must be a literal.
void barMenu(const char *title, Contents items);
/// Opens under the pointer if `open`, or else under `anchor` where given.
void popupMenu(llvm::StringRef id, bool open, Contents items,
               const Rect *anchor = nullptr);
/// Whether the last item was clicked with the right button.
bool wantsContextMenu();
void dropDown(llvm::StringRef id, const Rect &area, llvm::StringRef current,
              Contents items, Color color = theme.text);

/// A modal dialog, shown in the frames in which this is called with `open`.
/// Returns whether the user dismissed it with Esc.
bool dialog(const char *id, bool open, llvm::StringRef title, float width,
            Contents contents);
/// Whether a menu or dialog has the keyboard.
bool anyPopupIsOpen();

} // namespace inlinescope
