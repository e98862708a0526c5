#include "core/engine/llvm/Chronicle.h"

#include "core/engine/llvm/DebugChain.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

namespace inlinescope {
namespace {

/// The inliner guts a dead function at once, and deletes it much later.
bool isGutted(const llvm::Function &function) {
  return function.size() == 1 &&
         llvm::isa<llvm::UnreachableInst>(function.front().front()) &&
         function.isDiscardableIfUnused() && function.hasZeroLiveUses();
}

Reason reasonFor(const Advice &advice) {
  if (advice.outcome == AdviceOutcome::Unsuccessful)
    return Reason::Failed;
  if (advice.outcome != AdviceOutcome::Unattempted)
    return advice.stock == Reason::AlwaysInline ? advice.stock
                                                : Reason::Inlined;
  if (advice.recommended)
    return Reason::Unexplained;
  return isInlining(advice.stock) ? Reason::Kept : advice.stock;
}

} // namespace

Chronicle::Chronicle(llvm::Module &module, Recorder &recorder,
                     std::vector<Offer> offers)
    : module(module), recorder(recorder), offers(std::move(offers)),
      siteRules(recorder.settings().sites) {}

void Chronicle::start() {
  if (started())
    return;
  Outline outline{.inliner = InlinerKind::Llvm, .offers = std::move(offers)};
  calls.emplace(functions.emplace(module, outline, ledger), outline, ledger);
  inputOps = outline.ops;
  recorder.outlined(std::move(outline));
}

void Chronicle::report() {
  Step &step = record->step;
  step.functionOps = functions->ops(step.function);
  step.opsAdded = static_cast<int32_t>(step.functionOps - opsBefore);
  step.moduleOps = functions->moduleOps();
  functions->report(*record);
  ledger.report(*record);
}

void Chronicle::begin(StepKind kind, FunctionId id, FunctionId callee) {
  record = &recorder.begin(kind, id, callee);
  record->step.round = round;
  opsBefore = functions->ops(id);
  report();
}

void Chronicle::end() {
  report();
  recorder.end();
}

FunctionId Chronicle::catchUp(llvm::Function &function) {
  FunctionId id = functions->idOf(function);
  uint32_t ops = functions->ops(id);
  if (function.isDeclaration()) {
    erase(id, /*afterTheFact=*/true);
    return id;
  }
  calls->reread(id);
  if (functions->ops(id) != ops || ledger.hasNews()) {
    begin(StepKind::Simplify, id);
    record->step.afterTheFact = true;
    opsBefore = ops;
    end();
  }
  return id;
}

void Chronicle::erase(FunctionId id, bool afterTheFact) {
  if (functions->ops(id) == 0)
    return;
  begin(StepKind::Erase, id);
  record->step.afterTheFact = afterTheFact;
  calls->discard(id);
  end();
}

void Chronicle::catchUpWithModule() {
  scc.clear();
  round = 0;
  for (llvm::Function &function : module)
    if (!function.isIntrinsic())
      catchUp(function);
  for (FunctionId id = 0; id < functions->size(); ++id)
    if (!functions->function(id))
      erase(id, /*afterTheFact=*/true);
}

void Chronicle::enterInliner(llvm::ArrayRef<llvm::Function *> members) {
  start();
  asked.clear();
  scope.clear();
  for (llvm::Function *member : members)
    scope.push_back(catchUp(*member));
  firstCopy = ledger.table().size();
  if (members.empty()) {
    llvm::append_range(scope, llvm::seq<FunctionId>(functions->size()));
    return;
  }
  if (scope != scc) {
    scc = scope;
    round = 0;
    begin(StepKind::Scc, scc.front());
    record->members = scc;
    end();
  }
  ++round;
  begin(StepKind::Round, scc.front());
  end();
}

void Chronicle::leaveInliner() {
  for (FunctionId callee : inlinedCallees.takeVector())
    if (!function(callee) || isGutted(*function(callee)))
      erase(callee, /*afterTheFact=*/true);
  decided.resize(ledger.table().size());
  for (FunctionId id : scope)
    for (SiteId site : ledger.sitesIn(id))
      if (const llvm::CallBase *call = calls->call(site);
          call &&
          (canBeOffered(*call) ? !asked.contains(site) : !decided[site]))
        explainUnasked(site);
}

bool Chronicle::repeatsInlining(SiteId site) const {
  const SiteTable &sites = ledger.table();
  // The inliner marks the call when it finds its callee in the history.
  if (!calls->call(site)->getAttributes().hasFnAttr(llvm::Attribute::NoInline))
    return false;
  for (SiteId copy = site; copy >= firstCopy && sites[copy].isCopy();
       copy = sites[copy].parent)
    if (sites[sites[copy].parent].callee == sites[site].callee)
      return true;
  return false;
}

void Chronicle::explainUnasked(SiteId site) {
  const llvm::CallBase &call = *calls->call(site);
  Decision &decision = openDecision(site);
  Objection &fault = decision.fault;
  if (canBeOffered(call))
    fault.check =
        repeatsInlining(site) ? Reason::InlineHistory : Reason::NotOffered;
  else if (call.getCalledFunction())
    fault.check = Reason::Declaration;
  else if (llvm::isa<llvm::Function>(call.getCalledOperand()))
    fault = {.check = Reason::NotOffered,
             .cause = Name("the call's type is not its callee's")};
  else
    fault.check = Reason::Indirect;
  decision.reason = fault.check;
  end();
}

void Chronicle::beginSimplification(llvm::Function &function) {
  begin(StepKind::Simplify, catchUp(function));
}

void Chronicle::endSimplification() {
  calls->reread(record->step.function);
  end();
}

Decision &Chronicle::openDecision(SiteId site) {
  const llvm::CallBase *call = calls->call(site);
  latest = {site, call, call->getDebugLoc()};
  decided.resize(ledger.table().size());
  decided[site] = true;
  begin(StepKind::Decision, ledger.table()[site].caller,
        ledger.table()[site].callee);
  return record->decision.emplace(Decision{.site = site});
}

Advice &Chronicle::beginDecision(llvm::CallBase &call) {
  // Copies are matched with the callee's calls, so those must be current.
  FunctionId callee = catchUp(*call.getCalledFunction());
  if (calls->siteOf(call) == none)
    catchUp(*call.getCaller());
  Decision &decision = openDecision(calls->siteOf(call));
  asked.insert(decision.site);
  decision.cost = {functions->ops(callee), opsBefore, functions->moduleOps(),
                   inputOps};
  decision.cost.constantArguments =
      llvm::count_if(call.args(), llvm::IsaPred<llvm::Constant>);
  return decision.advice.emplace();
}

void Chronicle::endDecision(AdviceOutcome result, llvm::StringRef failure) {
  Decision &decision = *record->decision;
  decision.advice->outcome = result;
  decision.advice->failure = Name(failure);
  decision.reason = reasonFor(*decision.advice);
  if (!decision.inlined()) {
    decision.fault = {.check = decision.reason, .cause = Name(failure)};
    return end();
  }
  FunctionId caller = record->step.function;
  FunctionId callee = ledger.table()[latest.site].callee;
  calls->reread(caller, {{latest.site, chainOf(latest.location).size()}});
  printer.noteInlining(caller, latest.location, recorder.index());
  inlinedCallees.insert(callee);
  end();
  if (result == AdviceOutcome::InlinedAndCalleeDeleted)
    erase(callee, /*afterTheFact=*/false);
}

const SiteRule *Chronicle::ruleFor(const llvm::CallBase &call) const {
  SiteId site = calls->siteOf(call);
  return site == none ? nullptr : siteRules.find(ledger.table(), site);
}

llvm::CallBase *Chronicle::currentCall() const {
  return latest.site == none ? nullptr : calls->call(latest.site);
}

void Chronicle::warn(std::string warning) {
  outcome.warnings.push_back(std::move(warning));
}

Outcome Chronicle::conclude() {
  start();
  catchUpWithModule();
  firstCopy = ledger.table().size();
  decided.resize(firstCopy);
  for (llvm::Function &function : module) {
    if (function.isDeclaration())
      continue;
    for (SiteId site : ledger.sitesIn(functions->idOf(function))) {
      outcome.remaining.push_back(site);
      if (!decided[site])
        explainUnasked(site);
    }
  }
  outcome.status = Status::Finished;
  return outcome;
}

} // namespace inlinescope
