#include "core/browse/SourceFiles.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace inlinescope {
namespace {

constexpr size_t filesKept = 64;

std::string withoutTabs(llvm::StringRef text) {
  constexpr size_t tabWidth = 8;
  std::string result;
  size_t lineStart = 0;
  for (char c : text) {
    if (c == '\t')
      result.append(tabWidth - (result.size() - lineStart) % tabWidth, ' ');
    else
      result += c;
    if (c == '\n')
      lineStart = result.size();
  }
  return result;
}

SourceFile sourceOf(const Input &input) {
  if (input.isBytecode())
    return {nullptr, input.name + " is bytecode, which has no lines"};
  Language language = languageOfFile(input.name);
  PageRef written = makePage(input.contents, language);
  if (!llvm::StringRef(input.contents).contains('\t'))
    return {written, "", written};
  return {makePage(withoutTabs(input.contents), language), "", written};
}

SourceFile readSource(llvm::StringRef file, llvm::StringRef inputName) {
  llvm::SmallString<128> path(file);
  llvm::SmallString<128> folder(inputName);
  // Clang drops the folders that a file shares with its working folder.
  if (llvm::sys::path::is_relative(file) &&
      !llvm::sys::fs::make_absolute(folder))
    while (!llvm::sys::fs::exists(path) &&
           llvm::sys::path::has_parent_path(folder)) {
      llvm::sys::path::remove_filename(folder);
      path = folder;
      llvm::sys::path::append(path, file);
    }
  // A location can name anything, and reading a pipe or device may never end.
  if (path == "-" || !llvm::sys::fs::is_regular_file(path))
    return {nullptr, (file + " is not a file on this machine").str()};
  llvm::Expected<Input> source = Input::read(path);
  if (!source)
    return {nullptr, llvm::toString(source.takeError())};
  return sourceOf(*source);
}

} // namespace

const SourceFile *SourceFiles::find(Name file, const Input &input) {
  if (std::optional<SourceFile> finished = work.take()) {
    if (files.size() >= filesKept)
      files.clear();
    files[reading.view()] = std::move(*finished);
  }
  if (auto known = files.find(file.view()); known != files.end())
    return &known->second;
  // Two panes may want two files, so a read is never superseded.
  if (work.pending())
    return nullptr;
  reading = file;
  if (file.view() == input.name)
    work.request([input] { return sourceOf(input); });
  else
    work.request(
        [file, name = input.name] { return readSource(file.view(), name); });
  return nullptr;
}

void SourceFiles::clear() {
  work.cancel();
  files.clear();
}

} // namespace inlinescope
