// Runs InlineScope and LLVM's own tools as a user would.

#pragma once

#include "llvm/Support/JSON.h"

#include <string>
#include <vector>

namespace inlinescope {

using Words = std::vector<std::string>;

inline constexpr const char *programPath = INLINESCOPE_BIN_DIR "/inlinescope";

struct Exit {
  /// Negative where the program crashed or had to be stopped.
  int status = 0;
  std::string out;
  std::string err;

  /// Throws unless `out` is one JSON object.
  llvm::json::Object json() const;
};

Exit execute(llvm::StringRef program, const Words &arguments,
             llvm::StringRef input = "");

/// Without a display.
Exit inlinescope(const Words &arguments, llvm::StringRef input = "");
/// Runs `line` with bash in `folder`, without a display, and with InlineScope's
/// programs on the path.
Exit shell(llvm::StringRef line, llvm::StringRef folder);
/// `name` is that of a tool in LLVM's own folder, as in "mlir-opt".
Exit llvmTool(llvm::StringRef name, const Words &arguments,
              llvm::StringRef input = "");

/// The value at a path such as "decisions/0/reason": a string as it is, and
/// anything else as JSON. "absent" where there is none.
std::string at(const llvm::json::Object &object, llvm::StringRef path);

} // namespace inlinescope
