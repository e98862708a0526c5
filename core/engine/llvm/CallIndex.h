// Knows each LLVM call's site. Passes recreate calls and inlining copies them
// without saying which is which, so a call that turns up takes a known one's
// place only where callee and debug location leave no doubt.

#pragma once

#include "core/engine/llvm/FunctionIndex.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace inlinescope {

class CallIndex {
public:
  /// An inlining that has just happened.
  struct Inlining {
    SiteId site = none;
    /// The length of the call's chain of debug locations.
    size_t depth = 0;
  };

  /// Puts the calls into `outline`. Those that LLVM can offer to an advisor get
  /// the first numbers in their caller.
  CallIndex(FunctionIndex &functions, Outline &outline, SiteLedger &ledger);

  /// `none` for a call that is new since its function was last read.
  SiteId siteOf(const llvm::CallBase &call) const;
  /// Null once the call is gone.
  llvm::CallBase *call(SiteId id) const;

  /// Brings a function's size and sites up to date. Its sites in the ledger are
  /// then in the order of the text.
  void reread(FunctionId id, std::optional<Inlining> inlining = std::nullopt);
  /// The function has lost its body.
  void discard(FunctionId id);

private:
  struct Entry {
    llvm::WeakVH handle;
    uint64_t place = 0;
  };
  /// A call as it is matched: a newcomer, or a known site that it may be.
  struct Suspect {
    llvm::CallBase *call = nullptr;
    FunctionId callee = none;
    uint64_t place = 0;
    SiteId site = none;
  };

  FunctionId calleeOf(const llvm::CallBase &call);
  Site describe(FunctionId caller, const llvm::CallBase &call);
  void bind(SiteId id, llvm::CallBase &call);
  std::vector<Suspect> originsOf(const Inlining &inlining) const;
  /// Gives newcomers the site of the `known` suspect that each must be.
  static void match(std::vector<Suspect> &newcomers,
                    llvm::ArrayRef<Suspect> known, bool byCallee);
  void admit(FunctionId id, std::vector<Suspect> newcomers,
             std::vector<SiteId> &missing, std::optional<Inlining> inlining);

  FunctionIndex &functions;
  SiteLedger &ledger;
  std::deque<Entry> entries;
  llvm::DenseMap<const llvm::CallBase *, SiteId> byAddress;
};

/// Whether the callee is known and has a body.
bool canBeOffered(const llvm::CallBase &call);

} // namespace inlinescope
