#include "core/engine/mlir/Causes.h"

#include "core/engine/mlir/Locations.h"
#include "core/trace/Wording.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"
#include "llvm/Support/CommandLine.h"

using namespace mlir;

namespace inlinescope {
namespace {

struct Cause {
  std::string clause;
  /// The op in the callee that the clause speaks of.
  Operation *op = nullptr;
};

constexpr const char *callIsMarked = "the call is marked no_inline";
constexpr const char *calleeIsMarked = "the callee is marked no_inline";

Cause funcCause(const Question &question) {
  if (question.hook != Reason::CallHook)
    return {};
  auto call = dyn_cast<func::CallOp>(question.subject);
  if (call && call.getNoInline())
    return {callIsMarked};
  auto callee = dyn_cast<func::FuncOp>(question.callable);
  if (callee && callee.getNoInline())
    return {calleeIsMarked};
  return {};
}

Cause llvmCallCause(Operation *subject, Operation *callable) {
  auto call = dyn_cast<LLVM::CallOp>(subject);
  if (!call)
    return {"it inlines only llvm.call"};
  if (call.getNoInline())
    return {callIsMarked};
  auto callee = dyn_cast<LLVM::LLVMFuncOp>(callable);
  if (!callee)
    return {"the callee is not an llvm.func"};
  if (callee.isNoInline())
    return {calleeIsMarked};
  if (callee.isVarArg())
    return {"the callee is variadic"};
  for (unsigned i = 0; i < callee.getNumArguments(); ++i)
    if (callee.getArgAttr(i, LLVM::LLVMDialect::getInAllocaAttrName()))
      return {"the callee has an inalloca argument"};
  if (callee.getPersonality())
    return {"the callee has an exception personality"};
  if (ArrayAttr passthrough = callee.getPassthroughAttr())
    for (Attribute entry : passthrough)
      if (auto name = dyn_cast<StringAttr>(entry);
          name && llvm::is_contained({"noduplicate", "presplitcoroutine",
                                      "returns_twice", "strictfp"},
                                     name.getValue()))
        return {phrase("the callee has the attribute {0}", name.getValue())};
  return {};
}

Cause llvmCause(const Question &question) {
  if (question.hook == Reason::CallHook)
    return llvmCallCause(question.subject, question.callable);
  StringRef op = question.subject->getName().getStringRef();
  if (question.hook == Reason::OpHook && op == "llvm.intr.vastart")
    return {"it reads the callee's own variadic arguments"};
  if (question.hook == Reason::OpHook && op == "llvm.blocktag")
    return {"a block's address is taken through the callee's name"};
  return {};
}

bool isAffineStructure(Operation *op) {
  return isa<affine::AffineForOp, affine::AffineParallelOp, affine::AffineIfOp>(
      op);
}

/// Whether `index`, valid in the callee, is sure to be invalid once inlined.
bool breaksAffineRules(Value index, bool isSymbol, const Question &question) {
  if (index.getParentRegion() != question.source)
    return false;
  if (Operation *definition = index.getDefiningOp())
    return !matchPattern(definition, m_Constant()) &&
           !isa<ShapedDimOpInterface>(definition);
  Value passed = question.mapping->lookupOrDefault(index);
  return isSymbol ? !affine::isValidSymbol(passed, question.destination)
                  : !affine::isValidDim(passed, question.destination);
}

template <typename Access>
bool hasBreakingIndex(Access access, const Question &question) {
  unsigned dimensions = access.getAffineMap().getNumDims();
  for (auto [position, index] : llvm::enumerate(access.getMapOperands()))
    if (breaksAffineRules(index, position >= dimensions, question))
      return true;
  return false;
}

Cause affineRegionCause(const Question &question) {
  if (!isAffineStructure(question.subject))
    return {"it inlines only into affine.for, affine.parallel and affine.if"};
  if (!question.source->hasOneBlock())
    return {"the callee has several blocks"};
  for (Operation &op : question.source->front()) {
    auto effects = dyn_cast<MemoryEffectOpInterface>(op);
    if (effects && effects.hasNoEffect())
      continue;
    StringRef name = op.getName().getStringRef();
    auto read = dyn_cast<affine::AffineReadOpInterface>(op);
    auto write = dyn_cast<affine::AffineWriteOpInterface>(op);
    if (!read && !write)
      return {phrase("the callee contains {0}, and only ops that declare no "
                     "effects and affine loads and stores may go there",
                     name),
              &op};
    if (read ? hasBreakingIndex(read, question)
             : hasBreakingIndex(write, question))
      return {phrase("an index of the callee's {0} would no longer be a valid "
                     "affine dimension or symbol",
                     name),
              &op};
  }
  return {};
}

Cause affineCause(const Question &question) {
  if (question.hook == Reason::RegionHook)
    return affineRegionCause(question);
  if (question.hook != Reason::OpHook)
    return {};
  Operation *parent = question.destination->getParentOp();
  if (parent->hasTrait<OpTrait::AffineScope>() || isAffineStructure(parent))
    return {};
  return {phrase("the call is inside {0}, which is neither an affine scope nor "
                 "an affine loop or conditional",
                 parent->getName().getStringRef())};
}

/// FIR's call and op hooks return the value of one process-wide option.
Cause firCause(const Question &question) {
  const llvm::cl::Option *inlineAll =
      llvm::cl::getRegisteredOptions().lookup("inline-all");
  if (question.hook == Reason::RegionHook || !inlineAll ||
      inlineAll->getNumOccurrences() > 0)
    return {};
  return {"it accepts nothing unless --inline-all is set"};
}

/// A cause for the call hook never lies in the callee's body: a what-if keeps
/// such a refusal when that body changes.
Cause findCause(const Question &question, const Answer &answer) {
  if (answer.unrewritable)
    return {"an interface granted by --hook cannot rewrite this terminator"};
  if (answer.rule == HookAnswer::MoveOnly)
    return {"the rule is move-only, and the callee would be copied"};
  if (answer.rule != HookAnswer::Stock ||
      answer.support != DialectSupport::Interface)
    return {};
  StringRef dialect = answer.dialect.view();
  if (dialect == "func")
    return funcCause(question);
  if (dialect == "llvm")
    return llvmCause(question);
  if (dialect == "affine")
    return affineCause(question);
  if (dialect == "fir")
    return firCause(question);
  return {};
}

} // namespace

Refusal explainRefusal(const Question &question, const Answer &answer) {
  Objection objection = objectionAt(question.hook, question.subject);
  objection.dialect = answer.dialect;
  objection.support = answer.support;
  objection.byRule = answer.rule != HookAnswer::Stock && !answer.unrewritable;
  Cause cause = findCause(question, answer);
  objection.cause = Name(cause.clause);
  if (cause.op) {
    objection.causeOp = nameOf(cause.op);
    objection.causeLocation = sourceOf(cause.op->getLoc());
  }
  return {objection, question.subject, cause.op};
}

} // namespace inlinescope
