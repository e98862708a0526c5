// Feeds LLVM's replay advisor, which takes a file of nothing but remarks on
// inlined calls, from remarks as compilers really write them.

#pragma once

#include "core/trace/Descriptor.h"
#include "core/trace/Outcome.h"
#include "core/trace/Settings.h"

#include "llvm/Analysis/InlineAdvisor.h"

namespace inlinescope {

class ReplayRemarks {
public:
  /// Reads `--replay-remarks`, where the advisor is "replay".
  std::optional<Problem> prepare(const Settings &settings);

  /// An advisor that recommends the calls of the remarks, and no other.
  std::unique_ptr<llvm::InlineAdvisor>
  makeAdvisor(llvm::Module &module, llvm::FunctionAnalysisManager &analyses,
              llvm::InlineContext context) const;

private:
  Descriptor file;
  std::string path;
};

/// The call as remarks name it; empty without debug info.
std::string remarkSiteOf(const llvm::CallBase &call);

} // namespace inlinescope
