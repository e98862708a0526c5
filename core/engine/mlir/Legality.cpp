#include "core/engine/mlir/Legality.h"

#include "core/trace/Wording.h"

#include "mlir/IR/Builders.h"
#include "mlir/Support/DebugStringHelper.h"

using namespace mlir;

namespace inlinescope {
namespace {

/// Whether the call's dialect offers a cast; the cast itself is thrown away.
bool canConvert(const Hooks &hooks, Operation *call, Value value, Type type) {
  const DialectInlinerInterface *interface = hooks.interfaceFor(call);
  Block scratch;
  OpBuilder builder(call->getContext());
  builder.setInsertionPointToEnd(&scratch);
  return interface && interface->materializeCallConversion(builder, value, type,
                                                           call->getLoc());
}

/// How the call does not fit the callee, as a clause; empty where it does.
std::string findMisfit(const Visit &visit, const Hooks &hooks) {
  CallOpInterface call = visit.call;
  auto parameters = visit.body().getArgumentTypes();
  ArrayRef<Type> returned =
      cast<CallableOpInterface>(visit.body().getParentOp()).getResultTypes();
  if (call.getArgOperands().size() != parameters.size())
    return phrase("the call passes {0}, and the callee takes {1}",
                  counted(call.getArgOperands().size(), "argument"),
                  parameters.size());
  if (call->getNumResults() != returned.size())
    return phrase("the call has {0}, and the callee returns {1}",
                  counted(call->getNumResults(), "result"), returned.size());

  auto mismatch = [&](StringRef what, size_t index, Type ours, Type theirs) {
    return phrase("{0} {1} is {2} at the call and {3} in the callee, and the "
                  "{4} dialect offers no conversion",
                  what, index + 1, debugString(ours), debugString(theirs),
                  call->getName().getDialectNamespace());
  };
  for (auto [index, argument, type] :
       llvm::enumerate(call.getArgOperands(), parameters))
    if (argument.getType() != type && !canConvert(hooks, call, argument, type))
      return mismatch("argument", index, argument.getType(), type);
  for (auto [index, result, type] :
       llvm::enumerate(call->getResults(), returned))
    if (result.getType() != type &&
        !canConvert(hooks, call, result, result.getType()))
      return mismatch("result", index, result.getType(), type);
  return "";
}

std::optional<Refusal> checkSignature(const Visit &visit, const Hooks &hooks) {
  std::string misfit = findMisfit(visit, hooks);
  if (misfit.empty())
    return std::nullopt;
  Objection objection = objectionFor(Reason::SignatureMismatch, visit);
  objection.cause = Name(misfit);
  return Refusal{objection, visit.call};
}

} // namespace

std::optional<Refusal> findSilentRefusal(const Visit &visit, const Hooks &hooks,
                                         std::optional<Reason> passed) {
  std::optional<Refusal> refusal;
  auto hasInterface = [&](Reason hook, Operation *subject) {
    if (hooks.interfaceFor(subject))
      return true;
    Question question{hook, subject, visit.wouldBeCloned};
    refusal = explainRefusal(question, hooks.ask(question));
    return false;
  };
  if (!passed) {
    if (visit.body().empty())
      return Refusal{{Reason::Declaration}};
    refusal = checkSignature(visit, hooks);
    if (!refusal)
      hasInterface(Reason::CallHook, visit.call);
  } else if (passed == Reason::CallHook) {
    hasInterface(Reason::RegionHook, visit.call->getParentOp());
  } else {
    hooks.forEachCheckedOp(visit.body(), [&](Operation *op) {
      return hasInterface(Reason::OpHook, op);
    });
  }
  return refusal;
}

Blockers findBlockers(const Visit &visit, const Hooks &hooks,
                      bool canHandleMultipleBlocks) {
  Blockers blockers;
  for (Reason guard : failingGuards(visit, canHandleMultipleBlocks))
    blockers.objections.push_back(objectionFor(guard, visit));
  auto ask = [&](const Question &question) {
    Answer answer = hooks.ask(question);
    if (!answer.allowed)
      blockers.objections.push_back(explainRefusal(question, answer).objection);
    return answer.dialect;
  };

  CallOpInterface call = visit.call;
  Region &body = visit.body();
  std::optional<Refusal> misfit =
      body.empty() ? std::nullopt : checkSignature(visit, hooks);
  if (misfit)
    blockers.objections.push_back(misfit->objection);
  blockers.callDialect =
      ask({Reason::CallHook, call, visit.wouldBeCloned, body.getParentOp()});
  blockers.hooksAsked = !body.empty() && !misfit;
  if (!blockers.hooksAsked)
    return blockers;

  IRMapping mapping;
  mapping.map(body.getArguments(), call.getArgOperands());
  Region *destination = call->getParentRegion();
  blockers.regionDialect =
      ask({Reason::RegionHook, call->getParentOp(), visit.wouldBeCloned,
           nullptr, destination, &body, &mapping});
  hooks.forEachCheckedOp(body, [&](Operation *op) {
    Name dialect = ask({Reason::OpHook, op, visit.wouldBeCloned, nullptr,
                        destination, nullptr, &mapping});
    if (!llvm::is_contained(blockers.opDialects, dialect))
      blockers.opDialects.push_back(dialect);
    return true;
  });
  return blockers;
}

} // namespace inlinescope
