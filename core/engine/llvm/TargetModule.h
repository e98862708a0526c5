// An LLVM module with its target, read and printed as `opt` does.

#pragma once

#include "core/trace/Messages.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace llvm {
class DiagnosticInfoOptimizationBase;
class TargetMachine;
} // namespace llvm

namespace inlinescope {

class TargetModule {
public:
  using RemarkListener =
      std::function<void(const llvm::DiagnosticInfoOptimizationBase &)>;

  TargetModule();
  ~TargetModule();

  /// Parses and verifies text or bitcode.
  std::optional<Problem> load(const LoadRequest &input);
  /// The same, but leaves the target and the data layout as they are written.
  std::optional<Problem> read(const LoadRequest &input,
                              llvm::ParserCallbacks callbacks = {});
  /// The module still needs this object, for its context.
  std::unique_ptr<llvm::Module> release() { return std::move(module); }

  llvm::Module &ir() { return *module; }
  /// Null for a module that names no target.
  llvm::TargetMachine *machine() { return target.get(); }

  /// Passes make remarks only while there is a listener.
  void listenToRemarks(RemarkListener newListener) {
    listener = std::move(newListener);
  }
  /// The first error that a pass has reported.
  std::optional<Problem> takeError() { return std::exchange(error, {}); }

  std::optional<Problem> verify(bool *brokenDebugInfo = nullptr) const;
  static std::optional<Problem> verify(const llvm::Function &function);
  std::string print();

private:
  class Handler;

  std::optional<Problem> findTarget(llvm::StringRef triple);

  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module;
  std::unique_ptr<llvm::TargetMachine> target;
  RemarkListener listener;
  std::optional<Problem> error;
};

} // namespace inlinescope
