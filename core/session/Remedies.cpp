#include "core/session/Remedies.h"

#include "core/trace/Explanation.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace inlinescope {
namespace {

bool isHook(Reason check) {
  return check >= Reason::CallHook && check <= Reason::OpHook;
}

bool remedyHook(const Objection &objection, Settings &settings) {
  if (objection.support == DialectSupport::NotLoaded)
    return false;
  // A dialect that refuses one op has its reasons, so allow only that op.
  bool onlyThisOp =
      objection.byRule || (objection.check == Reason::OpHook &&
                           objection.support == DialectSupport::Interface);
  HookAnswer answer =
      objection.byRule && objection.support == DialectSupport::Interface
          ? HookAnswer::Stock
          : HookAnswer::Allow;
  auto answered = [&] {
    return settings.hookAnswer(objection.check, objection.op.view()) == answer;
  };
  if (!answered() && !onlyThisOp)
    settings.set(HookRule{objection.dialect.str(), objection.check, answer});
  if (!answered())
    settings.set(HookRule{objection.op.str(), objection.check, answer});
  return true;
}

llvm::StringRef hookCode(Reason hook) {
  if (hook == Reason::CallHook)
    return R"(
  // May this dialect's call ops be inlined?
  bool isLegalToInline(mlir::Operation *call, mlir::Operation *callable,
                       bool wouldBeCloned) const final {
    return true;
  }
)";
  if (hook == Reason::RegionHook)
    return R"(
  // May a callee be inlined into a region of this dialect's ops?
  bool isLegalToInline(mlir::Region *dest, mlir::Region *src,
                       bool wouldBeCloned, mlir::IRMapping &) const final {
    return true;
  }
)";
  return R"(
  // May this dialect's ops be inlined as part of a callee?
  bool isLegalToInline(mlir::Operation *op, mlir::Region *dest,
                       bool wouldBeCloned, mlir::IRMapping &) const final {
    return true;
  }
)";
}

constexpr const char *terminatorCode = R"(
  // Needed if a callee of one block can end in this dialect's return.
  void handleTerminator(mlir::Operation *op,
                        mlir::ValueRange results) const final {
    for (auto [result, returned] : llvm::zip(results, op->getOperands()))
      result.replaceAllUsesWith(returned);
  }
)";

std::string dialectCode(llvm::StringRef dialect, bool hasInterface,
                        const std::set<Reason> &hooks) {
  std::string methods;
  for (Reason hook : hooks)
    methods += hookCode(hook);
  if (hasInterface)
    return phrase("// In the {0} dialect's DialectInlinerInterface, add or "
                  "loosen:\n{1}",
                  dialect, methods);
  if (hooks.contains(Reason::OpHook))
    methods += terminatorCode;
  std::string type =
      llvm::convertToCamelFromSnakeCase(dialect, true) + "InlinerInterface";
  return phrase("#include \"mlir/Transforms/InliningUtils.h\"\n\n"
                "struct {0} : mlir::DialectInlinerInterface {{\n"
                "  using DialectInlinerInterface::DialectInlinerInterface;\n"
                "{1}};\n\n"
                "// In the {2} dialect's initialize():\n"
                "//   addInterfaces<{0}>();\n",
                type, methods, dialect);
}

} // namespace

bool lacksInlineAll(const Objection &objection) {
  // That is the only cause that the engine knows for FIR.
  return objection.dialect.view() == "fir" && !objection.byRule &&
         objection.support == DialectSupport::Interface &&
         !objection.cause.empty();
}

bool remedy(const Objection &objection, Settings &settings) {
  if (lacksInlineAll(objection)) {
    settings.inlineAll = true;
    return true;
  }
  if (isHook(objection.check))
    return remedyHook(objection, settings);
  if (objection.check != Reason::MultiBlock)
    return false;
  settings.multiBlock = true;
  settings.clone = "wrap";
  return true;
}

std::string whyNoRemedy(const Objection &objection) {
  if (isHook(objection.check) && objection.support == DialectSupport::NotLoaded)
    return phrase("No hook is asked about {0}, since its dialect is not "
                  "loaded; without --allow-unregistered-dialect it gets a "
                  "stub that --hook can reach.",
                  objection.op.view());
  return phrase("No setting can inline this call ({0}). {1}",
                info(objection.check).name, describe(objection));
}

std::string interfaceCode(llvm::ArrayRef<Objection> objections) {
  llvm::MapVector<llvm::StringRef, std::pair<bool, std::set<Reason>>> needed;
  for (const Objection &objection : objections) {
    // A no with a known cause is deliberate, not a missing hook.
    if (!isHook(objection.check) || objection.byRule ||
        !objection.cause.empty())
      continue;
    auto &[hasInterface, hooks] = needed[objection.dialect.view()];
    hasInterface = objection.support == DialectSupport::Interface;
    hooks.insert(objection.check);
  }
  std::vector<std::string> parts;
  for (const auto &[dialect, need] : needed)
    parts.push_back(dialectCode(dialect, need.first, need.second));
  return llvm::join(parts, "\n");
}

} // namespace inlinescope
