// The module as the inliner first sees it: its functions, calls and dialects.

#pragma once

#include "core/trace/Fields.h"
#include "core/trace/Name.h"

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <string>
#include <vector>

namespace inlinescope {

using FunctionId = uint32_t;
using SiteId = uint32_t;
using StepIndex = uint32_t;
/// A hash of a site's name: equal in any two runs where the names are.
using SiteKey = uint64_t;

/// Stands for "no function", "no site" or "no step".
inline constexpr uint32_t none = UINT32_MAX;

/// Where an op was first written, before any inlining. Lines count from 1.
struct SourceLocation {
  Name file;
  uint32_t line = 0;
  uint32_t column = 0;

  bool known() const { return !file.empty(); }
  /// "file:line:column", or "unknown".
  std::string str() const;

  bool operator==(const SourceLocation &) const = default;
  INLINESCOPE_FIELDS(file, line, column)
};

struct Function {
  /// Qualified by the enclosing modules: `device::paint`.
  Name name;
  /// `name` as a site spells it, with quotes where they are needed. It is
  /// unique, and identifies the function across runs.
  Name siteName;
  /// The bare symbol; empty for a callable that has none.
  Name symbol;
  SourceLocation location;
  /// The ops in the body, nested ones included.
  uint32_t ops = 0;
  bool hasBody = false;
  bool isPublic = false;
  /// MLIR's inliner counts its uses, to move it at the last and then erase it.
  bool isErasable = false;

  INLINESCOPE_FIELDS(name, siteName, symbol, location, ops, hasBody, isPublic,
                     isErasable)
};

/// One use of a function that has a body, by a call or in any other way.
struct Reference {
  FunctionId user = none;
  FunctionId target = none;

  auto operator<=>(const Reference &) const = default;
  INLINESCOPE_FIELDS(user, target)
};

/// One call op. A copy that inlining made refers to two earlier sites, so its
/// name, which can be very long, is never stored.
struct Site {
  /// The function that holds the call.
  FunctionId caller = none;
  /// `none` where the call is indirect or its symbol names no function.
  FunctionId callee = none;
  /// For a copy, the call whose inlining made it, and the call that it copies.
  SiteId parent = none;
  SiteId origin = none;
  /// For any other site, its number in the caller, from 1.
  uint32_t ordinal = 0;
  /// A pass made the call, so it is numbered apart: `main#+1`.
  bool created = false;
  Name op;
  /// The symbol that the call names, if it names one.
  Name target;
  SourceLocation location;

  bool isCopy() const { return parent != none; }

  bool operator==(const Site &) const = default;
  INLINESCOPE_FIELDS(caller, callee, parent, origin, ordinal, created, op,
                     target, location)
};

/// How far a dialect can answer the inliner's questions.
enum class DialectSupport : uint8_t {
  Interface,
  NoInterface,
  /// The engine does not know the dialect, and a stub stands in for it.
  Unknown,
  /// Its ops are unregistered, so no hook can be asked about them.
  NotLoaded,
  Last = NotLoaded
};

struct DialectUse {
  Name name;
  DialectSupport support = DialectSupport::Interface;
  /// The names of its ops that the module holds, sorted.
  std::vector<Name> ops;

  INLINESCOPE_FIELDS(name, support, ops)
};

enum class InlinerKind : uint8_t { Mlir, Llvm, Last = Llvm };

/// A value that this engine has for a setting, beyond those that all have.
struct Offer {
  /// As in "--profitability".
  std::string flag;
  std::string name;
  std::string help;

  INLINESCOPE_FIELDS(flag, name, help)
};

/// For LLVM, an op is an instruction.
struct Outline {
  std::vector<Function> functions;
  std::vector<Site> sites;
  /// The dialects that have an op in the module, sorted by name.
  std::vector<DialectUse> dialects;
  uint32_t ops = 0;
  InlinerKind inliner = InlinerKind::Mlir;
  std::vector<Offer> offers;
  /// All functions are symbols of the top-level MLIR module, all calls are in
  /// them, and the dialects are `Callbacks::dialectsAreLocal`.
  bool isSliceable = false;
  /// Only where it is; sorted.
  std::vector<Reference> references;

  llvm::ArrayRef<Reference> referencesOf(FunctionId user) const;

  INLINESCOPE_FIELDS(functions, sites, dialects, ops, inliner, offers,
                     isSliceable, references)
};

} // namespace inlinescope
