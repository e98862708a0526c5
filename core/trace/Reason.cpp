#include "core/trace/Reason.h"

#include <iterator>

namespace inlinescope {
namespace {

using enum Reason;

constexpr ReasonInfo reasons[] = {
    {Declaration, "declaration", Stage::NeverConsidered, "",
     "the callee has no body"},
    {Indirect, "indirect", Stage::NeverConsidered, "",
     "the callee is not known"},
    {NestedSymbol, "nested-symbol", Stage::NeverConsidered, "",
     "the callee is in another module"},
    {OutsideFunction, "outside-function", Stage::NeverConsidered, "",
     "the call is in no function"},
    {DeadCaller, "dead-caller", Stage::NeverConsidered, "",
     "the caller is about to be erased"},
    {NotOffered, "not-offered", Stage::NeverConsidered, "",
     "LLVM asked for no advice"},
    {InlineHistory, "inline-history", Stage::Guard, "inline history",
     "the call came out of the same callee"},
    {TerminatorCall, "terminator-call", Stage::Guard, "terminator",
     "the call ends its block"},
    {RecursiveCallee, "recursive-callee", Stage::Guard, "self-recursion",
     "the callee calls itself"},
    {CallsCaller, "calls-caller", Stage::Guard, "mutual recursion",
     "the callee calls the caller"},
    {EnclosesCall, "encloses-call", Stage::Guard, "enclosure",
     "the call is inside its callee"},
    {MultiBlock, "multi-block", Stage::Guard, "block count",
     "several blocks, where only one fits"},
    {Unprofitable, "unprofitable", Stage::Profitability, "profitability",
     "the profitability callback said no"},
    {SignatureMismatch, "signature-mismatch", Stage::Legality, "signature",
     "the call does not fit the callee"},
    {CallHook, "call-hook", Stage::Legality, "call hook",
     "the call's dialect said no"},
    {RegionHook, "region-hook", Stage::Legality, "region hook",
     "the op around the call admits no inlining"},
    {OpHook, "op-hook", Stage::Legality, "op hook",
     "an op in the callee may not be inlined"},
    {Inlined, "inlined", Stage::Done, "", "the inliner accepted it"},
    {AlwaysInline, "always-inline", Stage::Done, "",
     "LLVM inlines it at any cost"},
    {NeverInline, "never-inline", Stage::Advice, "", "LLVM forbids it"},
    {TooCostly, "too-costly", Stage::Advice, "advice",
     "the cost is not below the threshold"},
    {Deferred, "deferred", Stage::Advice, "",
     "inlining the caller is worth more"},
    {Kept, "kept", Stage::Advice, "", "a switch advised against it"},
    {Failed, "failed", Stage::Advice, "outcome",
     "it was advised, and could not be done"},
    {Unexplained, "unexplained", Stage::Done, "", "no reason was observed"},
};

constexpr bool isInEnumOrder() {
  for (size_t i = 0; i < std::size(reasons); ++i)
    if (static_cast<size_t>(reasons[i].reason) != i)
      return false;
  return std::size(reasons) == static_cast<size_t>(Last) + 1;
}
static_assert(isInEnumOrder());

} // namespace

llvm::ArrayRef<ReasonInfo> allReasons() { return reasons; }

const ReasonInfo &info(Reason reason) {
  return reasons[static_cast<size_t>(reason)];
}

std::optional<Reason> reasonNamed(llvm::StringRef name) {
  for (const ReasonInfo &entry : reasons)
    if (entry.name == name)
      return entry.reason;
  return std::nullopt;
}

} // namespace inlinescope
