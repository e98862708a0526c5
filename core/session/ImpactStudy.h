// Flips calls one at a time, and measures what each flip changes.

#pragma once

#include "core/session/Impact.h"
#include "core/session/Recording.h"

#include <list>

namespace inlinescope {

/// It must not outlive the replayer.
class ImpactStudy {
public:
  /// `run` has finished. At most `jobs` replays go at once.
  ImpactStudy(Replayer &replayer, RunRef run, llvm::ArrayRef<SiteId> sites,
              size_t jobs);

  /// Call after the replayer has been polled.
  void advance();
  bool done() const { return running.empty(); }
  /// In the order of the sites.
  const std::vector<Impact> &impacts() const { return results; }

private:
  struct Flip {
    Flip(size_t index, Replayer &replayer, Settings settings,
         const RunRef &base)
        : index(index),
          recording(replayer, std::move(settings), Recording::trial, base) {}

    size_t index;
    Recording recording;
  };

  void measure(Impact &impact, const Run &flipped) const;

  Replayer &replayer;
  RunRef run;
  size_t jobs;
  std::vector<Impact> results;
  size_t started = 0;
  std::list<Flip> running;
};

/// Keeps the call if it was inlined, and forces it if not.
SiteRule flippingRule(const Trace &trace, SiteId site);

/// The inlined sites that added the most ops, largest first.
std::vector<SiteId> costliestSites(const Trace &trace, size_t limit);

} // namespace inlinescope
