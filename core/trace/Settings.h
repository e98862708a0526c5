// Everything that, with the input, determines a run. The table behind
// `allSettings` declares each setting's flag, help and reach once.

#pragma once

#include "core/trace/Outline.h"
#include "core/trace/Reason.h"

#include "llvm/Support/Error.h"

#include <functional>
#include <string>
#include <vector>

namespace inlinescope {

enum class HookAnswer : uint8_t { Stock, Allow, Refuse, MoveOnly };

/// As on the command line: "move-only".
llvm::StringRef hookAnswerName(HookAnswer answer);

/// `--hook TARGET[:call|:region|:op]=ANSWER`
struct HookRule {
  /// A dialect or an op name.
  std::string target;
  /// `CallHook`, `RegionHook` or `OpHook`; unset for all three.
  std::optional<Reason> hook;
  HookAnswer answer = HookAnswer::Stock;

  /// The dialect that `target` is, or belongs to.
  llvm::StringRef dialect() const;
  std::string str() const;
  static llvm::Expected<HookRule> parse(llvm::StringRef text);

  bool operator==(const HookRule &) const = default;
};

/// `--site SITE=inline|keep`
struct SiteRule {
  std::string site;
  bool inlineIt = false;

  std::string str() const;
  static llvm::Expected<SiteRule> parse(llvm::StringRef text);

  bool operator==(const SiteRule &) const = default;
};

/// The stock threshold, with which every call is profitable.
inline constexpr uint32_t noThreshold = UINT32_MAX;

/// The defaults are those of `mlir-opt --inline` and `opt -O2`.
struct Settings {
  /// One of `allCostModels`, or a model of the engine's own.
  std::string profitability = "ratio";
  uint32_t inliningThreshold = noThreshold;
  uint32_t maxCalleeOps = 20;
  uint32_t growthPercent = 25;
  std::vector<SiteRule> sites;

  std::vector<HookRule> hooks;
  bool multiBlock = false;
  /// "stock", "wrap", or a callback of the engine's own.
  std::string clone = "stock";
  bool inlineAll = false;

  uint32_t maxIterations = 4;
  std::string defaultPipeline = "canonicalize";
  std::string opPipelines;
  std::string prePipeline;

  std::string passes = "default<O2>";
  std::string advisor = "default";
  std::string replayRemarks;
  /// Unset leaves each as the pipeline's optimisation level has it.
  std::optional<int32_t> inlineThreshold;
  std::optional<int32_t> hintThreshold;
  std::optional<int32_t> coldThreshold;
  std::optional<int32_t> optSizeThreshold;
  std::optional<int32_t> minSizeThreshold;
  std::optional<int32_t> hotCallSiteThreshold;
  std::optional<int32_t> locallyHotCallSiteThreshold;
  std::optional<int32_t> coldCallSiteThreshold;
  bool fullInlineCost = false;
  bool deferral = false;
  bool recursiveCalls = false;

  /// "mlir", "llvm", or "auto" for that of the input's language.
  std::string inliner = "auto";
  bool splitInputFile = false;
  /// Which chunk of a split input, from 1; 0 is the first in the window and
  /// all of them in a command.
  uint32_t chunk = 0;
  bool allowUnregisteredDialect = false;

  bool printDebugInfo = false;
  bool printOpGeneric = false;

  /// 0 is 50 times the input's ops or 100,000, whichever is more.
  uint32_t maxOps = 0;
  uint32_t maxMemoryMb = 4096;
  uint32_t timeoutSeconds = 120;

  /// Adds `rule`, in place of any rule for the same site, or target and hook.
  void set(SiteRule rule);
  void set(HookRule rule);

  /// The answer for `hook` about `opName`: a rule for the op beats one for its
  /// dialect, and then a rule for this hook beats one for all three.
  HookAnswer hookAnswer(Reason hook, llvm::StringRef opName) const;

  InlinerKind inlinerFor(bool inputIsLlvmIr) const;
  bool wraps() const { return clone == "wrap"; }
  /// Whether the pipeline is the canonicalizer alone, which is known to read
  /// and change only its function.
  bool onlyCanonicalizes() const {
    return defaultPipeline == "canonicalize" && opPipelines.empty();
  }
  /// A user's clone callback may keep state of its own.
  bool hasOwnClone() const { return clone != "stock" && !wraps(); }
  /// Whether a switch can let through what the stock inliner holds illegal.
  bool overridesLegality() const;

  uint32_t opBudget(uint32_t inputOps) const;

  bool operator==(const Settings &) const = default;
};

/// How early in a run a change to a setting can show.
enum class Reach : uint8_t {
  Parsing,
  /// Before the first step.
  Setup,
  /// At the first decision that it changes.
  Decisions,
  Printing,
  Budget
};

struct SettingInfo {
  /// With its dashes.
  llvm::StringRef flag;
  /// "N" in `--max-iterations N`; empty for a flag that takes no value.
  llvm::StringRef valueName;
  llvm::StringRef group;
  std::string help;
  Reach reach;
  /// The only inliner that heeds it; unset for both.
  std::optional<InlinerKind> inliner;
  /// It sets LLVM's process-wide option of the same name, as `opt` and
  /// `fir-opt` do.
  bool isLlvmOption = false;
  /// The words that it takes in any engine; empty where it takes any text.
  std::vector<std::string> choices;
  /// Applies one occurrence of the flag. The error names the flag.
  std::function<llvm::Error(Settings &, llvm::StringRef value)> parse;
  /// The value of each occurrence that spells the setting; a flag without a
  /// value has one empty string when it is on, and an unset number has none.
  std::function<std::vector<std::string>(const Settings &)> values;
};

llvm::ArrayRef<SettingInfo> allSettings();
/// Null where there is no such flag.
const SettingInfo *settingNamed(llvm::StringRef flag);

/// The command-line words that turn `base` into `settings`, as far as words
/// can: they add rules and turn flags on, but take none away.
std::vector<std::string> toArguments(const Settings &settings,
                                     const Settings &base = {});
/// Applies command-line words to `base`.
llvm::Expected<Settings> parseArguments(llvm::ArrayRef<std::string> words,
                                        Settings base = {});
/// `words`, quoted for a POSIX shell and joined by spaces.
std::string shellLine(llvm::ArrayRef<std::string> words);

} // namespace inlinescope
