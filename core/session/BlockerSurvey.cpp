#include "core/session/BlockerSurvey.h"

#include "core/session/ViewCache.h"

namespace inlinescope {
namespace {

/// Each crash costs a replay, and a hook that crashes will again.
constexpr int mostCrashes = 3;

} // namespace

BlockerSurvey::BlockerSurvey(Replayer &replayer, RunRef run, StepIndex from,
                             StepIndex to)
    : replayer(replayer), run(std::move(run)), to(to) {
  // LLVM's advisor is one question, so no check goes unreached.
  if (this->run->settings.inlinerFor(replayer.input().isLlvmIr) ==
      InlinerKind::Mlir)
    start(from);
}

void BlockerSurvey::start(StepIndex from) {
  job = replayer.start(run, ViewTask{from, to, /*withIr=*/false}, from,
                       [this](ReplyBody &&reply) { hear(std::move(reply)); });
}

void BlockerSurvey::hear(ReplyBody &&reply) {
  if (const auto *started = std::get_if<Probing>(&reply)) {
    asking = started->step;
  } else if (auto *answer = std::get_if<BlockersReply>(&reply)) {
    replies[std::exchange(asking, none)] = std::move(*answer);
  } else if (std::holds_alternative<JobEnded>(reply) && asking != none &&
             asking + 1 < to && ++crashes <= mostCrashes) {
    start(std::exchange(asking, none) + 1);
  }
}

const Blockers *BlockerSurvey::at(StepIndex step) const {
  auto found = replies.find(step);
  return found != replies.end() && agreesWith(found->second, *run)
             ? &found->second.blockers
             : nullptr;
}

} // namespace inlinescope
