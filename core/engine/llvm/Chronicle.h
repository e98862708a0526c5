// Turns what LLVM's passes do into steps.

#pragma once

#include "core/engine/Backend.h"
#include "core/engine/llvm/CallIndex.h"
#include "core/engine/llvm/FunctionPrinter.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace inlinescope {

class Chronicle {
public:
  Chronicle(llvm::Module &module, Recorder &recorder,
            std::vector<Offer> offers);

  /// Sends the outline, unless that is done. The passes that run before the
  /// first inliner make no steps: they prepare its input.
  void start();
  bool started() const { return calls.has_value(); }

  /// An inliner turns to an SCC, or with no `members` to the whole module.
  void enterInliner(llvm::ArrayRef<llvm::Function *> members);
  /// Gives a decision to each call there that it did not ask about.
  void leaveInliner();

  void beginSimplification(llvm::Function &function);
  void endSimplification();
  /// Reports what a pass over the whole module has changed.
  void catchUpWithModule();

  /// The advice is the caller's to fill in, before `endDecision`.
  Advice &beginDecision(llvm::CallBase &call);
  void endDecision(AdviceOutcome outcome, llvm::StringRef failure = "");
  /// The inliner asked only whether the call is mandatory, and it is not.
  void passOver(const llvm::CallBase &call) {
    asked.insert(calls->siteOf(call));
  }
  /// The `--site` rule that covers the call, or null.
  const SiteRule *ruleFor(const llvm::CallBase &call) const;

  void warn(std::string warning);
  /// The pipeline has ended.
  Outcome conclude();

  // For the backend.

  const Settings &settings() const { return recorder.settings(); }
  void settingsChanged() { siteRules = SiteRules(settings().sites); }
  llvm::Function *function(FunctionId id) const {
    return started() ? functions->function(id) : nullptr;
  }
  const SiteTable &sites() const { return ledger.table(); }
  IrText print(FunctionId id) { return printer.print(id, function(id)); }
  /// The call of the latest decision; null once it is inlined.
  llvm::CallBase *currentCall() const;
  Marks marks() const { return {printer.lineOf(latest.call)}; }

private:
  struct Visit {
    SiteId site = none;
    /// Only an address, once the call is inlined.
    const llvm::Instruction *call = nullptr;
    const llvm::DILocation *location = nullptr;
  };

  void begin(StepKind kind, FunctionId id, FunctionId callee = none);
  void end();
  void report();
  FunctionId catchUp(llvm::Function &function);
  void erase(FunctionId id, bool afterTheFact);
  Decision &openDecision(SiteId site);
  void explainUnasked(SiteId site);
  bool repeatsInlining(SiteId site) const;

  llvm::Module &module;
  Recorder &recorder;
  std::vector<Offer> offers;
  SiteLedger ledger;
  std::optional<FunctionIndex> functions;
  std::optional<CallIndex> calls;
  SiteRules siteRules;
  FunctionPrinter printer;
  Outcome outcome;

  uint32_t inputOps = 0;
  std::vector<FunctionId> scc;
  uint32_t round = 0;
  StepRecord *record = nullptr;
  uint32_t opsBefore = 0;
  Visit latest;
  std::vector<bool> decided;

  // Of the inliner that is running.
  std::vector<FunctionId> scope;
  SiteId firstCopy = 0;
  llvm::DenseSet<SiteId> asked;
  llvm::SmallSetVector<FunctionId, 8> inlinedCallees;
};

} // namespace inlinescope
