// A compiler's own inliner callbacks. Each one that an engine or a plugin
// registers becomes a choice in the window and on the command line.

#pragma once

#include "mlir/Transforms/Inliner.h"
#include "mlir/Transforms/InliningUtils.h"

#include <functional>
#include <string>
#include <vector>

namespace inlinescope {

struct Profitability {
  bool profitable = false;
  /// The sum behind the answer, which the decision shows: "12 > 8 cycles".
  std::string arithmetic;
};

/// Chosen with `--profitability NAME`. It is asked about each call that the
/// inliner offers, and must give the same answers in every run of one input.
struct ProfitabilityModel {
  std::string name;
  std::string help;
  std::function<Profitability(const mlir::Inliner::ResolvedCall &)> callback;
};

/// Chosen with `--clone NAME`, and run as by `InlinerConfig::setCloneCallback`.
/// A copied call keeps its site's name if the `IRMapping` leads to it.
struct CloneStrategy {
  std::string name;
  std::string help;
  mlir::InlinerInterface::CloneCallbackTy callback;
};

struct Callbacks {
  std::vector<ProfitabilityModel> profitability;
  std::vector<CloneStrategy> clone;
  /// Promises that the inliner hooks, folders and canonicalization patterns of
  /// your dialects keep no state, and that of all functions they read only the
  /// caller and the callee. What-ifs then run on a small part of the module.
  bool dialectsAreLocal = false;
};

} // namespace inlinescope

/// A dialect or pass plugin may define this, to add its callbacks. It needs no
/// library of InlineScope's, so the same plugin still loads into `mlir-opt`.
extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT void
inlinescopeRegisterCallbacks(inlinescope::Callbacks &callbacks);
