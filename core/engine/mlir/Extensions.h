// What a user adds to an engine: plugins, IRDL dialects, and callbacks.

#pragma once

#include "core/engine/mlir/Diagnostics.h"
#include "core/trace/Settings.h"
#include "inlinescope/Callbacks.h"

namespace inlinescope {

class Extensions {
public:
  struct Files {
    std::vector<std::string> dialectPlugins;
    std::vector<std::string> passPlugins;
    std::vector<std::string> irdl;
  };

  Extensions(Callbacks callbacks, Files files)
      : callbacks(std::move(callbacks)), files(std::move(files)),
        allLocal(this->callbacks.dialectsAreLocal) {}

  /// Call once, before parsing. This is not done at the engine's start, so that
  /// a plugin that crashes or prints cannot break the channel to the session.
  std::optional<Problem> load(mlir::MLIRContext &context,
                              Diagnostics &diagnostics);

  std::vector<Offer> offers() const;
  /// Whether the engine and each dialect plugin have said so.
  bool dialectsAreLocal() const { return allLocal; }
  /// Null where the settings choose one of InlineScope's.
  const ProfitabilityModel *chosenModel(const Settings &settings) const;
  const CloneStrategy *chosenClone(const Settings &settings) const;

private:
  std::optional<Problem> loadPlugins(mlir::MLIRContext &context);
  void takeCallbacksOf(const std::string &plugin);
  std::optional<Problem> checkNames() const;

  Callbacks callbacks;
  Files files;
  bool allLocal;
  /// One library can be both a dialect plugin and a pass plugin.
  std::vector<void *> calledRegistrars;
};

} // namespace inlinescope
