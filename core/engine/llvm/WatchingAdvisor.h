// The advisor that LLVM's inliners get. It asks the real one, applies the
// switches, and records the advice and its outcome.

#pragma once

#include "core/engine/llvm/Chronicle.h"
#include "core/engine/llvm/ReplayRemarks.h"
#include "core/engine/llvm/StockVerdict.h"

namespace inlinescope {

struct AdvisorMeans {
  Chronicle &chronicle;
  StockVerdict &verdicts;
  const ReplayRemarks &replay;
  llvm::ModuleAnalysisManager &analyses;
};

/// Makes the inliners that use `means.analyses` take the watching advisor.
/// `means` must last as long as they run.
void installWatchingAdvisor(const AdvisorMeans &means);

/// The advisors that need something built into LLVM, and have it.
std::vector<Offer> offeredAdvisors(llvm::ModuleAnalysisManager &analyses);

} // namespace inlinescope
