// The call graph at a step, its neighbourhoods and its layout.

#include "core/graph/Neighbourhood.h"
#include "core/graph/Scene.h"
#include "tests/browse/Programs.h"
#include "tests/support/RunOf.h"

#include <gmock/gmock.h>

namespace inlinescope {
namespace {

struct Drawing {
  explicit Drawing(std::string text, const Settings &settings = {})
      : run(runOf(std::move(text), settings)), trace(run->trace) {
    graph.update(trace);
  }

  Arrangement whole() const {
    return arrange(graph, neighbourhood(graph, {}),
                   std::vector<Point>(graph.functionCount(), {80, 40}),
                   graph.cycles(), none);
  }

  Scene after(StepIndex step) const {
    return sceneAfter(trace, step, graph, whole(),
                      llvm::cantFail(layOut(whole().request)), {});
  }

  /// Waiting, inlined and kept; all 0 where there is no edge.
  std::array<uint32_t, 3> calls(StepIndex step, const char *caller,
                                const char *callee) const {
    for (const SceneEdge &edge : after(step).edges)
      if (edge.caller == functionNamed(trace, caller) &&
          edge.callee == functionNamed(trace, callee))
        return {edge.state.waiting, edge.state.inlined, edge.state.kept};
    return {};
  }

  StepIndex last() const { return trace.size() - 1; }

  RunRef run;
  const Trace &trace;
  CallGraph graph;
};

using testing::ElementsAre;

TEST(Scene, EdgesCountTheirCallsAsTheyAreAtTheStep) {
  Drawing drawing(programs::mixed);
  EXPECT_THAT(drawing.calls(0, "main", "twice"), ElementsAre(3, 0, 0));
  EXPECT_THAT(drawing.calls(drawing.trace.decisionSteps()[1], "main", "twice"),
              ElementsAre(1, 2, 0));
  EXPECT_THAT(drawing.calls(drawing.last(), "main", "twice"),
              ElementsAre(0, 2, 1));
}

TEST(Scene, InliningAddsEdgesAndTakesFunctionsAway) {
  Drawing drawing(programs::fan(2));
  FunctionId leaf = functionNamed(drawing.trace, "leaf0");
  EXPECT_THAT(drawing.calls(0, "main", "ext"), ElementsAre(0, 0, 0));
  EXPECT_THAT(drawing.calls(drawing.last(), "main", "ext"),
              ElementsAre(0, 0, 2));
  EXPECT_FALSE(drawing.after(0).node(leaf)->gone);
  EXPECT_TRUE(drawing.after(drawing.last()).node(leaf)->gone);
}

TEST(Scene, AWhatIfMovesNothing) {
  EXPECT_EQ(Drawing(programs::fan(5)).whole(),
            Drawing(programs::fan(5), {.profitability = "never"}).whole());
}

TEST(Scene, ACycleIsOutlined) {
  Scene scene = Drawing(programs::cycle, {.profitability = "never"}).after(0);
  ASSERT_EQ(scene.cycles.size(), 1U);
  for (const SceneNode &node : scene.nodes) {
    EXPECT_GT(node.box.min.x, scene.cycles[0].min.x);
    EXPECT_LT(node.box.max.y, scene.cycles[0].max.y);
  }
}

TEST(Neighbourhood, FoldsAHub) {
  Drawing drawing(programs::fan(100));
  FunctionId hub = functionNamed(drawing.trace, "main");
  std::vector<FunctionId> shown = neighbourhood(drawing.graph, hub);
  EXPECT_EQ(shown.front(), hub);
  EXPECT_LT(shown.size(), 20U);
  // All that is shown but `main` and `ext` is a callee.
  EXPECT_EQ(foldedNeighbours(drawing.graph, hub, shown).size() + shown.size() -
                2,
            100U);
}

TEST(Layout, RoutesRunFromBoxToBoxInBothDirections) {
  LayoutRequest request{{{80, 40}, {120, 40}}, {{0, 1}, {1, 0}, {1, 1}}};
  Layout layout = llvm::cantFail(layOut(request));
  auto touches = [](Point point, const Box &box) {
    return point.x > box.min.x - 2 && point.x < box.max.x + 2 &&
           point.y > box.min.y - 2 && point.y < box.max.y + 2;
  };
  for (size_t i = 0; i < request.arrows.size(); ++i) {
    const Box &from = layout.boxes[request.arrows[i].first];
    const Box &to = layout.boxes[request.arrows[i].second];
    for (const std::vector<Point> &route :
         {layout.routes[i], routeBetween(from, to, layout.boxes)}) {
      EXPECT_TRUE(touches(route.front(), from)) << i;
      EXPECT_TRUE(touches(route.back(), to)) << i;
    }
  }
}

TEST(Route, GoesRoundTheBoxesInItsWay) {
  auto boxAt = [](float x, float y) { return Box{{x, y}, {x + 100, y + 42}}; };
  std::vector<Box> boxes = {boxAt(0, 0), boxAt(400, 0), boxAt(200, 0),
                            boxAt(200, -60)};
  std::vector<Point> route = routeBetween(boxes[0], boxes[1], boxes);
  EXPECT_GT(route[route.size() / 2].y, boxes[2].max.y);
}

} // namespace
} // namespace inlinescope
