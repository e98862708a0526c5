#include "Dsp.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Pass/Pass.h"
#include "llvm/Support/FormatVariadic.h"

#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

using namespace mlir;

namespace dsp {
namespace {

struct DspInlinerInterface final : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *, Operation *, bool) const override {
    return true;
  }

  /// Each copy of a delay would remember a sample of its own, so one may be
  /// moved and never copied.
  bool isLegalToInline(Operation *op, Region *, bool wouldBeCloned,
                       IRMapping &) const override {
    return !wouldBeCloned || !isa<DelayOp>(op);
  }

  Operation *materializeCallConversion(OpBuilder &builder, Value input,
                                       Type type,
                                       Location location) const override {
    if (!isa<FloatType>(input.getType()) || !isa<FloatType>(type))
      return nullptr;
    return ConvertOp::create(builder, location, type, input);
  }
};

/// Inlining pays only where the call itself is a good part of the work.
inlinescope::Profitability countCycles(const Inliner::ResolvedCall &call) {
  constexpr uint64_t limit = 16;
  uint64_t cycles = 0;
  call.targetNode->getCallableRegion()->walk([&](Operation *op) {
    auto filter = dyn_cast<FilterOp>(op);
    cycles += filter ? filter.getTaps() : 1;
  });
  bool cheap = cycles <= limit;
  return {cheap, llvm::formatv("callee = {0} cycles {1} {2}", cycles,
                               cheap ? "<=" : ">", limit)};
}

/// Copies or moves as usual, and notes on each op which function it is from.
void cloneWithLabels(OpBuilder &builder, Region *body, Block *before,
                     Block *after, IRMapping &mapping, bool shouldClone) {
  StringAttr callee = SymbolTable::getSymbolName(body->getParentOp());
  InlinerConfig().getCloneCallback()(builder, body, before, after, mapping,
                                     shouldClone);
  for (Block *block = before->getNextNode(); block != after;
       block = block->getNextNode())
    for (Operation &op : *block)
      op.setDiscardableAttr("dsp.from", callee);
}

struct ShortenFilters final : PassWrapper<ShortenFilters, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ShortenFilters)

  StringRef getArgument() const override { return "dsp-shorten-filters"; }
  StringRef getDescription() const override {
    return "Trades quality for speed, with at most 8 taps in a filter";
  }

  void runOnOperation() override {
    getOperation()->walk([](FilterOp filter) {
      filter.setTaps(std::min(filter.getTaps(), 8U));
    });
  }
};

} // namespace

void DspDialect::initialize() {
  addOperations<CallOp, ConvertOp, DelayOp, FilterOp>();
  addInterfaces<DspInlinerInterface>();
}

void registerDialect(DialectRegistry &registry) {
  registry.insert<DspDialect>();
}

void registerPasses() { PassRegistration<ShortenFilters>(); }

void addCallbacks(inlinescope::Callbacks &callbacks) {
  callbacks.profitability.push_back(
      {"cycles", "callees of at most 16 cycles", countCycles});
  callbacks.clone.push_back(
      {"labelled", "notes each op's function in dsp.from", cloneWithLabels});
  callbacks.dialectsAreLocal = true;
}

} // namespace dsp
