#include "core/engine/mlir/Functions.h"

#include "core/engine/mlir/Locations.h"
#include "core/trace/SiteTable.h"
#include "core/trace/Wording.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// Names the functions, modules and other symbol tables of a module.
class Namer {
public:
  explicit Namer(Operation *root) { names[root] = {}; }

  struct Names {
    std::string plain;
    std::string quoted;
    /// How many of its members have no symbol.
    unsigned anonymous = 0;
  };

  Names &of(Operation *op) {
    if (auto found = names.find(op); found != names.end())
      return found->second;
    Operation *scope = op->getParentOp();
    while (!isa<CallableOpInterface>(scope) &&
           !scope->hasTrait<OpTrait::SymbolTable>())
      scope = scope->getParentOp();
    Names &outer = of(scope);
    StringRef separator = outer.plain.empty() ? "" : "::";
    StringAttr symbol = symbolOf(op);
    std::string plain =
        symbol ? symbol.str() : "{" + std::to_string(++outer.anonymous) + "}";
    std::string quoted = symbol ? quoteSymbol(symbol) : plain;
    return names[op] = {phrase("{0}{1}{2}", outer.plain, separator, plain),
                        phrase("{0}{1}{2}", outer.quoted, separator, quoted)};
  }

  static StringAttr symbolOf(Operation *op) {
    auto symbol = dyn_cast<SymbolOpInterface>(op);
    return symbol ? symbol.getNameAttr() : StringAttr();
  }

private:
  std::unordered_map<Operation *, Names> names;
};

} // namespace

uint32_t countNestedOps(Operation *op) {
  uint32_t count = 0;
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        count += 1 + countNestedOps(&nested);
  return count;
}

bool isFunction(Operation *op) {
  return op->getNumRegions() > 0 && isa<CallableOpInterface>(op);
}

Functions::Functions(Operation *root, Outline &outline)
    : total(countNestedOps(root)) {
  outline.ops = total;
  Namer namer(root);
  bool hasCallsAtTop = false;
  bool isFlat = isa<ModuleOp>(root);
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!isFunction(op)) {
      if (!hasCallsAtTop && isa<CallOpInterface>(op))
        hasCallsAtTop = around(op) == none;
      return;
    }
    const Namer::Names &names = namer.of(op);
    StringAttr symbol = Namer::symbolOf(op);
    Region *body = cast<CallableOpInterface>(op).getCallableRegion();
    isFlat = isFlat && symbol && op->getParentOp() == root &&
             isa<FunctionOpInterface>(op) &&
             op->hasTrait<OpTrait::IsIsolatedFromAbove>();
    ids[op] = entries.size();
    entries.push_back({op, around(op), countNestedOps(op), body});
    outline.functions.push_back(
        {Name(names.plain), Name(names.quoted), symbol ? Name(symbol) : Name(),
         sourceOf(op->getLoc()), entries.back().ops, body && !body->empty(),
         symbol && cast<SymbolOpInterface>(op).isPublic()});
  });
  outline.isSliceable = isFlat && !hasCallsAtTop;
  if (hasCallsAtTop) {
    top = entries.size();
    entries.push_back({root, none, 0});
    outline.functions.push_back({Name("<top>"), Name("<top>"), Name(),
                                 sourceOf(root->getLoc()), 0, true, true});
  }
}

FunctionId Functions::idOf(Operation *callable) const {
  return ids.lookup_or(callable, none);
}

FunctionId Functions::idOf(const CallGraphNode *node) const {
  return !node || node->isExternal()
             ? none
             : idOf(node->getCallableRegion()->getParentOp());
}

FunctionId Functions::around(Operation *op) const {
  while ((op = op->getParentOp()))
    if (FunctionId id = idOf(op); id != none)
      return id;
  return top;
}

void Functions::grow(FunctionId id, int64_t ops) {
  total += ops;
  for (; id != none; id = entries[id].parent)
    entries[id].ops += ops;
}

void Functions::estimateGrowth(FunctionId id, int32_t ops, StepIndex step) {
  grow(id, ops);
  entries[id].estimatedSince = std::min(entries[id].estimatedSince, step);
}

void Functions::resize(FunctionId id, uint32_t ops) {
  grow(id, int64_t{ops} - entries[id].ops);
  entries[id].estimatedSince = none;
}

void Functions::confirm(FunctionId id) {
  Entry &entry = entries[id];
  if (entry.estimatedSince == none)
    return;
  uint32_t counted = countNestedOps(entry.op);
  if (counted != entry.ops)
    firstInexact = std::min(firstInexact, entry.estimatedSince);
  resize(id, counted);
}

void Functions::discount(FunctionId id) {
  resize(id, 0);
  grow(entries[id].parent, -1);
}

} // namespace inlinescope
