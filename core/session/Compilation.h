// Turns a C, C++ or Fortran file into IR on which no inliner has run, with the
// clang or flang of the LLVM that InlineScope is built on.

#pragma once

#include "core/session/Input.h"
#include "core/trace/Descriptor.h"
#include "core/trace/Outcome.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Program.h"

#include <functional>
#include <future>
#include <variant>

namespace inlinescope {

/// By its extension.
bool isSourceFile(llvm::StringRef path);

/// The path of one of that LLVM's programs, as in "mlir-opt".
std::string llvmProgram(llvm::StringRef name);

class Compilation {
public:
  /// Starts the compiler on a source file. `wake` is called, on another thread,
  /// once it is `done`.
  Compilation(llvm::StringRef source, llvm::ArrayRef<std::string> flags,
              std::function<void()> wake = {});
  /// Ends the compiler if it still runs.
  ~Compilation();

  bool done() const;
  void wait() const;
  /// Waits for the IR, or for what the compiler objects to. Call it once.
  std::variant<Input, Problem> take();

private:
  llvm::Error start(bool writesModules);

  /// Without its contents.
  Input input;
  llvm::SmallString<64> moduleFolder;
  Descriptor output;
  Descriptor messages;
  llvm::sys::ProcessInfo compiler;
  std::string failure;
  std::shared_future<void> exited;
  std::future<void> watcher;
};

} // namespace inlinescope
