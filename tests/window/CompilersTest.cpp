// Source files, FIR and LLVM's inliner.

#include "core/session/Compilation.h"
#include "tests/window/WindowTest.h"

namespace inlinescope {
namespace {

using testing::HasSubstr;

using Source = WindowTest;

const std::string needsFactor =
    R"(static int scale(int x) { return x * FACTOR; }
int run(int x) {
	return scale(x);
}
)";

TEST_F(Source, AsksForFlagsShowsTheCommandAndFollowsTheFile) {
  inputPath = scratch.path("my app.c");
  start(needsFactor, {.inliner = "mlir"});
  EXPECT_TRUE(shows("refusal", "undeclared identifier 'FACTOR'"));
  click("Flags…");
  type("-DFACTOR=3\n");
  AWAIT(shows("compiled", "-DFACTOR=3") &&
        shows("decision", "return scale(x);"));
  click("source line");
  AWAIT(shows("source", "        return scale(x);"));

  press("f");
  scratch.write(inputPath, "int first(void) { return 1; }\n" + needsFactor);
  AWAIT(bench().trace().outline().functions.size() == 3);
  settle();
  EXPECT_EQ(site(), "run#1");
  EXPECT_FALSE(bench().decision()->inlined());
  EXPECT_THAT(bench().document.input().contents, HasSubstr("@first"));
  press("ctrl+shift+c");
  EXPECT_THAT(clipboard(), HasSubstr("my app.c' --compile-flags=-DFACTOR=3"));
}

TEST_F(Source, FortranOffersInlineAll) {
  if (!llvm::sys::fs::can_execute(llvmProgram("flang")))
    GTEST_SKIP() << "flang is not installed";
  start();
  click("samples: early-return.f90");
  click("Turn it on");
  EXPECT_TRUE(bench().run().settings.inlineAll);
  EXPECT_FALSE(find("Turn it on"));
}

} // namespace
} // namespace inlinescope
