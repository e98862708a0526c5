#include "core/export/GraphExport.h"

#include "core/browse/FunctionNames.h"
#include "core/browse/TextLines.h"
#include "core/browse/Timeline.h"
#include "core/graph/Graphviz.h"
#include "core/graph/Neighbourhood.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace inlinescope {
namespace {

/// By `GraphFormat`: the extension, which is also Graphviz's name for it.
constexpr const char *formatNames[] = {"dot", "svg", "png"};

/// By `Fate`, for a white ground.
constexpr const char *fateColours[] = {"#00798a", "#b25c00", "#687282"};
constexpr const char *accent = "#1f63d0";
constexpr const char *faint = "#a0a8b4";

constexpr size_t longestLabel = 48;
/// Graphviz's reader refuses much longer strings.
constexpr size_t longestSymbol = 4000;
constexpr size_t busiestFunctions = 14;
/// Beyond this dot takes minutes.
constexpr size_t mostFunctionsDrawn = 1500;

/// For use between double quotes, where Graphviz reads entities too.
std::string escaped(llvm::StringRef text) {
  std::string result;
  for (char c : printable(text)) {
    if (c == '"' || c == '\\')
      result += '\\';
    result += c;
    if (c == '&')
      result += "amp;";
  }
  return result;
}

std::vector<FunctionId> endsOfBusiestEdges(const Trace &trace,
                                           const CallGraph &graph) {
  // By calls that stayed, then by calls that were inlined.
  std::vector<std::tuple<uint32_t, uint32_t, EdgeId>> edges;
  for (FunctionId caller = 0; caller < graph.functionCount(); ++caller)
    for (EdgeId id : graph.edgesFrom(caller)) {
      EdgeState state = graph.stateAfter(trace, id, trace.size(), {});
      edges.emplace_back(state.kept, state.inlined, id);
    }
  std::ranges::sort(edges, std::greater());
  llvm::SetVector<FunctionId> ends;
  for (auto [kept, inlined, id] : edges) {
    if (ends.size() >= busiestFunctions)
      break;
    ends.insert(graph.edge(id).caller);
    ends.insert(graph.edge(id).callee);
  }
  return {ends.begin(), ends.end()};
}

class DotWriter {
public:
  DotWriter(const Trace &trace, const GraphPicture &picture)
      : trace(trace), atEnd(picture.step >= trace.size()),
        step(atEnd ? trace.size() : picture.step) {
    graph.update(trace);
    if (!atEnd)
      std::tie(caller, callee) = callAt(trace, step);
    std::vector<FunctionId> focus = {caller, callee};
    std::erase(focus, none);
    if (!picture.functions.empty())
      shown.insert_range(picture.functions);
    else if (focus.empty() && graph.functionCount() > wholeGraphLimit)
      shown.insert_range(endsOfBusiestEdges(trace, graph));
    else
      shown.insert_range(neighbourhood(graph, focus));
  }

  size_t functionCount() const { return shown.size(); }

  std::string write() {
    text = phrase("digraph calls {{\n"
                  "  graph [rankdir=LR, fontname=\"{0}\", fontsize=10, "
                  "pad=0.15, nodesep=0.2, label=\"\\n{1}\"];\n"
                  "  node [shape=box, style=\"rounded,filled\", "
                  "fontname=\"{0}\", fontsize=12, margin=\"0.16,0.06\"];\n"
                  "  edge [fontname=\"{0}\", fontsize=10, penwidth=1.3];\n",
                  "Helvetica", caption());
    for (FunctionId function : shown)
      writeNode(function, graph.opsAfter(trace, function, step));
    for (auto [index, cycle] : llvm::enumerate(graph.cycles()))
      writeCycle(index, cycle);
    for (FunctionId function : shown)
      for (EdgeId id : graph.edgesFrom(function))
        if (shown.contains(graph.edge(id).callee))
          writeEdge(id);
    return text + "}\n";
  }

private:
  std::string caption() const {
    std::string when =
        atEnd ? "At the end of the run"
              : phrase("After step {0:N} of {1:N}", step, trace.size() - 1);
    if (shown.size() == graph.functionCount())
      return when;
    return phrase("{0}: {1:N} of {2:N} functions", when, shown.size(),
                  graph.functionCount());
  }

  void writeNode(FunctionId id, uint32_t ops) {
    const Function &function = trace.function(id);
    bool gone = isGone(function, ops);
    text +=
        phrase("  f{0} [label=\"{1}\\n{2}\", symbol=\"{3}\", color=\"{4}\", "
               "fillcolor=\"{5}\", fontcolor=\"{6}\", penwidth={7}];\n",
               id, escaped(shortened(names.of(function), longestLabel)),
               sizeLabel(trace, id, ops),
               escaped(shortened(function.name.view(), longestSymbol)),
               id == caller ? accent : faint,
               gone || !function.hasBody ? "white" : "#eceff3",
               gone ? "#7c8594" : "#1c2129", id == caller ? 2 : 1);
  }

  void writeCycle(size_t index, llvm::ArrayRef<FunctionId> cycle) {
    std::vector<std::string> members;
    for (FunctionId member : cycle)
      if (shown.contains(member))
        members.push_back(phrase("f{0}", member));
    if (members.size() > 1)
      text += phrase("  subgraph cluster{0} {{ label=SCC; style=rounded; "
                     "color=\"{1}\"; fontcolor=\"{1}\"; {2} }\n",
                     index, accent, llvm::join(members, "; "));
  }

  void writeEdge(EdgeId id) {
    const CallEdge &edge = graph.edge(id);
    EdgeState state = graph.stateAfter(trace, id, step, {});
    if (state.calls() == 0)
      return;
    std::vector<std::string> lines;
    auto add = [&](uint32_t count, llvm::StringRef word) {
      if (count > 0)
        lines.push_back(state.calls() > 1 ? phrase("{0} ×{1:N}", word, count)
                                          : word.str());
    };
    add(state.inlined, "inlined");
    for (auto [reason, count] : state.keptFor)
      add(count, info(reason).name);
    add(state.calls() > 1 ? state.waiting : 0, "not yet met");

    const char *colour = faint;
    if (state.kept + state.inlined > 0)
      colour = fateColours[static_cast<size_t>(fateOf(state.outcome()))];
    text += phrase(
        "  f{0} -> f{1} [label=\"{2}\", color=\"{3}\", fontcolor=\"{3}\", "
        "{4}{5}];\n",
        edge.caller, edge.callee, llvm::join(lines, "\\n"), colour,
        state.kept      ? "style=dashed, arrowhead=tee"
        : state.inlined ? "arrowhead=normal"
                        : "arrowhead=empty",
        edge.caller == caller && edge.callee == callee ? ", penwidth=2.6" : "");
  }

  const Trace &trace;
  bool atEnd;
  StepIndex step;
  FunctionId caller = none;
  FunctionId callee = none;
  CallGraph graph;
  FunctionNames names;
  llvm::SetVector<FunctionId> shown;
  std::string text;
};

llvm::Expected<std::string> render(const std::string &dot, GraphFormat format) {
  const char *name = formatNames[static_cast<size_t>(format)];
  GraphvizTurn turn;
  Agraph_t *graph = agmemread(dot.c_str());
  if (!graph)
    return userError("Graphviz could not read the graph");
  llvm::scope_exit close([&] {
    gvFreeLayout(turn.context(), graph);
    agclose(graph);
  });
  if (format == GraphFormat::Png) {
    // Sharp on a slide, and at most 8,000 pixels a side.
    setAttribute(graph, "dpi", "160");
    setAttribute(graph, "size", "50,50");
  }
  char *data = nullptr;
  size_t size = 0;
  std::unique_ptr<FILE, decltype(&fclose)> stream(open_memstream(&data, &size),
                                                  &fclose);
  bool drawn = stream && gvLayout(turn.context(), graph, "dot") == 0 &&
               gvRender(turn.context(), graph, name, stream.get()) == 0;
  stream.reset();
  std::unique_ptr<char, decltype(&std::free)> owner(data, &std::free);
  if (!drawn || size == 0)
    return userError("Graphviz could not draw the graph as {0}", name);
  return std::string(data, size);
}

} // namespace

llvm::Expected<GraphFormat> graphFormatOf(llvm::StringRef path) {
  if (path == "-")
    return GraphFormat::Dot;
  for (auto [index, name] : llvm::enumerate(formatNames))
    if (llvm::sys::path::extension(path).substr(1).equals_insensitive(name))
      return static_cast<GraphFormat>(index);
  return userError("{0}: a graph's name must end in .svg, .png or .dot", path);
}

llvm::Expected<std::string> exportGraph(const Trace &trace,
                                        const GraphPicture &picture,
                                        GraphFormat format) {
  DotWriter writer(trace, picture);
  if (format == GraphFormat::Dot)
    return writer.write();
  if (writer.functionCount() > mostFunctionsDrawn)
    return userError("{0:N} functions are too many to draw; the limit is "
                     "{1:N}, and a .dot file has none",
                     writer.functionCount(), mostFunctionsDrawn);
  return render(writer.write(), format);
}

} // namespace inlinescope
