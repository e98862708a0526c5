// Why a call was or was not inlined. Each reason is declared once, here and in
// the table of Reason.cpp.

#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace inlinescope {

/// In the order in which MLIR's inliner checks, and then LLVM's own. From
/// `InlineHistory` to `OpHook`, a reason also stands for the check whose
/// failure it reports.
enum class Reason : uint8_t {
  Declaration,
  Indirect,
  NestedSymbol,
  OutsideFunction,
  DeadCaller,
  NotOffered,
  InlineHistory,
  TerminatorCall,
  RecursiveCallee,
  CallsCaller,
  EnclosesCall,
  MultiBlock,
  Unprofitable,
  SignatureMismatch,
  CallHook,
  RegionHook,
  OpHook,
  Inlined,
  AlwaysInline,
  NeverInline,
  TooCostly,
  Deferred,
  Kept,
  Failed,
  Unexplained,
  Last = Unexplained
};

enum class Stage : uint8_t {
  NeverConsidered,
  Guard,
  Profitability,
  Legality,
  /// LLVM's advice, and what came of it.
  Advice,
  Done
};

struct ReasonInfo {
  Reason reason;
  /// As in JSON and in the docs: "region-hook".
  llvm::StringRef name;
  Stage stage;
  /// The check's label, as in "region hook"; empty where it is no check.
  llvm::StringRef check;
  /// A few words for summaries.
  llvm::StringRef summary;
};

inline bool isInlining(Reason reason) {
  return reason == Reason::Inlined || reason == Reason::AlwaysInline;
}

llvm::ArrayRef<ReasonInfo> allReasons();
const ReasonInfo &info(Reason reason);
std::optional<Reason> reasonNamed(llvm::StringRef name);

} // namespace inlinescope
