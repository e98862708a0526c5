// One input with its engine, and the runs of it that are worth keeping.

#pragma once

#include "core/session/Recording.h"

#include <list>

namespace inlinescope {

class Document {
public:
  Document(Tools tools, Input input, std::function<void()> wake)
      : replayer(std::move(tools), std::move(input), std::move(wake)) {}

  /// A recent run with these settings, or else a new one. Only a run that will
  /// be looked at needs checkpoints. `like` is the run that it most resembles.
  RunRef runWith(const Settings &settings, bool leaveCheckpoints = true,
                 const RunRef &like = nullptr);
  /// The next `runWith` these settings starts anew.
  void forget(const Settings &settings);
  /// Stops the runs that are not `needed`, and forgets all but the latest few.
  void keepOnly(llvm::ArrayRef<RunRef> needed);
  void cancelAll();

  Replayer replayer;

private:
  /// Most recently asked for first.
  std::list<Recording> recordings;
};

} // namespace inlinescope
