#include "core/browse/EditedInput.h"

#include "core/session/AtomicWrite.h"

#include "llvm/Support/FileSystem.h"

namespace inlinescope {

EditedInput::EditedInput(Session &session, Wake wake)
    : session(session), wake(std::move(wake)) {}

void EditedInput::open(std::string path, const Settings &settings) {
  session.open(path, settings);
  arriving = {std::move(path), std::nullopt, settings};
}

void EditedInput::openText(std::string text) {
  bool isLlvmIr = looksLikeLlvmIr(text);
  arriving = {"",
              Input{isLlvmIr ? "untitled.ll" : "untitled.mlir", std::move(text),
                    isLlvmIr},
              {}};
  session.open(*arriving->pasted);
}

void EditedInput::compile(std::string source, std::vector<std::string> flags) {
  bool isOpen = isCompiled() && source == originPath;
  session.recompile(std::move(flags), source);
  arriving = {.path = std::move(source), .isRecompiled = isOpen};
}

void EditedInput::cancel() {
  arriving.reset();
  session.cancel();
}

bool EditedInput::adopt(Arrival arrival) {
  const Problem *refusal = session.refusal();
  bool isFile = llvm::sys::fs::is_regular_file(arrival.path);
  std::optional<Input> input = std::move(arrival.pasted);
  if (!refusal && session.input())
    input = *session.input();
  else if (!refusal || session.input() || !refusal->location.known() ||
           !session.latestSource().empty())
    return false;
  else if (isFile)
    input = llvm::expectedToOptional(Input::read(arrival.path));
  if (!input)
    return false;

  draft = std::move(*input);
  // With no input to run, the session just holds them for the first replay.
  if (refusal)
    session.apply(arrival.settings);
  originPath = isFile ? arrival.path : "";
  // The input inside a saved session has another name than the session's file.
  follow(originPath == draft.name ? originPath : "");
  unreplayed = false;
  ++revisions;
  return true;
}

void EditedInput::adoptRecompiled() {
  if (session.refusal())
    return;
  draft = *session.input();
  savedText = draft.contents;
  unsaved = unreplayed = conflict = false;
  ++revisions;
}

void EditedInput::follow(std::string path) {
  filePath = std::move(path);
  savedText = draft.contents;
  sourceText.reset();
  unsaved = conflict = false;
  const std::string &watched = isCompiled() ? originPath : filePath;
  watcher =
      watched.empty() ? nullptr : std::make_unique<FileWatcher>(watched, wake);
}

EditedInput::Event EditedInput::takeChange(const std::string &onDisk) {
  if (isCompiled()) {
    if (std::exchange(sourceText, onDisk).value_or(onDisk) == onDisk)
      return Event::None;
    conflict = unsaved;
  } else {
    if (std::exchange(savedText, onDisk) == onDisk)
      return Event::None;
    conflict = unsaved && savedText != draft.contents;
  }
  if (!conflict)
    revert();
  return Event::ChangedOnDisk;
}

EditedInput::Event EditedInput::poll() {
  if (!arriving) {
    std::optional<std::string> onDisk =
        watcher ? watcher->take() : std::nullopt;
    return onDisk ? takeChange(*onDisk) : Event::None;
  }
  if (session.opening())
    return Event::None;
  Arrival arrival = *std::exchange(arriving, {});
  if (!arrival.isRecompiled)
    return adopt(std::move(arrival)) ? Event::Opened : Event::None;
  adoptRecompiled();
  return Event::None;
}

void EditedInput::edit(std::string text) {
  draft.contents = std::move(text);
  unsaved = draft.contents != savedText;
  conflict &= unsaved;
  unreplayed = true;
  ++revisions;
}

void EditedInput::replay() {
  // A reload would take the place of the file that is being opened.
  if (arriving)
    return;
  unreplayed = false;
  if (session.input())
    session.reload(draft);
  else
    session.open(draft, Settings(session.settings()));
}

void EditedInput::revert() {
  if (isCompiled())
    return compile(originPath, session.tools().compileFlags);
  edit(savedText);
  replay();
}

llvm::Error EditedInput::save(const std::string &path) {
  if (llvm::Error error = refuseToOverwrite(path, draft.source))
    return error;
  if (llvm::Error error = writeAtomically(path, draft.contents))
    return error;
  // The IR is now a file of its own.
  draft.source.clear();
  draft.command.clear();
  follow(path);
  if (draft.name != path) {
    draft.name = originPath = path;
    replay();
  }
  return llvm::Error::success();
}

} // namespace inlinescope
