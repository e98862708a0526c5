// Documents, preferences, sources and work on other threads.

#include "core/browse/EditedInput.h"
#include "core/browse/Folder.h"
#include "core/browse/Preferences.h"
#include "core/browse/SourceFiles.h"
#include "tests/browse/Programs.h"
#include "tests/support/RunOf.h"
#include "tests/support/Scratch.h"

#include <gmock/gmock.h>
#include <semaphore>

namespace inlinescope {
namespace {

using testing::HasSubstr;

class Files : public testing::Test {
protected:
  void await(llvm::function_ref<bool()> condition) {
    while (!condition())
      if (!woken.try_acquire_for(std::chrono::minutes(1)))
        throw std::runtime_error("nothing woke the test");
  }

  void awaitEvent(EditedInput &document, EditedInput::Event event) {
    await([&] {
      session.poll();
      return document.poll() == event;
    });
  }

  Scratch scratch;
  std::counting_semaphore<> woken{0};
  Wake wake = [this] { woken.release(); };
  Session session{enginePath, wake};
};

TEST_F(Files, OnlyTheNewestRequestIsAnswered) {
  Background<int> work(wake);
  std::binary_semaphore started(0);
  std::binary_semaphore gate(0);
  work.request([&] { return started.release(), gate.acquire(), 1; });
  started.acquire();
  work.request([] { return 2; });
  gate.release();
  std::optional<int> result;
  await([&] { return (result = work.take()).has_value(); });
  EXPECT_EQ(result, 2);
  EXPECT_FALSE(work.pending());
}

TEST_F(Files, EditsOutliveAChangeOnDiskAndAFailedSave) {
  std::string path = scratch.path("a.mlir");
  scratch.write(path, programs::fan(1));
  EditedInput document(session, wake);
  document.open(path);
  awaitEvent(document, EditedInput::Event::Opened);
  document.edit(programs::fan(2));
  scratch.write(path, programs::fan(3));
  awaitEvent(document, EditedInput::Event::ChangedOnDisk);
  EXPECT_TRUE(document.conflictsWithDisk());
  EXPECT_THAT(llvm::toString(document.save(scratch.path("no/such.mlir"))),
              HasSubstr("such.mlir"));
  EXPECT_TRUE(document.hasUnsavedEdits());
  EXPECT_EQ(document.input().contents, programs::fan(2));

  document.revert();
  EXPECT_FALSE(document.hasUnsavedEdits());
  EXPECT_EQ(document.input().contents, programs::fan(3));
}

TEST_F(Files, SourcesAreFoundBesideTheInputAndDevicesAreNotRead) {
  scratch.write(scratch.path("k.f90"), "program k\n");
  Input input{scratch.path("k.fir"), ""};
  SourceFiles sources(wake);
  const SourceFile *file = nullptr;
  await([&] { return (file = sources.find(Name("k.f90"), input)) != nullptr; });
  EXPECT_EQ(file->page->rows.front().text(), "program k");
  await([&] {
    return (file = sources.find(Name("/dev/zero"), input)) != nullptr;
  });
  EXPECT_THAT(file->error, HasSubstr("not a file"));
}

TEST_F(Files, PreferencesComeBackAsTheyWereSaved) {
  Preferences preferences{.lightTheme = true, .zoom = 1.5, .leftShare = 0.25};
  for (const char *name : {"a", "b", "a"}) {
    scratch.write(scratch.path(name), "");
    preferences.addRecentFile(scratch.path(name));
  }
  EXPECT_THAT(
      preferences.recentFiles,
      testing::ElementsAre(testing::EndsWith("/a"), testing::EndsWith("/b")));
  std::string path = scratch.path("new/window.json");
  EXPECT_EQ(llvm::cantFail(Preferences::load(path)), Preferences());
  llvm::cantFail(preferences.save(path));
  EXPECT_EQ(llvm::cantFail(Preferences::load(path)), preferences);
  scratch.write(path, R"({"zoom": "big"})");
  EXPECT_THAT(llvm::toString(Preferences::load(path).takeError()),
              HasSubstr("zoom"));
}

TEST_F(Files, SamplesAreDescribedByTheirFirstComment) {
  scratch.write(scratch.path("one.mlir"), "// First.\n// Second.\n");
  scratch.write(scratch.path("notes.txt"), "");
  std::vector<Sample> samples = listSamples(scratch.path(""));
  ASSERT_EQ(samples.size(), 1U);
  EXPECT_EQ(samples[0].name, "one");
  EXPECT_EQ(samples[0].description, "First.");
}

} // namespace
} // namespace inlinescope
