// The profitability callbacks. Each is a pure function of recorded facts, so
// the session can tell which decision a new setting changes first without
// running anything.

#pragma once

#include "core/trace/Settings.h"
#include "core/trace/Step.h"

namespace inlinescope {

/// For LLVM, which multiplies a threshold by a percentage in 32 bits.
inline constexpr int32_t largestThreshold = 1'000'000;

struct CostModel {
  /// As in `--profitability`.
  llvm::StringRef name;
  llvm::StringRef help;
  /// The one number that tunes the model, and its flag; null and empty where
  /// there is none. A larger value never refuses more.
  uint32_t Settings::*parameter;
  llvm::StringRef parameterFlag;
  bool (*accepts)(const Settings &, const CostFacts &);
  /// The sum behind `accepts`, for the user.
  std::string (*arithmetic)(const Settings &, const CostFacts &);
  /// Its answer depends on more than the call, the caller and the callee.
  bool readsModule = false;
};

llvm::ArrayRef<CostModel> allCostModels();
/// For a model of the engine's own, one that repeats its recorded answer.
const CostModel &costModel(const Settings &settings);
bool usesOwnModel(const Settings &settings);

/// Whether the model's answer depends on the op counts at all.
bool readsOpCounts(const Settings &settings);

/// The least value of the model's parameter that accepts `facts`.
std::optional<uint32_t> leastAcceptingParameter(const Settings &settings,
                                                const CostFacts &facts);

} // namespace inlinescope
