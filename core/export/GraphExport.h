// The call graph at a step, as a file.

#pragma once

#include "core/graph/CallGraph.h"

namespace inlinescope {

enum class GraphFormat : uint8_t { Dot, Svg, Png };

/// The format that the extension names; DOT for standard output.
llvm::Expected<GraphFormat> graphFormatOf(llvm::StringRef path);

struct GraphPicture {
  /// The graph is drawn as it is after this step; `none` is the end of the run.
  StepIndex step = none;
  /// If empty: all of a small graph. Of a large one, the step's neighbourhood,
  /// or at the end the functions between which most calls stayed.
  std::vector<FunctionId> functions;
};

/// The file's contents. Safe on any thread, if nothing changes the trace.
llvm::Expected<std::string> exportGraph(const Trace &trace,
                                        const GraphPicture &picture,
                                        GraphFormat format);

} // namespace inlinescope
