// The command lines that do what a run does: ours, and the stock tool's.

#pragma once

#include "core/session/Input.h"
#include "core/session/Run.h"
#include "core/session/Tools.h"

namespace inlinescope {

/// "mlir-opt", "fir-opt" or "opt". For an engine of the user's own it is
/// "your-opt", which stands for the tool that has that engine's dialects.
llvm::StringRef stockTool(const Run &run, const Tools &tools);

/// The words after `TOOL FILE`. Unset where the run uses a switch that the tool
/// does not have.
std::optional<std::vector<std::string>> stockArguments(const Run &run,
                                                       const Tools &tools = {});

/// For a shell: the stock tool, after any compiler and importer that the input
/// has been through. Unset like `stockArguments`.
std::optional<std::string> stockCommandLine(const Input &input, const Run &run,
                                            const Tools &tools);

/// The words after `inlinescope COMMAND FILE`.
std::vector<std::string> ownArguments(const Settings &settings,
                                      const Tools &tools);

/// For a shell: `inlinescope run` on the input, or on its source file.
std::string ownCommandLine(const Input &input, const Settings &settings,
                           const Tools &tools);

/// Splits at spaces, and heeds quotes and backslashes. Nothing is expanded.
std::vector<std::string> splitWords(llvm::StringRef line);

} // namespace inlinescope
