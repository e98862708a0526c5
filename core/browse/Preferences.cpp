#include "core/browse/Preferences.h"

#include "core/session/AtomicWrite.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace inlinescope {

static constexpr size_t recentFilesKept = 10;

template <typename Self, typename Visit>
static void visitFields(Self &preferences, Visit visit) {
  visit("lightTheme", preferences.lightTheme);
  visit("sideBySide", preferences.sideBySide);
  visit("zoom", preferences.zoom);
  visit("width", preferences.width);
  visit("height", preferences.height);
  visit("leftShare", preferences.leftShare);
  visit("centreShare", preferences.centreShare);
  visit("listShare", preferences.listShare);
  visit("graphShare", preferences.graphShare);
  visit("callerShare", preferences.callerShare);
  visit("lessonWidthShare", preferences.lessonWidthShare);
  visit("lessonShare", preferences.lessonShare);
  visit("recentFiles", preferences.recentFiles);
}

static bool fromJSON(const llvm::json::Value &value, Preferences &preferences,
                     llvm::json::Path path) {
  llvm::json::ObjectMapper object(value, path);
  bool valid = static_cast<bool>(object);
  visitFields(preferences, [&](llvm::StringLiteral key, auto &field) {
    valid = valid && object.mapOptional(key, field);
  });
  preferences.zoom = std::clamp(preferences.zoom, Preferences::leastZoom,
                                Preferences::mostZoom);
  return valid;
}

void Preferences::addRecentFile(llvm::StringRef path) {
  llvm::SmallString<128> absolute;
  if (llvm::sys::fs::real_path(path, absolute) || !llvm::json::isUTF8(absolute))
    return;
  std::erase(recentFiles, absolute.str());
  recentFiles.emplace(recentFiles.begin(), absolute.str());
  recentFiles.resize(std::min(recentFiles.size(), recentFilesKept));
}

std::string Preferences::defaultPath() {
  llvm::SmallString<128> path;
  if (!llvm::sys::path::user_config_directory(path))
    return "";
  // An empty or relative XDG_CONFIG_HOME counts as unset.
  if (llvm::sys::path::is_relative(path) &&
      llvm::sys::path::home_directory(path))
    llvm::sys::path::append(path, ".config");
  llvm::sys::path::append(path, "inlinescope", "window.json");
  return path.str().str();
}

llvm::Expected<Preferences> Preferences::load(llvm::StringRef path) {
  if (!llvm::sys::fs::exists(path))
    return Preferences();
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return llvm::createFileError(path, file.getError());
  auto preferences = llvm::json::parse<Preferences>((*file)->getBuffer());
  if (!preferences)
    return llvm::createFileError(path, preferences.takeError());
  return preferences;
}

llvm::Error Preferences::save(llvm::StringRef path) const {
  llvm::StringRef folder = llvm::sys::path::parent_path(path);
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    return llvm::createFileError(folder, error);
  llvm::json::Object object;
  visitFields(*this, [&](llvm::StringLiteral key, const auto &field) {
    object[key] = field;
  });
  return writeAtomically(
      path,
      llvm::formatv("{0:2}\n", llvm::json::Value(std::move(object))).str());
}

} // namespace inlinescope
