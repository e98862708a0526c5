#include "core/browse/Lesson.h"

#include "core/browse/TextLines.h"
#include "core/session/Input.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

/// By `Spotlight`.
constexpr StringRef spotlightNames[] = {
    "none",  "timeline", "overview", "steps", "callbacks", "graph",   "compare",
    "input", "caller",   "callee",   "costs", "source",    "decision"};

constexpr StringRef fieldNames[] = {"with",  "go",  "show",
                                    "check", "ask", "try"};

llvm::Error addOptions(Settings &settings, StringRef options) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(options, saver, words);
  return parseArguments(std::vector<std::string>(words.begin(), words.end()),
                        settings)
      .moveInto(settings);
}

/// The word before the colon in a line such as "go: main#1"; empty for prose.
StringRef keyOf(StringRef line) {
  StringRef key = line.take_while(llvm::isLower);
  return line.substr(key.size()).starts_with(":") &&
                 line.substr(key.size() + 1, 1).trim().empty()
             ? key
             : "";
}

class LessonReader {
public:
  explicit LessonReader(StringRef path) : lesson{path.str()} {}

  llvm::Error read(StringRef line) {
    bool continues = std::exchange(inParagraph, false);
    if (line.empty() || line.starts_with("//"))
      return llvm::Error::success();
    if (line.consume_front("==")) {
      llvm::Error error = endPage();
      lesson.pages.push_back({line.trim().str()});
      rightChoices = 0;
      return error;
    }
    StringRef key = keyOf(line);
    StringRef value = line.substr(key.size() + 1).trim();
    if (lesson.pages.empty())
      return readHeader(key, value);
    // Wrapping can put a word and its colon at the start of a line of prose.
    if (llvm::is_contained(fieldNames, key) || (!key.empty() && !continues))
      return readField(key, value);
    if (!page().question.empty() && !page().outcome)
      return readChoice(line);
    if (continues)
      exhibit().paragraphs.back() += (" " + line).str();
    else
      exhibit().paragraphs.push_back(line.str());
    inParagraph = true;
    return llvm::Error::success();
  }

  llvm::Error end() {
    if (lesson.title.empty() || lesson.input.empty() || lesson.pages.empty())
      return userError("a lesson needs 'title:', 'input:' and a page that "
                       "starts with '== Title'");
    return endPage();
  }

  Lesson lesson;

private:
  LessonPage &page() { return lesson.pages.back(); }
  Exhibit &exhibit() {
    return page().outcome ? *page().outcome : page().opening;
  }

  llvm::Error readHeader(StringRef key, StringRef value) {
    if (key == "title") {
      lesson.title = value;
    } else if (key == "summary") {
      lesson.summary = value;
    } else if (key == "input") {
      llvm::SmallString<128> path(value);
      llvm::sys::path::make_absolute(llvm::sys::path::parent_path(lesson.path),
                                     path);
      lesson.input = path.str();
    } else {
      return userError("before the first page, only 'title:', 'summary:' and "
                       "'input:' can stand");
    }
    return llvm::Error::success();
  }

  llvm::Error readField(StringRef key, StringRef value) {
    if (key == "go")
      return StepName::parse(value).moveInto(exhibit().step);
    if (key == "check")
      return Claim::parse(value).moveInto(exhibit().claims.emplace_back());
    if (key == "show") {
      const StringRef *name = llvm::find(spotlightNames, value);
      if (name == std::end(spotlightNames))
        return userError("'{0}' is not one of {1}", value,
                         llvm::join(llvm::ArrayRef(spotlightNames), ", "));
      exhibit().spotlight = static_cast<Spotlight>(name - spotlightNames);
      return llvm::Error::success();
    }
    if (!llvm::is_contained(fieldNames, key))
      return userError("'{0}:' is not one of {1}", key,
                       llvm::join(llvm::ArrayRef(fieldNames), ", "));
    if (page().outcome)
      return userError("'{0}:' cannot follow 'try:' on a page", key);
    if (key == "ask") {
      page().question = value;
      return llvm::Error::success();
    }
    if (key == "try") {
      const Exhibit &opening = page().opening;
      page().experiment = value;
      page().outcome = {opening.settings, opening.step, opening.spotlight};
    }
    return addOptions(exhibit().settings, value);
  }

  llvm::Error readChoice(StringRef line) {
    if (line.consume_front("+ ")) {
      page().rightChoice = page().choices.size();
      ++rightChoices;
    } else if (!line.consume_front("- ")) {
      return userError("after 'ask:' come choices that start with '- ' or "
                       "'+ ', and then 'try:'");
    }
    page().choices.push_back(line.str());
    return llvm::Error::success();
  }

  llvm::Error endPage() {
    if (lesson.pages.empty() || page().question.empty() ||
        (rightChoices == 1 && page().outcome))
      return llvm::Error::success();
    return userError("the question of '{0}' needs one right choice, marked "
                     "'+', and a 'try:' that shows the answer",
                     page().title);
  }

  bool inParagraph = false;
  size_t rightChoices = 0;
};

} // namespace

llvm::Expected<Lesson> Lesson::parse(StringRef path, StringRef text) {
  LessonReader reader(path);
  for (auto [index, line] : llvm::enumerate(splitLines(text)))
    if (llvm::Error error = reader.read(line.trim()))
      return userError("{0}:{1}: {2}", path, index + 1,
                       toString(std::move(error)));
  if (llvm::Error error = reader.end())
    return userError("{0}: {1}", path, toString(std::move(error)));
  return std::move(reader.lesson);
}

llvm::Expected<Lesson> Lesson::read(StringRef path) {
  llvm::Expected<Input> file = Input::read(path);
  if (!file)
    return file.takeError();
  return parse(path, file->contents);
}

} // namespace inlinescope
