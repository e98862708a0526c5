#include "core/engine/llvm/AlwaysInlineWatcher.h"

#include "core/engine/llvm/StockVerdict.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"

namespace inlinescope {
namespace {

using llvm::Attribute;
using llvm::CallBase;

/// Only `noinline` makes the pass keep a call. This tells ours from the input's
/// in the call and its copies, so that it can be taken off after the pass.
constexpr llvm::StringRef keptMark = "inlinescope-kept";

bool isMandatory(const CallBase &call, const llvm::Function &callee) {
  return call.getCalledFunction() == &callee &&
         call.hasFnAttr(Attribute::AlwaysInline) &&
         !call.getAttributes().hasFnAttr(Attribute::NoInline);
}

void removeMarks(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (auto *call = llvm::dyn_cast<CallBase>(&instruction);
          call && call->hasFnAttr(keptMark)) {
        call->removeFnAttr(keptMark);
        call->removeFnAttr(Attribute::NoInline);
      }
}

llvm::StringRef reasonOf(const llvm::DiagnosticInfoOptimizationBase &remark) {
  for (const auto &argument : remark.getArgs())
    if (argument.Key == "Reason")
      return argument.Val;
  return "";
}

} // namespace

AlwaysInlineWatcher::AlwaysInlineWatcher(TargetModule &module,
                                         Chronicle &chronicle)
    : module(module), chronicle(chronicle), next(module.ir().begin()) {
  chronicle.start();
  module.listenToRemarks([this](const auto &remark) { hear(remark); });
  beginNextDecision();
}

void AlwaysInlineWatcher::finish() {
  module.listenToRemarks(nullptr);
  if (caller)
    loseTrack();
  if (marked)
    removeMarks(module.ir());
}

void AlwaysInlineWatcher::hear(
    const llvm::DiagnosticInfoOptimizationBase &remark) {
  bool inlined = remark.isPassed();
  if (caller != &remark.getFunction() ||
      inlined != (chronicle.currentCall() == nullptr))
    return loseTrack();
  caller = nullptr;
  if (inlined)
    chronicle.endDecision(AdviceOutcome::Inlined);
  else
    chronicle.endDecision(AdviceOutcome::Unsuccessful, reasonOf(remark));
  beginNextDecision();
}

void AlwaysInlineWatcher::loseTrack() {
  if (std::exchange(caller, nullptr))
    chronicle.endDecision(AdviceOutcome::Unattempted);
  if (!std::exchange(lost, true))
    chronicle.warn("The always-inline pass did not take calls in the expected "
                   "order, so some of its inlinings show only as changes.");
}

void AlwaysInlineWatcher::beginNextDecision() {
  while (!caller) {
    while (expected.empty() && next != module.ir().end())
      turnToNextCallee();
    if (expected.empty())
      return;
    auto [call, kept] = expected.front();
    expected.pop_front();
    Advice &advice = chronicle.beginDecision(*call);
    describeMandatoryCall(*call, Adviser::AlwaysInlinePass, advice);
    if (!kept) {
      caller = call->getCaller();
      return;
    }
    llvm::erase(advice.attributes, Name("call noinline"));
    advice.adviser = Adviser::SiteRule;
    advice.recommended = false;
    chronicle.endDecision(AdviceOutcome::Unattempted);
  }
}

void AlwaysInlineWatcher::noteIfErased(llvm::Function &function) {
  auto isGone = [&](const llvm::User *user) {
    if (const auto *instruction = llvm::dyn_cast<llvm::Instruction>(user))
      return erased.contains(instruction->getFunction());
    return !llvm::isa<llvm::GlobalValue>(user) &&
           !llvm::cast<llvm::Constant>(user)->isConstantUsed();
  };
  if (function.hasFnAttribute(Attribute::AlwaysInline) &&
      function.isDiscardableIfUnused() && !function.hasComdat() &&
      llvm::all_of(function.users(), isGone))
    erased.insert(&function);
}

void AlwaysInlineWatcher::turnToNextCallee() {
  if (callee)
    noteIfErased(*std::exchange(callee, nullptr));
  llvm::Function &function = *next++;
  if (function.isDeclaration() || function.isPresplitCoroutine() ||
      !llvm::isInlineViable(function).isSuccess())
    return;
  callee = &function;

  llvm::SmallSetVector<CallBase *, 16> calls;
  for (llvm::User *user : function.users())
    if (auto *call = llvm::dyn_cast<CallBase>(user);
        call && isMandatory(*call, function) &&
        !erased.contains(call->getCaller()))
      calls.insert(call);
  for (CallBase *call : calls) {
    const SiteRule *rule = chronicle.ruleFor(*call);
    expected.push_back({call, rule && !rule->inlineIt});
    if (!expected.back().kept)
      continue;
    call->addFnAttr(Attribute::NoInline);
    call->addFnAttr(Attribute::get(call->getContext(), keptMark));
    marked = true;
  }
}

} // namespace inlinescope
