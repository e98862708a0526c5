// Predicts what the inliner's driver does between two callbacks. It decides
// nothing: it only lets us report, in order, the steps that no callback shows,
// and every callback checks it.

#pragma once

#include "core/engine/mlir/CallFinder.h"
#include "core/engine/mlir/SiteTracker.h"
#include "core/engine/mlir/UseCounts.h"

#include "mlir/Transforms/Inliner.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"

namespace inlinescope {

class DriverMirror {
public:
  using Node = mlir::CallGraphNode;

  struct Move {
    enum class Kind : uint8_t { EnterScc, StartRound, Simplify, Visit, End };

    Kind kind;
    /// For `Simplify`.
    Node *node = nullptr;
    /// For `Visit`. Unless it is `dropped`, the profitability callback is next.
    Visit visit;
  };

  /// `last` is a node that the inliner reaches after all others. `outline` is
  /// as for `UseCounts`.
  DriverMirror(mlir::Operation *root, mlir::CallGraph &graph, Node *last,
               const mlir::InlinerConfig &config, SiteTracker &sites,
               const Functions &functions, Outline &outline);

  /// Looks at the IR, so call it only when the inliner has changed nothing
  /// since the move that it predicts.
  Move next();

  /// The latest `Simplify` move is done. Returns the members that this, as the
  /// last of its round, shows to be dead.
  llvm::ArrayRef<Node *> noteSimplification(bool untouched);
  /// The latest visit is being inlined: `blocks` are in place, and the call is
  /// not erased yet.
  void noteInlining(llvm::iterator_range<mlir::Region::iterator> blocks,
                    bool moved);

  void reportUses(StepRecord &record) { uses.report(record); }

  /// The members of the current SCC, less those found dead in earlier rounds.
  llvm::ArrayRef<Node *> members() const { return scc; }
  uint32_t round() const { return currentRound; }
  /// What the inliner will erase at the end.
  llvm::ArrayRef<Node *> doomed() const { return dead.getArrayRef(); }

private:
  enum class Phase : uint8_t { NextScc, NextRound, Simplifying, Visiting };

  /// A chain through `history`, of the callees that a call was copied out of.
  struct Ancestry {
    Node *callee;
    uint32_t previous;
  };
  struct Queued {
    Visit visit;
    uint32_t ancestry;
  };

  Move enterScc();
  Move startRound();
  void findDead();
  void fillWorklist();
  void enqueue(std::vector<Visit> visits, uint32_t ancestry);
  Visit judge(const Queued &queued) const;
  void endRound();

  const mlir::InlinerConfig &config;
  SiteTracker &sites;
  Node *last;
  mlir::SymbolTableCollection symbolTables;
  CallFinder finder;
  UseCounts uses;
  llvm::scc_iterator<const mlir::CallGraph *> sccs;
  llvm::SetVector<Node *> dead;

  Phase phase = Phase::NextScc;
  std::vector<Node *> scc;
  uint32_t currentRound = 0;
  llvm::SmallVector<Node *> toSimplify;
  size_t simplified = 0;
  std::vector<Queued> worklist;
  size_t visited = 0;
  std::vector<Ancestry> history;
  llvm::SmallSetVector<Node *, 4> deadThisRound;
};

} // namespace inlinescope
