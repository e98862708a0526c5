// The graph, the IR and the report as files.

#include "core/export/GraphExport.h"
#include "core/export/IrExport.h"
#include "core/export/Report.h"
#include "tests/browse/Programs.h"
#include "tests/support/RunOf.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tools.h"

#include "llvm/Support/MemoryBuffer.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Means something in DOT, in XML, in a script and in the report's template.
const std::string awkward =
    programs::replaced(programs::mixed, "@safe",
                       R"(@"</script><b>\22\\N&lt;&x;<?data?>{0}é\0A\FF")");

std::string graphOf(const RunRef &run, GraphFormat format,
                    const GraphPicture &picture = {}) {
  return llvm::cantFail(exportGraph(run->trace, picture, format));
}

size_t nodesIn(llvm::StringRef dot) { return dot.count("symbol="); }

TEST(Graph, ShowsTheCallsAsTheyAreAfterTheStep) {
  RunRef run = runOf(programs::mixed);
  EXPECT_THAT(graphOf(run, GraphFormat::Dot, {run->trace.decisionSteps()[0]}),
              AllOf(HasSubstr(R"(inlined ×1\nnot yet met ×2)"),
                    Not(HasSubstr("multi-block"))));
  EXPECT_THAT(graphOf(run, GraphFormat::Dot),
              AllOf(HasSubstr(R"(inlined ×2\nregion-hook ×1)"),
                    HasSubstr("multi-block"), HasSubstr("At the end")));
}

TEST(Graph, OfALargeModuleShowsAPartAndSaysSo) {
  RunRef run = runOf(programs::fan(100));
  for (StepIndex step : {run->trace.decisionSteps()[0], none}) {
    std::string dot = graphOf(run, GraphFormat::Dot, {step});
    EXPECT_THAT(dot, AllOf(HasSubstr("of 102 functions"), HasSubstr("ext")));
    EXPECT_LT(nodesIn(dot), 20U);
  }
}

TEST(Graph, NamesStayText) {
  RunRef run = runOf(awkward);
  EXPECT_THAT(
      graphOf(run, GraphFormat::Svg),
      HasSubstr(R"(>&lt;/script&gt;&lt;b&gt;&quot;\N&amp;lt;&amp;x;&lt;?data?)"
                R"(&gt;{0}é\0A\FF</text>)"));
  EXPECT_THAT(graphOf(run, GraphFormat::Png), StartsWith("\x89PNG"));
}

TEST(Graph, OfAnEmptyModuleIsDrawn) {
  EXPECT_THAT(graphOf(runOf(""), GraphFormat::Svg), HasSubstr("</svg>"));
}

TEST(Report, HasEveryDecisionAndNamesStayText) {
  RunRef run = runOf(awkward);
  std::string report = llvm::cantFail(exportReport(*run, "<i>&.mlir"));
  llvm::StringRef page = report;
  EXPECT_EQ(page.count("</script>"), 2U);
  EXPECT_EQ(page.count("<b>\""), 0U);
  EXPECT_EQ(page.count("<?"), 0U);
  EXPECT_THAT(report, HasSubstr("<h1>Inlining in &lt;i&gt;&amp;.mlir</h1>"));
  EXPECT_THAT(report, Not(HasSubstr("src=")));

  llvm::json::Value data = llvm::cantFail(llvm::json::parse(
      page.split("application/json\">").second.split("</script>").first));
  EXPECT_EQ(data.getAsObject()->getArray("rows")->size(),
            run->trace.decisionSteps().size());
  EXPECT_TRUE(llvm::is_contained(
      *data.getAsObject()->getArray("texts"),
      llvm::json::Value(R"(</script><b>"\N&lt;&x;<?data?>{0}é\0A\FF)")));
}

TEST(Report, OfAFailedRunSaysHowItFailed) {
  RunRef run =
      runOf(programs::mixed, {.multiBlock = true, .defaultPipeline = ""});
  EXPECT_THAT(llvm::cantFail(exportReport(*run, "a.mlir")),
              AllOf(HasSubstr("did not finish (invalid-ir at step"),
                    HasSubstr("--multi-block")));
}

TEST(Ir, IsPrintedAsItIsAfterTheStep) {
  RunRef run = runOf(programs::mixed);
  Replayer replayer(enginePath, {"test.mlir", programs::mixed});
  auto callsAfter = [&](StepIndex step, FunctionId function) {
    return llvm::StringRef(
               llvm::cantFail(exportIr(replayer, run, step, function)))
        .count("call @twice");
  };
  StepIndex first = run->trace.decisionSteps()[0];
  EXPECT_EQ(callsAfter(first - 1, none), 3U);
  EXPECT_EQ(callsAfter(first, functionNamed(run->trace, "main")), 2U);
  EXPECT_EQ(callsAfter(none, none), 1U);
}

class CommandLine : public testing::Test {
protected:
  void SetUp() override { Scratch::write(input, programs::mixed); }

  /// Returns the exit status, and leaves all that was printed in `printed`.
  int run(const std::string &command, Words words) {
    words.insert(words.begin(), {command, input});
    Exit exit = inlinescope(words);
    printed = exit.out + exit.err;
    return exit.status;
  }

  Scratch scratch;
  std::string input = scratch.path("in put.mlir");
  std::string printed;
};

TEST_F(CommandLine, WritesEachFormat) {
  for (auto [command, name, part] :
       {std::tuple("graph", "g.svg", "<svg"),
        std::tuple("graph", "g.PNG", "PNG"),
        std::tuple("graph", "g.dot", "digraph"),
        std::tuple("report", "r.html", "<!DOCTYPE html>"),
        std::tuple("ir", "m.mlir", "module {")}) {
    EXPECT_EQ(run(command, {"-o", scratch.path(name)}), 0) << printed;
    auto file = llvm::MemoryBuffer::getFile(scratch.path(name));
    EXPECT_TRUE(file && (*file)->getBuffer().contains(part)) << name;
  }
}

TEST_F(CommandLine, ChoosesAStepAndAFunction) {
  EXPECT_EQ(run("ir", {"--at", "main#1", "--function", "main"}), 0);
  EXPECT_THAT(printed, StartsWith("func.func @main"));
  EXPECT_EQ(llvm::StringRef(printed).count("call @twice"), 2U);
  EXPECT_EQ(run("graph", {"--step", "0", "--function", "safe"}), 0);
  EXPECT_THAT(printed, HasSubstr("After step 0"));

  Scratch::write(input, programs::fan(100));
  EXPECT_EQ(run("graph", {"--whole"}), 0);
  EXPECT_EQ(nodesIn(printed), 102U);
  EXPECT_EQ(run("ir", {"--function", "leaf0"}), 1);
  EXPECT_THAT(printed, HasSubstr("leaf0 is gone"));
}

TEST_F(CommandLine, RefusesWhatItCannotDo) {
  EXPECT_EQ(run("graph", {"-o", scratch.path("g.pdf")}), 1);
  EXPECT_THAT(printed, HasSubstr(".svg, .png or .dot"));
  EXPECT_EQ(run("ir", {"--step", "999"}), 1);
  EXPECT_THAT(printed, HasSubstr("numbered from 0"));
  EXPECT_EQ(run("ir", {"--function", "nobody"}), 1);
  EXPECT_THAT(printed, HasSubstr("no function nobody"));
  EXPECT_EQ(run("report", {"-o", input}), 1);
  EXPECT_EQ(Scratch::read(input), programs::mixed);
}

} // namespace
} // namespace inlinescope
