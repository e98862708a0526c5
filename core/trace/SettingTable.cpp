// Declares each setting's flag, and converts between settings and flags.

#include "core/trace/CostModel.h"
#include "core/trace/Settings.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

using Words = std::vector<std::string>;
using llvm::StringRef;

/// What a setting holds, apart from how it is presented.
struct Access {
  decltype(SettingInfo::parse) parse;
  decltype(SettingInfo::values) values;
  Words choices;
};

Access number(uint32_t Settings::*field, uint32_t least = 0) {
  return {[=](Settings &settings, StringRef text) -> llvm::Error {
            uint32_t value = 0;
            if (text.getAsInteger(10, value) || value < least)
              return userError("'{0}' is not a whole number from {1} to {2}",
                               text, least, UINT32_MAX);
            settings.*field = value;
            return llvm::Error::success();
          },
          [=](const Settings &settings) {
            return Words{std::to_string(settings.*field)};
          }};
}

/// "default" takes the number away again.
Access optionalNumber(std::optional<int32_t> Settings::*field) {
  return {[=](Settings &settings, StringRef text) -> llvm::Error {
            int32_t value = 0;
            if (text == "default")
              (settings.*field).reset();
            else if (text.getAsInteger(10, value) ||
                     value < -largestThreshold || value > largestThreshold)
              return userError("'{0}' is not a whole number from -{1} to {1}",
                               text, largestThreshold);
            else
              settings.*field = value;
            return llvm::Error::success();
          },
          [=](const Settings &settings) {
            const std::optional<int32_t> &value = settings.*field;
            return value ? Words{std::to_string(*value)} : Words{};
          }};
}

Access toggle(bool Settings::*field) {
  return {[=](Settings &settings, StringRef) {
            settings.*field = true;
            return llvm::Error::success();
          },
          [=](const Settings &settings) {
            return settings.*field ? Words{""} : Words{};
          }};
}

/// Any text, or one of `choices` where there are some.
Access word(std::string Settings::*field, const Words &choices = {}) {
  return {[=](Settings &settings, StringRef text) -> llvm::Error {
            if (!choices.empty() && !llvm::is_contained(choices, text))
              return userError("'{0}' is not one of {1}", text,
                               llvm::join(choices, ", "));
            settings.*field = text.str();
            return llvm::Error::success();
          },
          [=](const Settings &settings) { return Words{settings.*field}; },
          choices};
}

/// One of `choices`, or a name that only the engine can check.
Access callback(std::string Settings::*field, Words choices) {
  Access access = word(field);
  access.choices = std::move(choices);
  return access;
}

template <typename Rule>
Access rules(std::vector<Rule> Settings::*field) {
  return {[](Settings &settings, StringRef text) -> llvm::Error {
            llvm::Expected<Rule> rule = Rule::parse(text);
            if (!rule)
              return rule.takeError();
            settings.set(std::move(*rule));
            return llvm::Error::success();
          },
          [=](const Settings &settings) {
            Words words;
            for (const Rule &rule : settings.*field)
              words.push_back(rule.str());
            return words;
          }};
}

std::vector<SettingInfo> declareSettings() {
  std::vector<SettingInfo> table;
  StringRef group;
  std::optional<InlinerKind> inliner;
  auto add = [&](StringRef flag, StringRef valueName, Reach reach,
                 Access access, std::string help) {
    auto parse = [flag, inner = std::move(access.parse)](
                     Settings &settings, StringRef text) -> llvm::Error {
      if (llvm::Error error = inner(settings, text))
        return userError("{0}: {1}", flag, toString(std::move(error)));
      return llvm::Error::success();
    };
    table.push_back({flag, valueName, group, std::move(help), reach, inliner,
                     false, std::move(access.choices), std::move(parse),
                     std::move(access.values)});
  };
  auto addLlvmOption = [&](StringRef flag, StringRef valueName, Access access,
                           std::string help) {
    add(flag, valueName, Reach::Setup, std::move(access), std::move(help));
    table.back().isLlvmOption = true;
  };
  Words models;
  for (const CostModel &model : allCostModels())
    models.push_back(model.name.str());

  group = "Profitability";
  inliner = InlinerKind::Mlir;
  add("--profitability", "MODEL", Reach::Decisions,
      callback(&Settings::profitability, models),
      "The profitability callback: " + llvm::join(models, ", ") +
          ", or one of the engine's own (default ratio, the stock one)");
  add("--inlining-threshold", "N", Reach::Decisions,
      number(&Settings::inliningThreshold),
      "For ratio: the largest callee, in percent of its caller; 0 is never "
      "(default: no limit)");
  add("--max-callee-ops", "N", Reach::Decisions,
      number(&Settings::maxCalleeOps),
      "For callee-size and benefit: the largest callee (default 20)");
  add("--growth-percent", "N", Reach::Decisions,
      number(&Settings::growthPercent),
      "For growth-budget: how far the module may grow (default 25)");
  inliner.reset();
  add("--site", "SITE=inline|keep", Reach::Decisions, rules(&Settings::sites),
      "Overrides profitability at one call and its copies");

  group = "Legality";
  inliner = InlinerKind::Mlir;
  add("--hook", "TARGET[:call|:region|:op]=ANSWER", Reach::Decisions,
      rules(&Settings::hooks),
      "Overrides the hooks of a dialect or an op with allow, refuse, "
      "move-only or stock");
  add("--multi-block", "", Reach::Setup, toggle(&Settings::multiBlock),
      "Sets canHandleMultipleBlocks, which drops the block count guard");
  add("--clone", "CALLBACK", Reach::Setup,
      callback(&Settings::clone, {"stock", "wrap"}),
      "The clone callback: stock, one of the engine's own, or wrap, which puts "
      "several blocks into an scf.execute_region where only one fits");
  addLlvmOption("--inline-all", "", toggle(&Settings::inlineAll),
                "Makes FIR accept calls and ops, of which it otherwise inlines "
                "none");

  group = "Pipelines";
  add("--max-iterations", "N", Reach::Setup, number(&Settings::maxIterations),
      "The most rounds for one SCC (default 4)");
  add("--default-pipeline", "PASSES", Reach::Setup,
      word(&Settings::defaultPipeline),
      "Simplifies each function before a round (default canonicalize)");
  add("--op-pipelines", "PIPELINES", Reach::Setup, word(&Settings::opPipelines),
      "The same for particular function ops: 'func.func(cse),llvm.func(sccp)'");
  add("--pre-pipeline", "PASSES", Reach::Setup, word(&Settings::prePipeline),
      "Runs on the module before the inliner");

  group = "LLVM's inliner";
  inliner = InlinerKind::Llvm;
  add("--passes", "PASSES", Reach::Setup, word(&Settings::passes),
      "The pipeline, as in opt (default: default<O2>)");
  add("--advisor", "ADVISOR", Reach::Setup,
      callback(&Settings::advisor, {"default", "always", "never", "replay"}),
      "Who advises: default, always (where legal), never (but for "
      "always_inline), replay, or release where LLVM has a model");
  add("--replay-remarks", "FILE", Reach::Setup, word(&Settings::replayRemarks),
      "For the replay advisor: remarks, as text or YAML, on the calls to "
      "inline");
  addLlvmOption("--inline-threshold", "N",
                optionalNumber(&Settings::inlineThreshold),
                "The base threshold (default: 225, 250 at O3, 50 at Os, 5 at "
                "Oz)");
  addLlvmOption("--inlinehint-threshold", "N",
                optionalNumber(&Settings::hintThreshold),
                "The threshold for a callee marked inlinehint");
  addLlvmOption("--inlinecold-threshold", "N",
                optionalNumber(&Settings::coldThreshold),
                "The threshold for a cold callee");
  add("--optsize-threshold", "N", Reach::Setup,
      optionalNumber(&Settings::optSizeThreshold),
      "The threshold in a caller marked optsize");
  add("--minsize-threshold", "N", Reach::Setup,
      optionalNumber(&Settings::minSizeThreshold),
      "The threshold in a caller marked minsize");
  addLlvmOption("--hot-callsite-threshold", "N",
                optionalNumber(&Settings::hotCallSiteThreshold),
                "The threshold for a call that a profile finds hot");
  addLlvmOption("--locally-hot-callsite-threshold", "N",
                optionalNumber(&Settings::locallyHotCallSiteThreshold),
                "The threshold for a call that is hot within its caller");
  addLlvmOption("--inline-cold-callsite-threshold", "N",
                optionalNumber(&Settings::coldCallSiteThreshold),
                "The threshold for a cold call");
  addLlvmOption("--inline-cost-full", "", toggle(&Settings::fullInlineCost),
                "Lets the advisor itself analyse past the threshold");
  addLlvmOption("--inline-deferral", "", toggle(&Settings::deferral),
                "Keeps a call where inlining it would stop its caller from "
                "being inlined");
  add("--inline-recursive-calls", "", Reach::Setup,
      toggle(&Settings::recursiveCalls),
      "Lets the cost analysis accept a callee that calls itself");

  group = "Input";
  inliner.reset();
  add("--inliner", "INLINER", Reach::Parsing,
      word(&Settings::inliner, {"auto", "mlir", "llvm"}),
      "For LLVM IR, C and C++: llvm (the default), or mlir to import the "
      "module into the llvm dialect");
  inliner = InlinerKind::Mlir;
  add("--split-input-file", "", Reach::Parsing,
      toggle(&Settings::splitInputFile),
      "Treats each chunk between '// -----' lines as a module of its own");
  add("--chunk", "N", Reach::Parsing, number(&Settings::chunk),
      "With --split-input-file, only the Nth chunk, from 1");
  add("--allow-unregistered-dialect", "", Reach::Parsing,
      toggle(&Settings::allowUnregisteredDialect),
      "Leaves unknown dialects unregistered, as mlir-opt does, instead of "
      "giving each a stub");

  group = "Printing";
  add("--mlir-print-debuginfo", "", Reach::Printing,
      toggle(&Settings::printDebugInfo), "Prints locations");
  add("--mlir-print-op-generic", "", Reach::Printing,
      toggle(&Settings::printOpGeneric), "Prints ops in generic form");

  group = "Budgets";
  inliner.reset();
  add("--max-ops", "N", Reach::Budget, number(&Settings::maxOps),
      "The most ops that the module may grow to (default: 50 times the "
      "input's, at least 100,000)");
  add("--max-memory", "MB", Reach::Budget, number(&Settings::maxMemoryMb, 1),
      "The most memory that a run may use (default 4096)");
  add("--timeout", "S", Reach::Budget, number(&Settings::timeoutSeconds, 1),
      "The most seconds that a run may take (default 120)");
  return table;
}

} // namespace

llvm::ArrayRef<SettingInfo> allSettings() {
  static const std::vector<SettingInfo> table = declareSettings();
  return table;
}

const SettingInfo *settingNamed(StringRef flag) {
  for (const SettingInfo &setting : allSettings())
    if (setting.flag == flag)
      return &setting;
  return nullptr;
}

Words toArguments(const Settings &settings, const Settings &base) {
  Words words;
  for (const SettingInfo &setting : allSettings()) {
    Words known = setting.values(base);
    for (std::string &value : setting.values(settings)) {
      if (llvm::is_contained(known, value))
        continue;
      words.push_back(setting.flag.str());
      if (!setting.valueName.empty())
        words.push_back(std::move(value));
    }
  }
  return words;
}

llvm::Expected<Settings> parseArguments(llvm::ArrayRef<std::string> words,
                                        Settings base) {
  for (size_t i = 0; i < words.size(); ++i) {
    StringRef word = words[i];
    auto [flag, value] = word.split('=');
    const SettingInfo *setting = settingNamed(flag);
    if (!setting)
      return userError("'{0}' is not a setting", flag);
    bool takesValue = !setting->valueName.empty();
    if (!takesValue && word.contains('='))
      return userError("{0} takes no value", flag);
    if (takesValue && !word.contains('=')) {
      if (++i == words.size())
        return userError("{0} needs a value: {1}", flag, setting->valueName);
      value = words[i];
    }
    if (llvm::Error error = setting->parse(base, value))
      return error;
  }
  return base;
}

std::string shellLine(llvm::ArrayRef<std::string> words) {
  Words quoted;
  for (StringRef word : words) {
    bool plain = !word.empty() && llvm::all_of(word, [](char c) {
      return llvm::isAlnum(c) || StringRef("-_./:=,+@%").contains(c);
    });
    quoted.push_back(
        plain ? word.str()
              : "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'");
  }
  return llvm::join(quoted, " ");
}

} // namespace inlinescope
