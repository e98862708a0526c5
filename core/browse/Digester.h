// Keeps a digest of a session's shown run. That of a long run is made on
// another thread, and the session moves to a new run only once it is ready, so
// the digest is always of the run that is shown.

#pragma once

#include "core/browse/Background.h"
#include "core/browse/Digest.h"
#include "core/session/Session.h"

namespace inlinescope {

class Digester {
public:
  /// `session` must outlive it.
  Digester(Session &session, Wake wake);
  ~Digester() { session.setGate(nullptr); }

  /// Call after the session has been polled. While the runs merely grow, it
  /// starts on a new digest only `withGrowth`.
  void update(bool withGrowth = true);

  const Digest &digest() const { return *current; }
  /// Changes with the digest. Panels key their own caches on it.
  uint64_t revision() const { return revisions; }
  /// Whether the runs have steps that the digest lacks.
  bool isBehind() const;

private:
  using DigestRef = std::shared_ptr<const Digest>;

  bool prepare(const RunRef &run);
  RunRef baseline() const;
  bool isQuick(const Run &run) const;
  /// Makes a digest of the runs as they are now, on any thread.
  std::function<DigestRef()> digesting(const RunRef &run) const;
  void request(const RunRef &run);
  void collect();
  void adopt(DigestRef digest);

  Session &session;
  Background<DigestRef> background;
  /// The run that `background` is at work on.
  uint64_t requested = 0;
  /// Made, and not yet adopted.
  DigestRef ready;
  DigestRef current = std::make_shared<Digest>();
  uint64_t revisions = 0;
};

} // namespace inlinescope
