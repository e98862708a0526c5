#include "core/engine/mlir/Precedents.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/Verifier.h"

#include <sys/mman.h>

using namespace mlir;

namespace inlinescope {
namespace {

constexpr size_t mostFunctions = 1 << 18;
constexpr uint64_t findingBits = 3;

/// Changes with any op, value or block in a function, within one process.
class Digest {
public:
  explicit Digest(Operation *function) { add(function); }
  bool operator==(const Digest &) const = default;

private:
  void mix(uint64_t word) {
    state = (llvm::rotl(state, 27) ^ word) * 0x9E3779B97F4A7C15;
  }
  void mix(const void *address) { mix(reinterpret_cast<uintptr_t>(address)); }

  void add(Operation *op) {
    mix(op);
    mix(op->getName().getAsOpaquePointer());
    mix(op->getLoc().getAsOpaquePointer());
    mix(op->getRawDictionaryAttrs().getAsOpaquePointer());
    if (op->getPropertiesStorageSize() > 0)
      mix(op->hashProperties());
    for (OpOperand &operand : op->getOpOperands())
      mix(operand.get().getAsOpaquePointer());
    for (unsigned result = 0; result < op->getNumResults(); ++result)
      mix(op->getResult(result).getType().getAsOpaquePointer());
    for (BlockOperand &successor : op->getBlockOperands())
      mix(successor.get());
    for (Region &region : op->getRegions()) {
      for (Block &block : region)
        add(block);
      mix(&region);
    }
  }

  void add(Block &block) {
    mix(&block);
    for (BlockArgument argument : block.getArguments()) {
      mix(argument.getAsOpaquePointer());
      mix(argument.getType().getAsOpaquePointer());
      mix(argument.getLoc().getAsOpaquePointer());
    }
    for (Operation &op : block)
      add(&op);
  }

  uint64_t state = 0;
};

} // namespace

Precedents::Precedents() {
  void *memory =
      ::mmap(nullptr, mostFunctions * sizeof(Slots), PROT_READ | PROT_WRITE,
             MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory != MAP_FAILED)
    shared = static_cast<Slots *>(memory);
}

Precedents::~Precedents() {
  if (shared)
    ::munmap(shared, mostFunctions * sizeof(Slots));
}

void Precedents::begin(const Settings &settings, const Functions &functions) {
  verifies = settings.onlyCanonicalizes();
  histories.resize(functions.size());
  if (!shared || !verifies || settings.hasOwnClone())
    return;
  // The other settings bear only on which calls are inlined.
  uint64_t start = llvm::hash_combine(settings.prePipeline, settings.clone);
  for (FunctionId id = 0; id < functions.size(); ++id) {
    Operation *op = functions.op(id);
    // What a slice has made a declaration need not verify as one.
    if (originals && id >= originals->size())
      histories[id].verified = true;
    // A change to a function within another is a change to both.
    else if (functions.isNested(id))
      histories[functions.around(op)] = {};
    else if (!functions.isTop(id) &&
             op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      histories[id] = {llvm::hash_combine(start, originalOf(id)),
                       /*known=*/originalOf(id) < mostFunctions,
                       /*verified=*/true};
  }
}

void Precedents::noteInlining(FunctionId caller, FunctionId callee,
                              SiteKey site, bool cloned) {
  histories[caller] = {llvm::hash_combine(histories[caller].hash, site,
                                          histories[callee].hash, cloned),
                       histories[caller].known && histories[callee].known};
  if (!cloned)
    histories[callee] = {};
}

Precedents::Finding Precedents::recall(FunctionId id) const {
  for (const std::atomic<uint64_t> &slot : shared[originalOf(id)])
    if (uint64_t entry = slot.load(std::memory_order_relaxed);
        (entry ^ histories[id].hash) <= findingBits)
      return static_cast<Finding>(entry & findingBits);
  return Finding::None;
}

void Precedents::remember(FunctionId id, Finding finding) {
  uint64_t hash = histories[id].hash & ~findingBits;
  Slots &slots = shared[originalOf(id)];
  auto *slot = llvm::find(slots, 0U);
  // The first half keeps what the first run found, which replays need most.
  if (slot == slots.end())
    slot = &slots[slots.size() - 1 - (hash >> 8) % (slots.size() / 2)];
  slot->store(hash | static_cast<uint64_t>(finding), std::memory_order_relaxed);
}

Precedents::Result
Precedents::simplify(FunctionId id, Operation *function,
                     function_ref<LogicalResult()> runPipeline) {
  if (!histories[id].known)
    return {success(succeeded(runPipeline()) &&
                    (!verifies || succeeded(mlir::verify(function))))};

  History &history = histories[id];
  Finding finding = recall(id);
  if (finding == Finding::Changed && failed(runPipeline()))
    return {failure()};
  if (finding == Finding::None) {
    Digest before(function);
    if (failed(runPipeline()))
      return {failure()};
    finding =
        Digest(function) == before ? Finding::Unchanged : Finding::Changed;
    if ((finding == Finding::Changed || !history.verified) &&
        failed(mlir::verify(function)))
      return {failure()};
    remember(id, finding);
  }
  bool untouched = history.verified && finding == Finding::Unchanged;
  history = {llvm::hash_value(history.hash), /*known=*/true, /*verified=*/true};
  return {success(), untouched};
}

bool Precedents::vouchesFor(Operation *root, const Functions &functions) const {
  // If anything is wrong, a verification of the whole will say what.
  ScopedDiagnosticHandler silence(root->getContext(), [](Diagnostic &) {});
  for (Region &region : root->getRegions())
    for (Operation &op : region.getOps()) {
      FunctionId id = functions.idOf(&op);
      if ((id == none || !histories[id].verified) && failed(mlir::verify(&op)))
        return false;
    }
  return succeeded(mlir::verify(root, /*verifyRecursively=*/false));
}

} // namespace inlinescope
