// Keeps the pages of one pane up to date with the texts that it is to show.

#pragma once

#include "core/browse/Background.h"
#include "core/browse/Page.h"

namespace inlinescope {

class PageSource {
public:
  explicit PageSource(Wake wake) : work(std::move(wake)) {}

  /// Asks for the diff of two texts; where they are one object, only `unified`
  /// is made. Returns whether `pages` are now of these texts. Short texts are
  /// prepared at once, long ones on another thread.
  bool show(const IrTextRef &before, const IrTextRef &after, Language language);

  /// The latest that are ready; null pages before the first.
  const DiffPages &pages() const { return ready; }

private:
  IrTextRef wantedBefore;
  IrTextRef wantedAfter;
  DiffPages ready;
  Background<DiffPages> work;
};

} // namespace inlinescope
