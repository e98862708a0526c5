// Chooses a file to open or to write.

#pragma once

#include "core/browse/Background.h"
#include "core/browse/Folder.h"

namespace inlinescope {

class FileDialog {
public:
  struct Request {
    /// A literal.
    llvm::StringRef title;
    bool saves = false;
    /// The folder to start in, and for saving the name to propose.
    std::string path;
    /// An error is shown in the dialog, which then stays open.
    std::function<llvm::Error(const std::string &path)> choose;
  };

  explicit FileDialog(Wake wake) : listing(std::move(wake)) {}

  void show(Request next);
  bool isOpen() const { return request.has_value(); }
  void draw();

private:
  struct Listing {
    std::vector<FolderEntry> entries;
    std::string error;
  };

  void enter(llvm::StringRef path);
  void accept();
  void drawEntries();
  void drawContents();

  std::optional<Request> request;
  std::string folder;
  std::string name;
  /// What the user typed, which narrows the list; a click does not.
  std::string typed;
  std::string problem;
  /// The existing file that one more confirmation overwrites.
  std::string replacing;
  bool focusName = false;
  Listing shown;
  Background<Listing> listing;
};

} // namespace inlinescope
