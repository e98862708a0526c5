// Turns the inliner's callbacks into steps. No callback follows an inlining or
// a dropped call, so each one first catches up on what has happened since the
// last.

#pragma once

#include "core/engine/mlir/Attempt.h"
#include "core/engine/mlir/Extensions.h"
#include "core/engine/mlir/Module.h"
#include "core/engine/mlir/Precedents.h"
#include "core/engine/mlir/Printer.h"

namespace inlinescope {

class Watcher {
public:
  /// Sends the outline. `last` is as for `DriverMirror`.
  Watcher(Module &module, mlir::CallGraph &graph, mlir::CallGraphNode *last,
          const mlir::InlinerConfig &config, const Extensions &extensions,
          Precedents &precedents, Recorder &recorder);

  // The inliner's callbacks.

  /// `runPipeline` is null where the function has no pipeline.
  mlir::LogicalResult
  simplify(mlir::Operation *function,
           llvm::function_ref<mlir::LogicalResult()> runPipeline);
  bool isProfitable(const mlir::Inliner::ResolvedCall &call);
  Attempt &attempt() { return *currentAttempt; }
  /// The inliner has reached `last`, and is about to erase what is dead.
  void beforeErasure();
  /// The inliner has returned.
  Outcome conclude(bool succeeded);

  // For the backend.

  void settingsChanged() { siteRules = SiteRules(recorder.settings().sites); }
  const SiteTable &siteTable() const { return sites.table(); }
  IrText print(FunctionId function, const Settings &settings);
  std::optional<Problem> verify(FunctionId function);
  Marks marks() const;
  Blockers askBlockers() const;

private:
  using Move = DriverMirror::Move;

  /// Reports the mirror's moves up to the next that reaches a callback.
  std::optional<Move> catchUp();
  void loseTrack(llvm::StringRef where);
  StepRecord &begin(StepKind kind, FunctionId function,
                    FunctionId callee = none);
  void end();
  Decision &beginDecision(const Visit &newVisit);
  void refuse(Refusal newRefusal);
  void finishAttempt();
  StepIndex findErasureOf(mlir::Operation *user) const;

  Module &module;
  Recorder &recorder;
  Precedents &precedents;
  /// Null for one of InlineScope's. No run changes to or from one on its way.
  const ProfitabilityModel *ownModel;
  Outline outline;
  Functions functions;
  SiteTracker sites;
  Hooks hooks;
  /// Empty once the inliner has done something that it did not predict.
  std::optional<DriverMirror> mirror;
  StepIndex lostAt = none;
  SiteRules siteRules;
  Printer printer;
  Outcome outcome;

  FunctionId sccHead = none;
  uint32_t round = 0;
  StepRecord *record = nullptr;
  uint32_t opsBefore = 0;
  Visit visit;
  Refusal refusal;
  mlir::LocationAttr callLocation;
  std::optional<Attempt> currentAttempt;
  /// Callers with sizes still to confirm.
  llvm::SmallSetVector<FunctionId, 4> grown;
  std::vector<bool> decided;
  FunctionId lastSimplified = none;
  llvm::DenseMap<FunctionId, Problem> damaged;
  /// The step that erases each function, and its symbol.
  llvm::DenseMap<FunctionId, std::pair<StepIndex, mlir::Attribute>> erasures;
};

} // namespace inlinescope
