// The input as the user edits it, kept in step with its file and the session.

#pragma once

#include "core/browse/FileWatcher.h"
#include "core/session/Session.h"

namespace inlinescope {

class EditedInput {
public:
  /// `session` must outlive the document.
  EditedInput(Session &session, Wake wake);

  /// Both replace the document only once the session has accepted the new
  /// input, edits and all: ask the user first. While no input has been accepted
  /// there is nothing to lose, so one with errors is taken, to be corrected.
  void open(std::string path, const Settings &settings = {});
  void openText(std::string text);
  /// Compiles a source file with other flags. For the one that is open, the
  /// switches and the position stay.
  void compile(std::string source, std::vector<std::string> flags);
  bool opening() const { return arriving.has_value(); }
  void cancel();

  enum class Event : uint8_t { None, Opened, ChangedOnDisk };
  /// Call after polling the session.
  Event poll();

  bool exists() const { return !draft.name.empty(); }
  const Input &input() const { return draft; }
  /// Where `save` writes; empty for text that came from no file of its own.
  const std::string &path() const { return filePath; }
  /// The file that was opened, which may be a saved session.
  const std::string &origin() const { return originPath; }
  /// Whether that file is source, and the input what a compiler made of it.
  bool isCompiled() const {
    return !originPath.empty() && originPath == draft.source;
  }
  /// That file, or else the input's own name.
  const std::string &title() const {
    return originPath.empty() ? draft.name : originPath;
  }
  /// Changes whenever the text does.
  uint64_t revision() const { return revisions; }

  void edit(std::string text);
  bool hasUnsavedEdits() const { return unsaved; }
  /// Whether the text has been edited since the session last got it.
  bool needsReplay() const { return unreplayed; }
  void replay();
  llvm::Error save(const std::string &path);

  /// Whether the file changed under unsaved edits, which then stay.
  bool conflictsWithDisk() const { return conflict; }
  void keepEdits() { conflict = false; }
  /// Gives up the edits for what the file holds.
  void revert();

private:
  struct Arrival {
    std::string path;
    std::optional<Input> pasted;
    Settings settings;
    bool isRecompiled = false;
  };

  bool adopt(Arrival arrival);
  void adoptRecompiled();
  void follow(std::string path);
  Event takeChange(const std::string &onDisk);

  Session &session;
  Wake wake;
  std::optional<Arrival> arriving;
  Input draft;

  std::string filePath;
  std::string originPath;
  std::string savedText;
  /// Of the source, once the watcher has reported it.
  std::optional<std::string> sourceText;
  std::unique_ptr<FileWatcher> watcher;
  uint64_t revisions = 0;
  bool unsaved = false;
  bool unreplayed = false;
  bool conflict = false;
};

} // namespace inlinescope
