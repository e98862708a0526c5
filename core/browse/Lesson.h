// A lesson, as its text file gives it. docs/lessons.md has the format.

#pragma once

#include "core/browse/Claim.h"

namespace inlinescope {

/// The part of the window that a lesson speaks of.
enum class Spotlight : uint8_t {
  None,
  Timeline,
  Overview,
  Steps,
  Callbacks,
  Graph,
  Compare,
  Input,
  Caller,
  Callee,
  Costs,
  Source,
  Decision
};

/// A state of the session, and what the lesson says about it.
struct Exhibit {
  Settings settings;
  StepName step;
  Spotlight spotlight = Spotlight::None;
  std::vector<std::string> paragraphs;
  std::vector<Claim> claims;
};

struct LessonPage {
  std::string title;
  Exhibit opening;
  /// Empty where the page asks for no prediction.
  std::string question;
  std::vector<std::string> choices;
  size_t rightChoice = 0;
  /// The options that lead from `opening` to `outcome`. Without any, the
  /// outcome is another step of the same run.
  std::string experiment;
  std::optional<Exhibit> outcome;
};

struct Lesson {
  static constexpr llvm::StringLiteral extension = ".lesson";

  std::string path;
  std::string title;
  std::string summary;
  /// The path of the file that the lesson opens.
  std::string input;
  /// At least one.
  std::vector<LessonPage> pages;

  /// The error names the file and the line.
  static llvm::Expected<Lesson> parse(llvm::StringRef path,
                                      llvm::StringRef text);
  static llvm::Expected<Lesson> read(llvm::StringRef path);
};

} // namespace inlinescope
