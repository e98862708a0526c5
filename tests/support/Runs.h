// Makes real runs, and spells them so that a test can compare them.

#pragma once

#include "core/session/Recording.h"
#include "tests/support/RunOf.h"
#include "tests/support/Tools.h"

namespace inlinescope {

/// How a run ends in which the inliner uses an op that it has erased. ASan
/// holds freed memory back, so there the inliner survives.
inline constexpr Status afterUseOfErasedOp =
    INLINESCOPE_SANITIZED ? Status::InvalidIr : Status::Crashed;

/// The path of a file in tests/inputs, named without its ".mlir".
std::string inputPath(llvm::StringRef name);
Input inputNamed(llvm::StringRef name);

/// From command-line words, which must be valid.
Settings settingsOf(const Words &words, const Settings &base = {});

/// With its final IR, from an engine that has run nothing else.
RunRef freshRun(Input input, const Settings &settings = {});
/// Likewise, of a file in tests/inputs.
RunRef runInput(llvm::StringRef name, const Words &options = {});

/// The step of the last decision on a site. Throws where there is none.
StepIndex stepOf(const Run &run, llvm::StringRef site);
const Decision &decisionOn(const Run &run, llvm::StringRef site);

/// One "main#2 region-hook acc.serial" for each decision: the site, the reason
/// and any op at fault.
Words verdicts(const Run &run);
/// Likewise, for each site's last decision only.
Words lastVerdicts(const Run &run);
/// One "region-hook failed acc" for each check of a site's last decision: the
/// check, its state and any dialect.
Words checksOn(const Run &run, llvm::StringRef site,
               const Blockers *blockers = nullptr);

/// Asks until the session has the answer.
template <typename Ask>
auto await(Session &session, Ask ask) {
  auto answer = ask();
  for (int tries = 0; !answer && tries < 10; ++tries) {
    session.waitUntilIdle();
    answer = ask();
  }
  return answer;
}

/// Names a parameterised test after its parameter's `input`.
inline constexpr auto inputAsTestName = [](const auto &test) {
  std::string name = test.param.input;
  std::ranges::replace(name, '-', '_');
  return name;
};

/// Expects that no decision is unexplained, that the engine never lost track of
/// the inliner, and that each call in the result was refused.
void expectAllExplained(const Run &run);

/// Expects that the two agree in every step and in how they ended.
void expectSameRun(const Run &actual, const Run &expected);
/// Like EXPECT_EQ, but shows only the first line that differs.
void expectSameText(llvm::StringRef actual, llvm::StringRef expected);

} // namespace inlinescope
