#include "core/graph/Layout.h"

#include "core/graph/Graphviz.h"

#include <algorithm>
#include <cmath>

namespace inlinescope {
namespace {

constexpr float pointsPerInch = 72;
constexpr int samplesPerCurve = 12;
constexpr float paneAspect = 2;

void appendCurve(std::vector<Point> &route, Point a, Point b, Point c,
                 Point d) {
  for (int i = route.empty() ? 0 : 1; i <= samplesPerCurve; ++i) {
    float t = static_cast<float>(i) / samplesPerCurve;
    float u = 1 - t;
    auto blend = [&](float Point::*axis) {
      return u * u * u * a.*axis + 3 * u * u * t * b.*axis +
             3 * u * t * t * c.*axis + t * t * t * d.*axis;
    };
    route.push_back({blend(&Point::x), blend(&Point::y)});
  }
}

class DotGraph {
public:
  DotGraph(const LayoutRequest &request, const char *direction)
      : graph(agopen(std::string("calls").data(), Agdirected, nullptr)) {
    setAttribute(graph, "rankdir", direction);
    // An arrow's badge is wider than it is tall.
    setAttribute(graph, "ranksep",
                 llvm::StringRef(direction) == "LR" ? "1.1" : "0.7");
    setAttribute(graph, "nodesep", "0.25");
    for (Point size : request.sizes) {
      Agnode_t *node = agnode(graph, std::to_string(nodes.size()).data(), 1);
      setAttribute(node, "label", "");
      setAttribute(node, "shape", "box");
      setAttribute(node, "fixedsize", "true");
      setAttribute(node, "width", std::to_string(size.x / pointsPerInch));
      setAttribute(node, "height", std::to_string(size.y / pointsPerInch));
      nodes.push_back(node);
    }
    for (const std::vector<uint32_t> &members : request.groups) {
      std::string name = "cluster" + std::to_string(clusters.size());
      clusters.push_back(agsubg(graph, name.data(), 1));
      setAttribute(clusters.back(), "margin", "16");
      for (uint32_t member : members)
        agsubnode(clusters.back(), nodes[member], 1);
    }
    for (auto [from, to] : request.arrows) {
      edges.push_back(agedge(graph, nodes[from], nodes[to], nullptr, 1));
      setAttribute(edges.back(), "dir", "none");
    }
  }

  DotGraph(const DotGraph &) = delete;
  DotGraph &operator=(const DotGraph &) = delete;

  ~DotGraph() {
    gvFreeLayout(turn.context(), graph);
    agclose(graph);
  }

  llvm::Expected<Layout> place() {
    if (gvLayout(turn.context(), graph, "dot") != 0)
      return llvm::createStringError("Graphviz could not lay out the graph");
    Layout layout;
    layout.size = box(GD_bb(graph)).max;
    for (Agnode_t *node : nodes) {
      pointf centre = ND_coord(node);
      double x = ND_width(node) * pointsPerInch / 2;
      double y = ND_height(node) * pointsPerInch / 2;
      layout.boxes.push_back(
          box({{centre.x - x, centre.y - y}, {centre.x + x, centre.y + y}}));
    }
    for (Agraph_t *cluster : clusters)
      layout.groups.push_back(box(GD_bb(cluster)));
    for (Agedge_t *edge : edges)
      layout.routes.push_back(route(edge));
    return layout;
  }

private:
  Point point(pointf p) const {
    return {static_cast<float>(p.x),
            static_cast<float>(GD_bb(graph).UR.y - p.y)};
  }

  Box box(boxf b) const {
    return {point({b.LL.x, b.UR.y}), point({b.UR.x, b.LL.y})};
  }

  std::vector<Point> route(Agedge_t *edge) const {
    if (!ED_spl(edge))
      return {point(ND_coord(agtail(edge))), point(ND_coord(aghead(edge)))};
    std::vector<Point> points;
    const bezier &curve = ED_spl(edge)->list[0];
    for (int i = 0; i + 3 < static_cast<int>(curve.size); i += 3)
      appendCurve(points, point(curve.list[i]), point(curve.list[i + 1]),
                  point(curve.list[i + 2]), point(curve.list[i + 3]));
    return points;
  }

  GraphvizTurn turn;
  Agraph_t *graph;
  std::vector<Agnode_t *> nodes;
  std::vector<Agedge_t *> edges;
  std::vector<Agraph_t *> clusters;
};

float paneWidthFor(const Layout &layout) {
  return std::max(layout.size.x, layout.size.y * paneAspect);
}

Point centreOf(const Box &box) {
  return {(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
}

/// Where the line from the centre of `box` to `target` leaves the box.
Point exitTowards(const Box &box, Point target) {
  Point centre = centreOf(box);
  Point way{target.x - centre.x, target.y - centre.y};
  float reach = std::max({std::abs(way.x) / (box.max.x - centre.x),
                          std::abs(way.y) / (box.max.y - centre.y), 1.0F});
  return {centre.x + way.x / reach, centre.y + way.y / reach};
}

/// The sign of `bow` chooses the side.
std::vector<Point> bowedRoute(const Box &from, const Box &to, float bow) {
  Point start = centreOf(from);
  Point end = centreOf(to);
  std::vector<Point> route;
  if (start == end) {
    appendCurve(route, {start.x - 12, from.min.y},
                {start.x - 36, start.y - bow}, {start.x + 36, start.y - bow},
                {start.x + 12, from.min.y});
    return route;
  }
  Point way{end.x - start.x, end.y - start.y};
  float length = std::hypot(way.x, way.y);
  // Boxes are wide, so an arrow that runs downwards has further to go round.
  Point side{2 * bow * way.y / length, -bow * way.x / length};
  auto control = [&](float t) {
    return Point{start.x + way.x * t + side.x, start.y + way.y * t + side.y};
  };
  appendCurve(route, exitTowards(from, control(0.3F)), control(0.3F),
              control(0.7F), exitTowards(to, control(0.7F)));
  return route;
}

/// The middle counts many times over, since the arrow's badge is there.
size_t crossings(llvm::ArrayRef<Point> route, llvm::ArrayRef<Box> boxes) {
  size_t count = 0;
  for (size_t i = 1; i + 1 < route.size(); ++i) {
    bool isMiddle = i == route.size() / 2;
    float margin = isMiddle ? 12 : 0;
    for (const Box &box : boxes)
      if (route[i].x > box.min.x - margin && route[i].x < box.max.x + margin &&
          route[i].y > box.min.y - margin && route[i].y < box.max.y + margin)
        count += isMiddle ? route.size() : 1;
  }
  return count;
}

} // namespace

llvm::Expected<Layout> layOut(const LayoutRequest &request) {
  if (request.sizes.empty())
    return Layout();
  llvm::Expected<Layout> rightwards = DotGraph(request, "LR").place();
  if (!rightwards)
    return rightwards;
  llvm::Expected<Layout> downwards = DotGraph(request, "TB").place();
  if (!downwards || paneWidthFor(*downwards) < paneWidthFor(*rightwards))
    return downwards;
  return rightwards;
}

std::vector<Point> routeBetween(const Box &from, const Box &to,
                                llvm::ArrayRef<Box> obstacles) {
  std::vector<Point> best;
  size_t fewest = SIZE_MAX;
  for (float bow : {62, -62, 36, -36, 100, -100, 150, -150, 220, -220}) {
    std::vector<Point> route = bowedRoute(from, to, bow);
    if (size_t count = crossings(route, obstacles); count < fewest) {
      fewest = count;
      best = std::move(route);
    }
    if (fewest == 0 || centreOf(from) == centreOf(to))
      break;
  }
  return best;
}

} // namespace inlinescope
