#include "core/session/ViewCache.h"

namespace inlinescope {
namespace {

constexpr StepIndex stretch = 48;
/// A fetch starts when the cursor comes this close to a missing step.
constexpr StepIndex lookahead = 16;
constexpr size_t mostBytes = 40 << 20;

/// The earliest step from which `step` is reached in a few milliseconds.
StepIndex nearlyAt(const Trace &trace, StepIndex step) {
  constexpr uint64_t littleWork = 4000;
  StepIndex near = step;
  while (near > 0 && step - near < 4 * stretch &&
         trace.work(near, step) < littleWork)
    --near;
  return near;
}

size_t bytesOf(const StepView &view) {
  // Each text is the next step's `before` too, so count it once.
  return sizeof view +
         (view.before && view.after != view.before ? view.before->bytes() : 0) +
         (view.callee ? view.callee->bytes() : 0);
}

} // namespace

bool agreesWith(const BlockersReply &reply, const Run &run) {
  const Decision *decision = run.trace.decision(reply.step);
  return decision && run.trace.sites().key(decision->site) == reply.site &&
         decision->reason == reply.reason;
}

const StepView *ViewCache::view(StepIndex step) {
  if (step >= run->trace.size())
    return nullptr;
  if (views.contains(step)) {
    prefetchAround(step);
    return &views.at(step);
  }
  if (!ahead.willBring(step) && !behind.willBring(step)) {
    behind = {};
    trimAround(step);
    start(ahead, step, step + stretch);
  }
  return nullptr;
}

void ViewCache::prefetchAround(StepIndex step) {
  if (!ahead.job.active()) {
    StepIndex missing = step;
    while (missing < step + lookahead && views.contains(missing))
      ++missing;
    if (missing < std::min(step + lookahead, run->trace.size())) {
      trimAround(step);
      start(ahead, missing, missing + stretch);
    }
  }
  if (!behind.job.active()) {
    StepIndex first = step;
    while (first > 0 && step - first < lookahead && views.contains(first - 1))
      --first;
    if (first > 0 && step - first < lookahead) {
      // A fetch can stop early; go on from the last step that it brought.
      StepIndex from = first - std::min(first, stretch);
      auto earlier = views.lower_bound(first);
      if (earlier != views.begin())
        from = std::max(from, std::prev(earlier)->first + 1);
      trimAround(step);
      start(behind, from, first);
    }
  }
}

void ViewCache::start(Fetch &fetch, StepIndex from, StepIndex to) {
  ViewTask task{from, std::min(to, run->trace.size())};
  // A fetch with far to go leaves a checkpoint near its goal, so that stepping
  // backwards and what-ifs from there are quick.
  StepIndex near = nearlyAt(run->trace, from);
  if (replayer.startingStep(*run, from) < nearlyAt(run->trace, near))
    task.checkpointAt = near;
  fetch = {.next = from, .end = task.to};
  fetch.job =
      replayer.start(run, task, from, [this, &fetch](ReplyBody &&reply) {
        hear(fetch, std::move(reply));
      });
}

void ViewCache::hear(Fetch &fetch, ReplyBody &&reply) {
  auto text = [&](uint32_t index) {
    return index < fetch.texts.size() ? fetch.texts[index] : nullptr;
  };
  if (auto *printed = std::get_if<IrText>(&reply)) {
    fetch.texts.push_back(std::make_shared<IrText>(std::move(*printed)));
  } else if (const auto *sent = std::get_if<ViewReply>(&reply)) {
    StepView view{sent->step, text(sent->before), text(sent->after),
                  text(sent->callee), sent->marks};
    if (view.before && view.after && view.before->text == view.after->text)
      view.after = view.before;
    keep(std::move(view));
    fetch.next = sent->step + 1;
    fetch.delivered = true;
  } else if (auto *asked = std::get_if<BlockersReply>(&reply)) {
    auto view = views.find(asked->step);
    if (view != views.end() && agreesWith(*asked, *run))
      view->second.blockers = std::move(asked->blockers);
  } else if (std::holds_alternative<JobEnded>(reply)) {
    fetch.texts.clear();
    if (!fetch.delivered && !failedOnce.insert(fetch.next).second)
      keep({.step = fetch.next,
            .unavailable = "The engine fails before it can print this step."});
  }
}

void ViewCache::keep(StepView &&view) {
  StepIndex step = view.step;
  if (auto [entry, isNew] = views.try_emplace(step, std::move(view)); isNew)
    bytes += bytesOf(entry->second);
}

void ViewCache::trimAround(StepIndex step) {
  auto distance = [&](StepIndex other) {
    return std::max(step, other) - std::min(step, other);
  };
  while (bytes > mostBytes || views.size() > 64 * size_t{stretch}) {
    auto last = std::prev(views.end());
    auto farthest = distance(views.begin()->first) > distance(last->first)
                        ? views.begin()
                        : last;
    // These would only be fetched again.
    if (distance(farthest->first) <= lookahead)
      return;
    bytes -= bytesOf(farthest->second);
    views.erase(farthest);
  }
}

} // namespace inlinescope
