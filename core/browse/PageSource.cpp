#include "core/browse/PageSource.h"

namespace inlinescope {

/// About a millisecond of work.
static constexpr size_t shortTextBytes = 40'000;

bool PageSource::show(const IrTextRef &before, const IrTextRef &after,
                      Language language) {
  if (before != wantedBefore || after != wantedAfter) {
    wantedBefore = before;
    wantedAfter = after;
    auto prepare = [before, after, language, shown = ready.unified] {
      return before == after ? DiffPages{makePage(before, language, shown)}
                             : makeDiffPages(before, after, language, shown);
    };
    if (before->text.size() + after->text.size() > shortTextBytes) {
      work.request(prepare);
    } else {
      work.cancel();
      ready = prepare();
    }
  }
  if (std::optional<DiffPages> finished = work.take())
    ready = std::move(*finished);
  return !work.pending();
}

} // namespace inlinescope
