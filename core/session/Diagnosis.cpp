#include "core/session/Diagnosis.h"

#include "core/session/Remedies.h"
#include "core/trace/CostModel.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {
namespace {

/// Keeps the candidate that is closest to a misspelt name.
class Nearest {
public:
  explicit Nearest(llvm::StringRef wanted) : wanted(wanted) {}

  void offer(llvm::StringRef candidate) {
    // The distance takes quadratic time, which mangled names make long.
    size_t gap = std::max(candidate.size(), wanted.size()) -
                 std::min(candidate.size(), wanted.size());
    if (gap >= distance)
      return;
    unsigned found = wanted.edit_distance(candidate, true, distance);
    if (found < distance) {
      distance = found;
      best = candidate.str();
    }
  }

  std::string hint() const {
    return best.empty() ? "" : phrase("; the nearest is {0}", best);
  }

private:
  llvm::StringRef wanted;
  std::string best;
  unsigned distance = 1U << 20;
};

bool isMatched(const Trace &trace, const HookRule &rule) {
  for (const DialectUse &dialect : trace.outline().dialects)
    if (dialect.name.view() == rule.target ||
        llvm::is_contained(dialect.ops, Name(rule.target)))
      return true;
  // A pass may have brought the op in.
  return llvm::any_of(trace.decisionSteps(), [&](StepIndex step) {
    return llvm::any_of(
        trace.decision(step)->overrides, [&](const Override &change) {
          llvm::StringRef op = change.op.view();
          return op == rule.target || op.split('.').first == rule.target;
        });
  });
}

std::string nearestTarget(const Trace &trace, const HookRule &rule) {
  Nearest nearest(rule.target);
  for (const DialectUse &dialect : trace.outline().dialects) {
    nearest.offer(dialect.name.view());
    for (Name op : dialect.ops)
      nearest.offer(op.view());
  }
  return nearest.hint();
}

std::vector<std::string> idleSettings(const Settings &settings) {
  std::vector<std::string> sentences;
  if (settings.wraps() && !settings.multiBlock)
    sentences.emplace_back(
        "--clone wrap does nothing without --multi-block, since the block "
        "count guard drops the calls that it would wrap.");
  const CostModel &chosen = costModel(settings);
  for (const CostModel &model : allCostModels()) {
    if (!model.parameter || model.parameter == chosen.parameter ||
        settings.*model.parameter == Settings().*model.parameter)
      continue;
    std::string sentence = phrase("{0} does nothing with --profitability {1}.",
                                  model.parameterFlag, settings.profitability);
    if (!llvm::is_contained(sentences, sentence))
      sentences.push_back(std::move(sentence));
  }
  return sentences;
}

std::vector<std::string> unheededSettings(const Run &run) {
  InlinerKind inliner = run.trace.outline().inliner;
  std::vector<std::string> sentences;
  for (const SettingInfo &setting : allSettings())
    if (run.trace.begun() && setting.inliner.value_or(inliner) != inliner &&
        setting.values(run.settings) != setting.values({}))
      sentences.push_back(phrase(
          "{0} does nothing here, since this run is of {1} inliner.",
          setting.flag, inliner == InlinerKind::Llvm ? "LLVM's" : "MLIR's"));
  return sentences;
}

} // namespace

bool wantsInlineAll(const Run &run) {
  return llvm::any_of(run.trace.decisionSteps(), [&](StepIndex step) {
    return run.trace.gist(step).hasFault &&
           lacksInlineAll(run.trace.decision(step)->fault);
  });
}

std::string nearestSite(const Trace &trace, llvm::StringRef name) {
  // A blow-up has millions of sites, with names of any length.
  constexpr SiteId mostSites = 100'000;
  Nearest nearest(name);
  bool namesCopy = name.contains('/');
  for (SiteId id = 0; id < std::min<size_t>(trace.sites().size(), mostSites);
       ++id)
    if (namesCopy || !trace.sites()[id].isCopy())
      nearest.offer(trace.sites().name(id));
  return nearest.hint();
}

std::vector<std::string> unmatchedRules(const Run &run) {
  const Trace &trace = run.trace;
  std::vector<std::string> sentences;
  for (const SiteRule &rule : run.settings.sites) {
    std::optional<SitePath> path =
        llvm::expectedToOptional(SitePath::parse(rule.site));
    bool matched = !run.finished();
    for (SiteId id = 0; path && !matched && id < trace.sites().size(); ++id)
      matched = trace.sites().isCoveredBy(id, *path);
    if (!matched)
      sentences.push_back(phrase("--site {0} matches no call{1}.", rule.str(),
                                 nearestSite(trace, rule.site)));
  }
  for (const HookRule &rule : run.settings.hooks)
    if (trace.begun() && !isMatched(trace, rule))
      sentences.push_back(
          phrase("--hook {0} matches no dialect or op of this module{1}.",
                 rule.str(), nearestTarget(trace, rule)));
  return sentences;
}

std::vector<std::string> notices(const Run &run) {
  std::vector<std::string> sentences = unmatchedRules(run);
  llvm::append_range(sentences, unheededSettings(run));
  if (!run.trace.isLlvm())
    llvm::append_range(sentences, idleSettings(run.settings));
  if (wantsInlineAll(run))
    sentences.emplace_back("FIR refuses all its calls and ops by default. To "
                           "see what it would inline, add --inline-all.");
  std::vector<llvm::StringRef> unknown;
  for (const DialectUse &dialect : run.trace.outline().dialects)
    if (dialect.support == DialectSupport::Unknown)
      unknown.push_back(dialect.name.view());
  if (!unknown.empty())
    sentences.push_back(phrase(
        "This engine does not know the dialect{0} {1}: any calls and functions "
        "among those ops are invisible to the inliner, and your own compiler "
        "may decide otherwise.",
        unknown.size() == 1 ? "" : "s", llvm::join(unknown, ", ")));
  bool forced = run.trace.isLlvm() &&
                llvm::any_of(run.trace.decisionSteps(), [&](StepIndex step) {
                  const std::optional<Advice> &advice =
                      run.trace.decision(step)->advice;
                  return advice && advice->isUnsafe();
                });
  if ((run.settings.overridesLegality() || forced) && run.finished())
    sentences.emplace_back(
        "Legality is overridden, which is unsafe: the result "
        "verifies, but may not mean what the input does.");
  llvm::append_range(sentences, run.outcome.warnings);
  return sentences;
}

std::vector<GrowthSource> growthSources(const Trace &trace, size_t limit) {
  std::vector<GrowthSource> sources(trace.outline().functions.size());
  std::vector<llvm::ArrayRef<FunctionId>> cycles(sources.size());
  for (StepIndex step = 0; step < trace.size(); ++step) {
    if (llvm::ArrayRef<FunctionId> scc = trace.members(step); scc.size() > 1)
      for (FunctionId member : scc)
        cycles[member] = scc;
    Gist gist = trace.gist(step);
    // A moved body makes the module no larger.
    if (!gist.inlined() || gist.moved)
      continue;
    if (FunctionId callee = gist.callee; callee != none) {
      sources[callee].callee = callee;
      ++sources[callee].copies;
      sources[callee].opsAdded += trace.step(step).opsAdded;
    }
  }
  std::erase_if(sources,
                [](const auto &source) { return source.opsAdded <= 0; });
  llvm::sort(sources, [](const auto &a, const auto &b) {
    return std::pair(-a.opsAdded, a.callee) < std::pair(-b.opsAdded, b.callee);
  });
  sources.resize(std::min(limit, sources.size()));
  for (GrowthSource &source : sources)
    source.cycle = cycles[source.callee].vec();
  return sources;
}

std::optional<SiteRule> ruleAvoidingCulprit(const Run &run) {
  const Decision *decision = run.trace.decision(run.outcome.culprit);
  if (!decision || decision->reason < Reason::SignatureMismatch ||
      run.outcome.status == Status::OverBudget)
    return std::nullopt;
  // An own model that never answered is asked about a kept call too.
  if (usesOwnModel(run.settings) && !decision->cost.ownModel)
    return std::nullopt;
  return SiteRule{run.trace.sites().name(decision->site), false};
}

Settings withRaisedBudget(const Run &run) {
  Settings settings = run.settings;
  auto doubled = [](uint32_t value) {
    return llvm::SaturatingAdd(value, value);
  };
  const std::string &flag = run.outcome.problem.flag;
  if (flag == "--max-ops")
    settings.maxOps = doubled(std::max(
        settings.opBudget(run.trace.outline().ops), run.trace.moduleOps()));
  else if (flag == "--max-memory")
    settings.maxMemoryMb = doubled(settings.maxMemoryMb);
  else if (flag == "--timeout")
    settings.timeoutSeconds = doubled(settings.timeoutSeconds);
  return settings;
}

} // namespace inlinescope
