#include "core/trace/CostModel.h"

#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

/// In 32 bits, as upstream computes it.
uint32_t ratio(const CostFacts &facts) {
  return facts.callerOps == 0 ? 0 : facts.calleeOps * 100 / facts.callerOps;
}

bool ratioAccepts(const Settings &settings, const CostFacts &facts) {
  return settings.inliningThreshold != 0 &&
         ratio(facts) <= settings.inliningThreshold;
}

std::string compared(uint64_t value, uint64_t limit, llvm::StringRef unit) {
  return phrase("{0}{1} {2} {3}{1}", value, unit, value <= limit ? "<=" : ">",
                limit);
}

std::string ratioArithmetic(const Settings &settings, const CostFacts &facts) {
  std::string sizes = phrase(
      "callee / caller = {0} / {1} ops = ", facts.calleeOps, facts.callerOps);
  if (settings.inliningThreshold == noThreshold)
    return sizes + phrase("{0}%, and no threshold is set", ratio(facts));
  if (settings.inliningThreshold == 0)
    return sizes + phrase("{0}%, but threshold 0 means never", ratio(facts));
  return sizes + compared(ratio(facts), settings.inliningThreshold, "%");
}

uint64_t allowedModuleOps(const Settings &settings, const CostFacts &facts) {
  return uint64_t{facts.inputOps} * (uint64_t{100} + settings.growthPercent) /
         100;
}

// A loop is taken to run 4 times, up to three loops deep, and a constant
// argument to fold 5 ops away.
constexpr uint32_t tripsPerLoop = 4;
constexpr uint32_t deepestLoop = 3;
constexpr uint32_t opsPerConstant = 5;

uint64_t loopWeight(const CostFacts &facts) {
  uint64_t weight = 1;
  for (uint32_t i = 0; i < std::min(facts.loopDepth, deepestLoop); ++i)
    weight *= tripsPerLoop;
  return weight;
}

uint64_t allowedCalleeOps(const Settings &settings, const CostFacts &facts) {
  return settings.maxCalleeOps * loopWeight(facts) +
         uint64_t{opsPerConstant} * facts.constantArguments;
}

const CostModel models[] = {
    {"ratio", "the stock callback: callee ops against caller ops",
     &Settings::inliningThreshold, "--inlining-threshold", ratioAccepts,
     ratioArithmetic},
    {"always", "every call is profitable", nullptr, "",
     [](const Settings &, const CostFacts &) { return true; },
     [](const Settings &, const CostFacts &) -> std::string {
       return "the 'always' model accepts every call";
     }},
    {"never", "no call is profitable", nullptr, "",
     [](const Settings &, const CostFacts &) { return false; },
     [](const Settings &, const CostFacts &) -> std::string {
       return "the 'never' model refuses every call";
     }},
    {"callee-size", "callees up to a number of ops", &Settings::maxCalleeOps,
     "--max-callee-ops",
     [](const Settings &settings, const CostFacts &facts) {
       return facts.calleeOps <= settings.maxCalleeOps;
     },
     [](const Settings &settings, const CostFacts &facts) {
       return "callee = " +
              compared(facts.calleeOps, settings.maxCalleeOps, " ops");
     }},
    {"growth-budget", "any call, until the module has grown by a percentage",
     &Settings::growthPercent, "--growth-percent",
     [](const Settings &settings, const CostFacts &facts) {
       return uint64_t{facts.moduleOps} + facts.calleeOps <=
              allowedModuleOps(settings, facts);
     },
     [](const Settings &settings, const CostFacts &facts) {
       return phrase("module + callee = {0} + {1} = {2} (the input's {3} + "
                     "{4}%)",
                     facts.moduleOps, facts.calleeOps,
                     compared(uint64_t{facts.moduleOps} + facts.calleeOps,
                              allowedModuleOps(settings, facts), " ops"),
                     facts.inputOps, settings.growthPercent);
     },
     /*readsModule=*/true},
    {"benefit",
     "callee-size, with more allowed in loops and for constant arguments",
     &Settings::maxCalleeOps, "--max-callee-ops",
     [](const Settings &settings, const CostFacts &facts) {
       return facts.calleeOps <= allowedCalleeOps(settings, facts);
     },
     [](const Settings &settings, const CostFacts &facts) {
       return phrase(
           "callee = {0} ({1} x {2} for {3}, + {4} for {5})",
           compared(facts.calleeOps, allowedCalleeOps(settings, facts), " ops"),
           settings.maxCalleeOps, loopWeight(facts),
           counted(facts.loopDepth, "loop"),
           opsPerConstant * facts.constantArguments,
           counted(facts.constantArguments, "constant argument"));
     }},
};

/// Stands for each of an engine's own, whose answer is among the facts.
const CostModel ownModel = {
    "",
    "",
    nullptr,
    "",
    [](const Settings &, const CostFacts &facts) {
      return facts.ownModel && facts.ownModel->profitable;
    },
    [](const Settings &, const CostFacts &facts) {
      return facts.ownModel ? facts.ownModel->arithmetic.str() : "";
    },
    /*readsModule=*/true};

} // namespace

llvm::ArrayRef<CostModel> allCostModels() { return models; }

const CostModel &costModel(const Settings &settings) {
  const auto *found = llvm::find_if(models, [&](const CostModel &model) {
    return model.name == settings.profitability;
  });
  return found == std::end(models) ? ownModel : *found;
}

bool usesOwnModel(const Settings &settings) {
  return &costModel(settings) == &ownModel;
}

bool readsOpCounts(const Settings &settings) {
  const CostModel &model = costModel(settings);
  if (model.parameter == &Settings::inliningThreshold)
    return settings.inliningThreshold != 0 &&
           settings.inliningThreshold != noThreshold;
  return model.parameter != nullptr;
}

std::optional<uint32_t> leastAcceptingParameter(const Settings &settings,
                                                const CostFacts &facts) {
  const CostModel &model = costModel(settings);
  if (!model.parameter)
    return std::nullopt;
  Settings trial = settings;
  auto acceptsAt = [&](uint32_t value) {
    trial.*model.parameter = value;
    return model.accepts(trial, facts);
  };
  uint32_t low = 0;
  uint32_t high = UINT32_MAX;
  if (!acceptsAt(high))
    return std::nullopt;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (acceptsAt(middle))
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

} // namespace inlinescope
