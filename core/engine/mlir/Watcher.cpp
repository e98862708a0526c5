#include "core/engine/mlir/Watcher.h"

#include "core/engine/mlir/Locations.h"
#include "core/trace/CostModel.h"
#include "core/trace/Wording.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace inlinescope {

Watcher::Watcher(Module &module, CallGraph &graph, CallGraphNode *last,
                 const InlinerConfig &config, const Extensions &extensions,
                 Precedents &precedents, Recorder &recorder)
    : module(module), recorder(recorder), precedents(precedents),
      ownModel(extensions.chosenModel(recorder.settings())),
      functions(module.root(), outline),
      sites(module.root(), functions, outline),
      hooks(*module.root()->getContext(), recorder),
      siteRules(recorder.settings().sites) {
  outlineDialects(module.root(), hooks, outline);
  outline.offers = extensions.offers();
  outline.isSliceable &= extensions.dialectsAreLocal();
  mirror.emplace(module.root(), graph, last, config, sites, functions, outline);
  recorder.outlined(outline);
  precedents.begin(recorder.settings(), functions);
}

StepRecord &Watcher::begin(StepKind kind, FunctionId function,
                           FunctionId callee) {
  record = &recorder.begin(kind, function, callee);
  opsBefore = functions.ops(function);
  record->step.round = round;
  record->step.functionOps = opsBefore;
  record->step.moduleOps = functions.moduleOps();
  sites.report(*record);
  return *record;
}

void Watcher::end() {
  Step &step = record->step;
  step.functionOps = functions.ops(step.function);
  step.opsAdded = static_cast<int32_t>(step.functionOps - opsBefore);
  step.moduleOps = functions.moduleOps();
  step.severalBlocks =
      step.kind != StepKind::Erase && functions.hasSeveralBlocks(step.function);
  record->countsInexactFrom = std::min(functions.inexactFrom(), lostAt);
  sites.report(*record);
  if (mirror)
    mirror->reportUses(*record);
  recorder.end();
}

std::optional<Watcher::Move> Watcher::catchUp() {
  finishAttempt();
  while (mirror) {
    Move move = mirror->next();
    if (move.kind != Move::Kind::Visit)
      for (FunctionId caller : grown.takeVector())
        functions.confirm(caller);

    if (move.kind == Move::Kind::EnterScc) {
      round = 0;
      sccHead = functions.idOf(mirror->members().front());
      begin(StepKind::Scc, sccHead);
      for (CallGraphNode *member : mirror->members())
        record->members.push_back(functions.idOf(member));
      end();
    } else if (move.kind == Move::Kind::StartRound) {
      round = mirror->round();
      begin(StepKind::Round, sccHead);
      end();
    } else if (move.kind == Move::Kind::Visit && move.visit.dropped) {
      beginDecision(move.visit);
      refuse({objectionFor(*visit.dropped, visit),
              opAtFault(*visit.dropped, visit)});
    } else {
      return move;
    }
  }
  return std::nullopt;
}

void Watcher::loseTrack(StringRef where) {
  if (!mirror)
    return;
  mirror.reset();
  lostAt = recorder.index();
  outcome.warnings.push_back(
      phrase("At step {0} the inliner {1} out of the expected order. From "
             "there on, calls that reach no callback are unexplained.",
             recorder.index(), where));
}

LogicalResult Watcher::simplify(Operation *function,
                                function_ref<LogicalResult()> runPipeline) {
  FunctionId id = functions.idOf(function);
  std::optional<Move> move = catchUp();
  if (move &&
      (move->kind != Move::Kind::Simplify || functions.idOf(move->node) != id))
    loseTrack("simplified a function");
  if (!runPipeline) {
    if (mirror)
      std::ignore = mirror->noteSimplification(/*untouched=*/false);
    return success();
  }

  lastSimplified = id;
  begin(StepKind::Simplify, id);
  auto [result, untouched] = precedents.simplify(id, function, runPipeline);
  if (failed(result)) {
    // Taken now: whatever looks at the step may raise errors of its own.
    outcome.problem = module.diagnostics().takeError(function);
    outcome.culprit = recorder.index();
  }
  if (!untouched) {
    functions.resize(id, countNestedOps(function));
    sites.reconcile(id);
  }
  if (mirror && succeeded(result))
    for (CallGraphNode *node : mirror->noteSimplification(untouched))
      record->unused.push_back(functions.idOf(node));
  end();
  return result;
}

Decision &Watcher::beginDecision(const Visit &newVisit) {
  visit = newVisit;
  refusal = {};
  Site site = sites.table()[visit.site];
  Decision &decision =
      begin(StepKind::Decision, site.caller, site.callee).decision.emplace();
  decision.site = visit.site;
  decided.resize(sites.table().size());
  decided[visit.site] = true;
  if (!visit.callee)
    return decision;

  const Settings &settings = recorder.settings();
  if (readsOpCounts(settings)) {
    functions.confirm(site.caller);
    functions.confirm(site.callee);
    opsBefore = functions.ops(site.caller);
  }
  decision.wouldBeCloned = visit.wouldBeCloned;
  decision.cost = {functions.ops(site.callee), opsBefore, functions.moduleOps(),
                   outline.ops, visit.loopDepth};
  for (Value argument : visit.call.getArgOperands())
    decision.cost.constantArguments += matchPattern(argument, m_Constant());
  if (settings.multiBlock && !visit.dropped && fails(Reason::MultiBlock, visit))
    decision.overrides.push_back(
        {Reason::MultiBlock, nameOf(visit.call->getParentOp()), true});
  return decision;
}

void Watcher::refuse(Refusal newRefusal) {
  refusal = newRefusal;
  record->decision->reason = refusal.objection.check;
  record->decision->fault = refusal.objection;
  end();
}

bool Watcher::isProfitable(const Inliner::ResolvedCall &call) {
  std::optional<Move> move = catchUp();
  if (move &&
      (move->kind != Move::Kind::Visit || move->visit.call != call.call))
    loseTrack("offered a call");
  Decision &decision =
      beginDecision(mirror ? move->visit
                           : Visit{call.call, call.sourceNode, call.targetNode,
                                   sites.siteOf(call.call)});
  if (ownModel) {
    Profitability answer = ownModel->callback(call);
    decision.cost.ownModel = {answer.profitable, Name(answer.arithmetic)};
  }
  if (!siteRules.isProfitable(recorder.settings(), sites.table(), decision.site,
                              decision.cost)) {
    refuse({{Reason::Unprofitable}});
    return false;
  }
  callLocation = visit.call.getLoc();
  currentAttempt.emplace(visit, functions.op(record->step.function), decision,
                         hooks, sites, mirror ? &*mirror : nullptr);
  return true;
}

void Watcher::finishAttempt() {
  if (!currentAttempt)
    return;
  Attempt::Result result = currentAttempt->finish();
  currentAttempt.reset();
  const Decision &decision = *record->decision;
  if (mirror && decision.wouldBeCloned != visit.wouldBeCloned)
    loseTrack("counted a callee's uses");
  if (!decision.inlined())
    return refuse(result.refusal);

  FunctionId caller = record->step.function;
  functions.estimateGrowth(caller, result.opsAdded, recorder.index());
  grown.insert(caller);
  precedents.noteInlining(caller, functions.idOf(visit.callee),
                          sites.table().key(visit.site),
                          decision.wouldBeCloned);
  if (!decision.wouldBeCloned)
    functions.resize(functions.idOf(visit.callee), 0);
  if (result.damage)
    damaged.try_emplace(caller, std::move(*result.damage));
  printer.noteInlining(caller, callLocation, recorder.index());
  end();
}

void Watcher::beforeErasure() {
  std::optional<Move> move = catchUp();
  if (move && move->kind != Move::Kind::End)
    loseTrack("finished");
  round = 0;

  for (SiteId id = 0; id < sites.table().size(); ++id) {
    if (!sites.op(id) || (id < decided.size() && decided[id]))
      continue;
    beginDecision({.call = cast<CallOpInterface>(sites.op(id)), .site = id});
    refuse({{functions.isTop(record->step.function) ? Reason::OutsideFunction
                                                    : Reason::Unexplained}});
  }
  if (!mirror)
    return;
  for (CallGraphNode *node : mirror->doomed()) {
    FunctionId id = functions.idOf(node);
    Operation *op = functions.op(id);
    erasures[id] = {recorder.index(),
                    op->getAttr(SymbolTable::getSymbolAttrName())};
    begin(StepKind::Erase, id);
    op->walk([&](CallOpInterface call) { sites.remove(sites.siteOf(call)); });
    functions.discount(id);
    end();
  }
}

StepIndex Watcher::findErasureOf(Operation *user) const {
  StepIndex step = none;
  if (user)
    user->getAttrDictionary().walk([&](SymbolRefAttr reference) {
      for (const auto &[function, erasure] : erasures)
        if (erasure.second == reference.getLeafReference())
          step = std::min(step, erasure.first);
    });
  return step;
}

Outcome Watcher::conclude(bool succeeded) {
  if (!succeeded) {
    bool broken = lastSimplified != none && verify(lastSimplified);
    outcome.status = broken ? Status::InvalidIr : Status::PassFailed;
    return outcome;
  }

  std::vector<bool> survives(functions.size());
  module.root()->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto call = dyn_cast<CallOpInterface>(op))
      outcome.remaining.push_back(sites.siteOf(call));
    else if (op->getNumRegions() > 0 && functions.idOf(op) != none)
      survives[functions.idOf(op)] = true;
  });
  for (FunctionId id = 0; id < functions.size(); ++id) {
    if (functions.isTop(id))
      continue;
    if (!survives[id])
      functions.forget(id);
    // A nested function can also go with the function around it.
    if (mirror && survives[id] == erasures.contains(id) &&
        (survives[id] || !functions.isNested(id)))
      outcome.warnings.push_back(phrase("The inliner {0} {1}, which the steps "
                                        "do not show.",
                                        survives[id] ? "kept" : "erased",
                                        outline.functions[id].name.view()));
  }

  outcome.status = Status::Finished;
  if (precedents.vouchesFor(module.root(), functions))
    return outcome;
  if (std::optional<Problem> problem =
          module.diagnostics().verify(module.root())) {
    outcome.status = Status::InvalidIr;
    outcome.problem = std::move(*problem);
    outcome.culprit = findErasureOf(module.diagnostics().opAtFault());
  }
  return outcome;
}

IrText Watcher::print(FunctionId function, const Settings &settings) {
  return printer.print(
      function, function < functions.size() ? functions.op(function) : nullptr,
      settings);
}

std::optional<Problem> Watcher::verify(FunctionId function) {
  // The verifier would follow the dangling uses into freed memory.
  if (auto found = damaged.find(function); found != damaged.end())
    return found->second;
  return module.diagnostics().verify(functions.op(function));
}

Marks Watcher::marks() const {
  const Site &site = sites.table()[visit.site];
  bool inCallee = refusal.objection.check == Reason::OpHook;
  Operation *call = visit.call;
  return {printer.lineOf(site.caller, call),
          printer.lineOf(site.caller, inCallee ? nullptr : refusal.op),
          printer.lineOf(site.callee, inCallee ? refusal.op : refusal.causeOp)};
}

Blockers Watcher::askBlockers() const {
  if (!visit.callee)
    return {.hooksAsked = false};
  return findBlockers(visit, hooks, recorder.settings().multiBlock);
}

} // namespace inlinescope
