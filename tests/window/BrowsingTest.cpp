// The call graph, the overview and the IR.

#include "tests/browse/Programs.h"
#include "tests/window/WindowTest.h"

namespace inlinescope {
namespace {

using Graph = WindowTest;
using Overview = WindowTest;
using Ir = WindowTest;

TEST_F(Graph, NodesStayAcrossStepsAndWhatIfs) {
  start(programs::mixed);
  ImVec2 place = areaOf("node twice").centre();
  press("f");
  press("End");
  EXPECT_EQ(length(areaOf("node twice").centre() - place), 0);
}

TEST_F(Graph, AnimatesAnInliningAndFadesAMovedCallee) {
  start(programs::fan(2));
  stepTo("leaf1#1");
  EXPECT_FALSE(find("faded"));
  // Not by a key: waiting for the window to settle could outlast it.
  bench().seek(bench().trace().decisionSteps()[2]);
  AWAIT(find("inlining"));
  AWAIT(!find("inlining"));
  EXPECT_TRUE(areaOf("node leaf0").contains(areaOf("faded").centre()));
}

TEST_F(Graph, OutlinesACycle) {
  start(programs::cycle + "func.func @outside() { return }",
        {.profitability = "never"});
  for (const char *member : {"node f0", "node f1", "node f2"})
    EXPECT_TRUE(areaOf("cycle").contains(areaOf(member).centre()));
  EXPECT_FALSE(areaOf("cycle").contains(areaOf("node outside").centre()));
}

TEST_F(Graph, PansZoomsAndFits) {
  start(programs::mixed);
  Rect fitted = areaOf("node main");
  clickAt(fitted.centre(), 4, 8);
  EXPECT_GT(areaOf("node main").width(), fitted.width() * 2);
  ImVec2 zoomed = areaOf("node main").centre();
  drag(zoomed, zoomed + ImVec2(60, 20));
  EXPECT_NEAR(areaOf("node main").centre().x, zoomed.x + 60, 2);
  click("minimap");
  EXPECT_GT(length(areaOf("node main").centre() - zoomed - ImVec2(60, 20)), 5);
  click("fit");
  EXPECT_NEAR(length(areaOf("node main").min - fitted.min), 0, 1);
  EXPECT_FALSE(find("minimap"));
}

TEST_F(Graph, NodesAndEdgesLeadToFunctionsAndSteps) {
  start(programs::mixed);
  hover("node safe");
  AWAIT(shows("tooltip", "private, 4 ops"));
  click("node safe");
  AWAIT(shows("function", "cf.cond_br"));
  click("edge main safe");
  EXPECT_EQ(site(), "main#3");
  choose("node log", "Break on calls to it", 3);
  press("F5");
  EXPECT_EQ(site(), "main#5");
}

TEST_F(Graph, ALargeGraphShowsANeighbourhoodThatUnfolds) {
  start(programs::fan(100));
  auto nodes = [] {
    return std::ranges::count_if(landmarks(), [](const Landmark &landmark) {
      return landmark.name.starts_with("node ");
    });
  };
  AWAIT(shows("", "of 102 functions") && nodes() > 0);
  auto before = nodes();
  EXPECT_LT(before, 20);
  click("unfold ext");
  AWAIT(nodes() == before + 12);
}

TEST_F(Overview, OneClickLeadsToTheCommonestReasonAnExampleAndItsSource) {
  std::string source = scratch.path("app.cpp");
  scratch.write(source, "void f() {\n  external(42);\n}\n");
  std::string text =
      programs::replaced(programs::fan(70), "call @ext() : () -> ()",
                         "call @ext() : () -> () loc(\"app.cpp\":2:3)");
  start(programs::replaced(text, "@ext", "@_ZN3lib8externalIiEEvT_"));
  EXPECT_TRUE(shows("overview", "Most often, the callee has no body"));
  click("overview: declaration");
  EXPECT_TRUE(shows("overview", "lib::external"));
  AWAIT(shows("decision", "external(42);"));
  click("source line");
  AWAIT(shows("source", "void f() {"));
  hover("callee");
  AWAIT(shows("tooltip", "_ZN3lib8externalIiEEvT_"));
}

TEST_F(Overview, SaysAtOnceWhyNothingWasInlined) {
  start(programs::mixed, {.profitability = "never"});
  EXPECT_TRUE(shows("overview", "Nothing was inlined"));
  EXPECT_TRUE(shows("overview", "the profitability callback said no"));
}

TEST_F(Overview, SortsAndSearches) {
  start(programs::mixed, {.profitability = "never"});
  auto top = [&](const char *reason) {
    return areaOf(std::string("overview: ") + reason).min.y;
  };
  EXPECT_LT(top("unprofitable"), top("declaration"));
  click("Calls");
  EXPECT_GT(top("unprofitable"), top("declaration"));
  press("ctrl+f");
  type("saf");
  EXPECT_TRUE(shows("overview", "multi-block"));
  EXPECT_FALSE(shows("overview", "unprofitable"));
}

TEST_F(Overview, TheStepListFiltersAndTheArrowKeysFollowIt) {
  start(programs::mixed);
  choose("filter", "Inlined");
  EXPECT_FALSE(shows("steps", "region-hook"));
  press("Down");
  EXPECT_EQ(site(), "main#4");
  enter("search", "nothing-like-it");
  EXPECT_TRUE(shows("steps", "No step matches"));
}

TEST_F(Ir, ShowsADiffUnifiedOrSideBySide) {
  start(programs::mixed);
  AWAIT(shows("caller", "call @twice") && shows("caller", "arith.muli"));
  press("d");
  EXPECT_FALSE(shows("caller", "arith.muli"));
  EXPECT_TRUE(shows("caller after", "arith.muli"));
}

TEST_F(Ir, SymbolsValuesAndInlinedOpsLeadSomewhere) {
  start(programs::mixed);
  stepTo("main#2");
  clickAt(placeOf("caller", "func.call @twice", "@twice"));
  AWAIT(shows("function", "@twice"));

  clickAt(placeOf("caller", "arith.muli", "%0"));
  EXPECT_GE(std::ranges::count(landmarks(), "mention", &Landmark::name), 3);

  clickAt(placeOf("caller", "arith.muli", "arith"), 3);
  EXPECT_TRUE(shows("menu", "Written at my input.mlir:3:8"));
  EXPECT_TRUE(shows("menu", "inlined at my input.mlir:15:8"));
  click("Go to the step that brought it");
  EXPECT_EQ(site(), "main#1");
}

TEST_F(Ir, SelectsCopiesAndFinds) {
  start(programs::fan(60));
  stepTo("leaf0#1");
  drag(placeOf("caller", "call @ext", "call"),
       placeOf("caller", "call @ext", "("));
  press("ctrl+c");
  EXPECT_EQ(clipboard(), "call @ext");

  click("Compare");
  click("Final IR");
  clickAt(placeOf("final IR", "module", "module"));
  EXPECT_FALSE(shows("final IR", "return"));
  press("ctrl+f");
  type("return");
  AWAIT(shows("final IR", "return") && shows("", "1 of 1"));
}

} // namespace
} // namespace inlinescope
