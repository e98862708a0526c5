// Public MLIR files against `mlir-opt`. They are not ours to ship, so
// INLINESCOPE_CORPUS names their folder. Its manifest.tsv has a header, then a
// row for each file: the path, the flags or "-", and what `mlir-opt` makes of
// it.

#include "core/session/ImpactStudy.h"
#include "tests/fidelity/PassOptions.h"
#include "tests/support/Scratch.h"
#include "tests/support/SliceCheck.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

constexpr size_t shards = 8;

struct Entry {
  std::string path;
  Words flags;
  std::string status;

  Words command(std::string first) const {
    Words words{std::move(first), path};
    llvm::append_range(words, flags);
    return words;
  }
};

class Corpus : public testing::TestWithParam<size_t> {
protected:
  void SetUp() override {
    const char *folder = std::getenv("INLINESCOPE_CORPUS");
    if (!folder || !*folder)
      GTEST_SKIP() << "INLINESCOPE_CORPUS is not set";
    std::string root = std::string(folder) + "/";
    llvm::Expected<Input> manifest = Input::read(root + "manifest.tsv");
    ASSERT_TRUE(bool(manifest)) << toString(manifest.takeError());
    llvm::SmallVector<llvm::StringRef> rows;
    llvm::SplitString(manifest->contents, rows, "\n");
    for (size_t i = 1 + GetParam(); i < rows.size(); i += shards) {
      auto [path, rest] = rows[i].split('\t');
      auto [flags, status] = rest.split('\t');
      Entry &entry =
          entries.emplace_back(root + path.str(), Words(), status.trim().str());
      for (llvm::StringRef flag : llvm::split(flags, ' '))
        if (flag != "-")
          entry.flags.push_back(flag.str());
    }
    ASSERT_FALSE(entries.empty());
  }

  std::vector<Entry> entries;
};

/// The final IR of all chunks.
std::string runChunks(Replayer &replayer, Settings settings) {
  std::string text;
  for (uint32_t chunk = 1, chunks = 1; chunk <= chunks; ++chunk) {
    settings.chunk = chunk;
    RunRef run = Recording(replayer, settings, {.printResult = true}).wait();
    EXPECT_TRUE(run->finished()) << run->outcome.problem.message;
    expectAllExplained(*run);
    chunks = run->chunks;
    text += (chunk == 1 ? "" : "// -----\n") + run->output;
  }
  return text;
}

void expectSameAsMlirOpt(const Entry &entry) {
  Replayer replayer(enginePath, llvm::cantFail(Input::read(entry.path)));
  for (const PassOptions &options : passOptions) {
    SCOPED_TRACE(options.theirs);
    Exit expected = llvmTool("mlir-opt", entry.command(options.theirs));
    ASSERT_EQ(expected.status, 0) << expected.err;
    Settings settings = settingsOf(options.ours, settingsOf(entry.flags));
    expectSameText(runChunks(replayer, settings), expected.out);
    if (options.ours.empty())
      expectSameText(inlinescope(entry.command("run")).out, expected.out);
  }
}

void expectBlame(const Entry &entry) {
  Exit exit = inlinescope(entry.command("explain"));
  if (entry.status == "parse-error") {
    EXPECT_EQ(exit.status, 1);
    EXPECT_THAT(exit.err, testing::ContainsRegex("mlir:[0-9]+:[0-9]+: error"));
    return;
  }
  if (llvm::is_contained(entry.flags, "--allow-unregistered-dialect")) {
    // What the stock inliner does there is undefined, and stubs avoid it.
    EXPECT_THAT(exit.status, testing::AnyOf(0, 2));
    EXPECT_EQ(inlinescope({"explain", entry.path}).status, 0);
    return;
  }
  EXPECT_EQ(exit.status, 2);
  if (entry.status != "crash")
    EXPECT_THAT(exit.err, testing::HasSubstr("error: invalid-ir"));
  else if (afterUseOfErasedOp == Status::Crashed)
    EXPECT_THAT(exit.err, testing::HasSubstr("error: crashed"));
  EXPECT_THAT(exit.err, testing::HasSubstr("the culprit is step"));
}

TEST_P(Corpus, EndsAsInMlirOpt) {
  for (const Entry &entry : entries) {
    SCOPED_TRACE(entry.path);
    if (entry.status == "ok")
      expectSameAsMlirOpt(entry);
    else
      expectBlame(entry);
  }
}

TEST_P(Corpus, SlicesEqualTheWholeModule) {
  int splices = 0;
  for (const Entry &entry : entries) {
    if (entry.status != "ok")
      continue;
    SCOPED_TRACE(entry.path);
    SliceCheck check(llvm::cantFail(Input::read(entry.path)));
    Settings settings = settingsOf(entry.flags);
    for (uint32_t chunks = 1; ++settings.chunk <= chunks;) {
      RunRef stock = check.whatIf(settings);
      chunks = stock->chunks;
      for (SiteId site : costliestSites(stock->trace, 3))
        check.flipAndLook(stock, site);
    }
    splices += check.splices;
  }
  RecordProperty("splices", splices);
  EXPECT_GT(splices, 0);
}

INSTANTIATE_TEST_SUITE_P(, Corpus, testing::Range<size_t>(0, shards));

} // namespace
} // namespace inlinescope
