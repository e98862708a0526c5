// Stands between the inliner and every dialect's inliner interface, to hear the
// legality hooks' answers and to apply `--hook` rules.

#pragma once

#include "core/engine/Backend.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/InliningUtils.h"

namespace inlinescope {

/// One call of one of the three `isLegalToInline` hooks.
struct Question {
  Reason hook;
  /// The op whose dialect is asked: the call, the op around it, or an op of the
  /// callee.
  mlir::Operation *subject;
  bool wouldBeCloned;
  /// The callee, for the call hook.
  mlir::Operation *callable = nullptr;
  /// For the others. `source` is only for the region hook.
  mlir::Region *destination = nullptr;
  mlir::Region *source = nullptr;
  mlir::IRMapping *mapping = nullptr;
};

struct Answer {
  bool allowed = false;
  bool stock = false;
  /// The rule that applied, or `Stock`.
  HookAnswer rule = HookAnswer::Stock;
  /// A rule allows the op, but it is a terminator that we cannot rewrite.
  bool unrewritable = false;
  DialectSupport support = DialectSupport::NotLoaded;
  Name dialect;
};

/// Hears what the inliner does with the dialects while it tries one call.
class HookListener {
public:
  virtual ~HookListener() = default;
  virtual void answered(const Question &question, const Answer &answer) = 0;
  virtual void argumentHandled(mlir::Value original, mlir::Value replacement,
                               mlir::DictionaryAttr attributes) = 0;
  /// The body is in place, with its terminators. The call still exists.
  virtual void
  blocksInlined(llvm::iterator_range<mlir::Region::iterator> blocks) = 0;
  /// Around `handleTerminator`. `results` should have no uses afterwards.
  virtual void terminatorBegins(mlir::Operation *terminator) = 0;
  virtual void terminatorEnds(mlir::ValueRange results) = 0;
};

class HookProxy;

class Hooks {
public:
  /// Gives every loaded dialect a proxy, which the dialect owns. The inliner
  /// must start next: it, too, sees only the dialects loaded by then.
  Hooks(mlir::MLIRContext &context, const Recorder &recorder);

  /// Without a listener the proxies give stock answers, as they must to any
  /// pass that inlines by itself.
  void setListener(HookListener *newListener) { listener = newListener; }

  /// The answer that the inliner would get, rules included.
  Answer ask(const Question &question) const;
  /// Null where the inliner has nobody to ask about `op`.
  const mlir::DialectInlinerInterface *interfaceFor(mlir::Operation *op) const;
  DialectSupport supportOf(mlir::Dialect *dialect) const;

  /// Visits the ops that the op hook is asked about, in the inliner's order,
  /// while `visit` returns true. Returns whether it got through.
  bool
  forEachCheckedOp(mlir::Region &body,
                   llvm::function_ref<bool(mlir::Operation *)> visit) const;

private:
  friend class HookProxy;

  const Recorder &recorder;
  HookListener *listener = nullptr;
  llvm::DenseMap<mlir::Dialect *, HookProxy *> proxies;
};

/// Lists the module's dialects and their ops in `outline`.
void outlineDialects(mlir::Operation *root, const Hooks &hooks,
                     Outline &outline);

} // namespace inlinescope
