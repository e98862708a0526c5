#include "core/engine/mlir/Hooks.h"

#include "core/engine/mlir/InterfaceSlot.h"
#include "core/engine/mlir/Module.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;

namespace inlinescope {
namespace {

using Blocks = llvm::iterator_range<Region::iterator>;

/// Stands in where a dialect has no interface. Like no interface, it refuses
/// everything; once a rule grants it more, it can rewrite returns.
struct GrantedInterface final : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  static bool canRewrite(Operation *op) {
    bool endsCallee =
        !op->getNextNode() && isa<CallableOpInterface>(op->getParentOp());
    return !endsCallee || op->hasTrait<OpTrait::ReturnLike>() ||
           op->getNumSuccessors() > 0;
  }

  void handleTerminator(Operation *op, Block *continuation) const override {
    if (!op->hasTrait<OpTrait::ReturnLike>())
      return;
    OpBuilder builder(op);
    cf::BranchOp::create(builder, op->getLoc(), continuation,
                         op->getOperands());
    op->erase();
  }

  void handleTerminator(Operation *op, ValueRange results) const override {
    for (auto [result, returned] : llvm::zip(results, op->getOperands()))
      result.replaceAllUsesWith(returned);
  }
};

} // namespace

/// Forwards all eleven methods of the interface.
class HookProxy final : public DialectInlinerInterface {
public:
  HookProxy(Dialect *dialect, std::unique_ptr<DialectInterface> own,
            const Hooks &hooks)
      : DialectInlinerInterface(dialect), name(dialect->getNamespace()),
        support(own               ? DialectSupport::Interface
                : isStub(dialect) ? DialectSupport::Unknown
                                  : DialectSupport::NoInterface),
        original(own ? static_cast<DialectInlinerInterface *>(own.release())
                     : new GrantedInterface(dialect)),
        hooks(hooks) {}

  Answer answer(const Question &question) const {
    bool stock = stockAnswer(question);
    Answer answer{
        .allowed = stock, .stock = stock, .support = support, .dialect = name};
    const Settings &settings = hooks.recorder.settings();
    if (settings.hooks.empty())
      return answer;
    answer.rule = settings.hookAnswer(
        question.hook, question.subject->getName().getStringRef());
    if (answer.rule == HookAnswer::Stock)
      return answer;
    answer.allowed =
        answer.rule == HookAnswer::Allow ||
        (answer.rule == HookAnswer::MoveOnly && !question.wouldBeCloned);
    answer.unrewritable = answer.allowed && question.hook == Reason::OpHook &&
                          support != DialectSupport::Interface &&
                          !GrantedInterface::canRewrite(question.subject);
    answer.allowed &= !answer.unrewritable;
    return answer;
  }

  bool isLegalToInline(Operation *call, Operation *callable,
                       bool wouldBeCloned) const override {
    return reply({Reason::CallHook, call, wouldBeCloned, callable});
  }
  bool isLegalToInline(Region *destination, Region *source, bool wouldBeCloned,
                       IRMapping &mapping) const override {
    return reply({Reason::RegionHook, destination->getParentOp(), wouldBeCloned,
                  nullptr, destination, source, &mapping});
  }
  bool isLegalToInline(Operation *op, Region *destination, bool wouldBeCloned,
                       IRMapping &mapping) const override {
    return reply({Reason::OpHook, op, wouldBeCloned, nullptr, destination,
                  nullptr, &mapping});
  }
  bool shouldAnalyzeRecursively(Operation *op) const override {
    return original->shouldAnalyzeRecursively(op);
  }
  void handleTerminator(Operation *op, Block *continuation) const override {
    watchTerminator(op, {},
                    [&] { original->handleTerminator(op, continuation); });
  }
  void handleTerminator(Operation *op, ValueRange results) const override {
    watchTerminator(op, results,
                    [&] { original->handleTerminator(op, results); });
  }
  Operation *materializeCallConversion(OpBuilder &builder, Value input,
                                       Type type,
                                       Location location) const override {
    return original->materializeCallConversion(builder, input, type, location);
  }
  Value handleArgument(OpBuilder &builder, Operation *call, Operation *callable,
                       Value argument,
                       DictionaryAttr attributes) const override {
    Value replacement =
        original->handleArgument(builder, call, callable, argument, attributes);
    if (hooks.listener)
      hooks.listener->argumentHandled(argument, replacement, attributes);
    return replacement;
  }
  Value handleResult(OpBuilder &builder, Operation *call, Operation *callable,
                     Value result, DictionaryAttr attributes) const override {
    return original->handleResult(builder, call, callable, result, attributes);
  }
  void processInlinedCallBlocks(Operation *call, Blocks blocks) const override {
    original->processInlinedCallBlocks(call, blocks);
    if (hooks.listener)
      hooks.listener->blocksInlined(blocks);
  }
  bool allowSingleBlockOptimization(Blocks blocks) const override {
    return original->allowSingleBlockOptimization(blocks);
  }

  const Name name;
  const DialectSupport support;

private:
  bool stockAnswer(const Question &question) const {
    if (question.hook == Reason::CallHook)
      return original->isLegalToInline(question.subject, question.callable,
                                       question.wouldBeCloned);
    if (question.hook == Reason::RegionHook)
      return original->isLegalToInline(question.destination, question.source,
                                       question.wouldBeCloned,
                                       *question.mapping);
    return original->isLegalToInline(question.subject, question.destination,
                                     question.wouldBeCloned, *question.mapping);
  }

  bool reply(const Question &question) const {
    if (!hooks.listener)
      return stockAnswer(question);
    Answer given = answer(question);
    hooks.listener->answered(question, given);
    return given.allowed;
  }

  void watchTerminator(Operation *op, ValueRange results,
                       function_ref<void()> handle) const {
    if (hooks.listener)
      hooks.listener->terminatorBegins(op);
    handle();
    if (hooks.listener)
      hooks.listener->terminatorEnds(results);
  }

  std::unique_ptr<DialectInlinerInterface> original;
  const Hooks &hooks;
};

Hooks::Hooks(MLIRContext &context, const Recorder &recorder)
    : recorder(recorder) {
  // For the branches of `GrantedInterface`.
  context.loadDialect<cf::ControlFlowDialect>();
  for (Dialect *dialect : context.getLoadedDialects()) {
    std::unique_ptr<DialectInterface> &slot = inlinerSlot(*dialect);
    auto proxy = std::make_unique<HookProxy>(dialect, std::move(slot), *this);
    proxies[dialect] = proxy.get();
    slot = std::move(proxy);
  }
}

Answer Hooks::ask(const Question &question) const {
  if (const HookProxy *proxy = proxies.lookup(question.subject->getDialect()))
    return proxy->answer(question);
  return {.dialect = Name(question.subject->getName().getDialectNamespace())};
}

const DialectInlinerInterface *Hooks::interfaceFor(Operation *op) const {
  return proxies.lookup(op->getDialect());
}

DialectSupport Hooks::supportOf(Dialect *dialect) const {
  const HookProxy *proxy = proxies.lookup(dialect);
  return proxy ? proxy->support : DialectSupport::NotLoaded;
}

bool Hooks::forEachCheckedOp(Region &body,
                             function_ref<bool(Operation *)> visit) const {
  for (Operation &op : body.getOps()) {
    if (isa<UnrealizedConversionCastOp>(op))
      continue;
    if (!visit(&op))
      return false;
    const DialectInlinerInterface *interface = interfaceFor(&op);
    if (interface && !interface->shouldAnalyzeRecursively(&op))
      continue;
    for (Region &region : op.getRegions())
      if (!forEachCheckedOp(region, visit))
        return false;
  }
  return true;
}

void outlineDialects(Operation *root, const Hooks &hooks, Outline &outline) {
  DenseSet<OperationName> used;
  root->walk([&](Operation *op) { used.insert(op->getName()); });
  SmallVector<OperationName> names(used.begin(), used.end());
  llvm::sort(names, [](OperationName a, OperationName b) {
    return a.getStringRef().split('.') < b.getStringRef().split('.');
  });
  for (OperationName name : names) {
    Name dialect(name.getDialectNamespace());
    if (outline.dialects.empty() || outline.dialects.back().name != dialect)
      outline.dialects.push_back({dialect, hooks.supportOf(name.getDialect())});
    outline.dialects.back().ops.emplace_back(name.getStringRef());
  }
}

} // namespace inlinescope
