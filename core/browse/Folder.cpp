#include "core/browse/Folder.h"

#include "core/browse/Language.h"
#include "core/browse/Lesson.h"
#include "core/browse/TextLines.h"
#include "core/session/Input.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace inlinescope {

llvm::Expected<std::vector<FolderEntry>> listFolder(llvm::StringRef folder) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (llvm::sys::fs::directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    llvm::StringRef name = llvm::sys::path::filename(entry->path());
    if (!name.starts_with("."))
      entries.push_back({name.str(), entry->path(),
                         llvm::sys::fs::is_directory(entry->path())});
  }
  if (error)
    return llvm::createFileError(folder, error);
  std::ranges::sort(entries, [](const FolderEntry &a, const FolderEntry &b) {
    if (a.isFolder != b.isFolder)
      return a.isFolder;
    return llvm::StringRef(a.name).compare_insensitive(b.name) < 0;
  });
  return entries;
}

static std::vector<FolderEntry> readableEntries(llvm::StringRef folder) {
  return llvm::expectedToOptional(listFolder(folder))
      .value_or(std::vector<FolderEntry>());
}

std::vector<Sample> listSamples(llvm::StringRef folder) {
  std::vector<Sample> samples;
  for (const FolderEntry &entry : readableEntries(folder)) {
    llvm::StringRef name = entry.name;
    Language language = languageOfFile(name);
    if (entry.isFolder || language == Language::Other)
      continue;
    name.consume_back(".mlir");
    std::optional<Input> input =
        llvm::expectedToOptional(Input::read(entry.path));
    if (!input)
      continue;
    Sample &sample = samples.emplace_back(Sample{name.str(), entry.path});
    for (llvm::StringRef line : splitLines(input->contents))
      if (sample.description.empty() &&
          line.consume_front(commentMark(language)))
        sample.description = line.trim();
  }
  auto tour = std::ranges::find(samples, "tour", &Sample::name);
  if (tour != samples.end())
    std::rotate(samples.begin(), tour, tour + 1);
  return samples;
}

std::vector<Sample> listLessons(llvm::StringRef folder) {
  std::vector<Sample> lessons;
  for (const FolderEntry &entry : readableEntries(folder)) {
    if (!entry.name.ends_with(Lesson::extension))
      continue;
    if (llvm::Expected<Lesson> lesson = Lesson::read(entry.path))
      lessons.push_back({lesson->title, entry.path, lesson->summary});
    else
      lessons.push_back({entry.name, entry.path, toString(lesson.takeError())});
  }
  return lessons;
}

std::string userLessonsDirectory() {
  const char *dataHome = std::getenv("XDG_DATA_HOME");
  llvm::SmallString<128> path(dataHome ? dataHome : "");
  if (llvm::sys::path::is_relative(path)) {
    if (!llvm::sys::path::home_directory(path))
      return "";
    llvm::sys::path::append(path, ".local", "share");
  }
  llvm::sys::path::append(path, "inlinescope", "lessons");
  return path.str().str();
}

} // namespace inlinescope
