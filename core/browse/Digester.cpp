#include "core/browse/Digester.h"

#include "core/session/Discard.h"

namespace inlinescope {
namespace {

/// A digest of this many steps and sites takes a fraction of a millisecond.
constexpr size_t quickSize = 4000;

size_t sizeOf(const Run &run) {
  return run.trace.size() + run.trace.sites().size();
}

RunRef frozen(const RunRef &run) {
  return run->done() ? run : std::make_shared<Run>(*run);
}

bool isOf(const RunRef &digested, const Run &run) {
  return digested && digested->id == run.id;
}

bool endsAlike(const RunRef &digested, const Run &run) {
  return isOf(digested, run) && digested->done() == run.done();
}

} // namespace

Digester::Digester(Session &session, Wake wake)
    : session(session), background(std::move(wake)) {
  session.setGate([this](const RunRef &run) { return prepare(run); });
}

RunRef Digester::baseline() const {
  return session.namedRuns()[session.baseline()].run;
}

bool Digester::isQuick(const Run &run) const {
  return sizeOf(run) + sizeOf(*baseline()) <= quickSize;
}

std::function<Digester::DigestRef()>
Digester::digesting(const RunRef &run) const {
  RunRef shown = frozen(run);
  return [shown, other = baseline() == run ? shown : frozen(baseline())] {
    return std::make_shared<const Digest>(shown, other);
  };
}

void Digester::request(const RunRef &run) {
  requested = run->id;
  background.request(digesting(run));
}

void Digester::collect() {
  if (std::optional<DigestRef> made = background.take())
    discard(std::exchange(ready, std::move(*made)));
}

bool Digester::prepare(const RunRef &run) {
  collect();
  if (isQuick(*run) || (ready && isOf(ready->run, *run)))
    return true;
  if (!background.pending() || requested != run->id)
    request(run);
  return false;
}

void Digester::adopt(DigestRef digest) {
  DigestRef former = std::exchange(current, std::move(digest));
  if (former->run && sizeOf(*former->run) > quickSize)
    discard(std::move(former));
  ++revisions;
}

bool Digester::isBehind() const {
  return current->run &&
         (current->run->trace.size() != session.run()->trace.size() ||
          current->baseline->trace.size() != baseline()->trace.size());
}

void Digester::update(bool withGrowth) {
  RunRef run = session.run();
  if (!run)
    return;
  collect();
  if (ready && isOf(ready->run, *run))
    adopt(std::move(ready));
  if (endsAlike(current->run, *run) &&
      endsAlike(current->baseline, *baseline()) && !(withGrowth && isBehind()))
    return;
  // The first run of an input passes no gate.
  if (!isOf(current->run, *run) || isQuick(*run)) {
    if (requested == run->id)
      background.cancel();
    adopt(digesting(run)());
  } else if (!background.pending()) {
    request(run);
  }
}

} // namespace inlinescope
