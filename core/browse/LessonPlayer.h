// Takes a session through a lesson.

#pragma once

#include "core/browse/Lesson.h"
#include "core/session/Session.h"

namespace inlinescope {

/// The learner stays free to move and to switch; each page puts the session
/// where it needs it.
class LessonPlayer {
public:
  explicit LessonPlayer(Lesson lesson) : played(std::move(lesson)) {}

  /// Call after polling a session that has the lesson's input open. Returns
  /// whether it has just turned to another exhibit.
  bool advance(Session &session);
  /// Whether the session has reached the exhibit, and its claims are checked.
  bool settled() const { return phase == Phase::Settled; }

  const Lesson &lesson() const { return played; }
  size_t pageIndex() const { return index; }
  const LessonPage &page() const { return played.pages[index]; }
  const Exhibit &exhibit() const {
    return revealed ? *page().outcome : page().opening;
  }
  /// Whether the page has an outcome that is still to be shown.
  bool holdsBack() const { return page().outcome && !revealed; }
  /// Whether that outcome lies in the run that is shown, further on.
  bool hidesFuture() const { return holdsBack() && page().experiment.empty(); }
  /// Where the run is not as the exhibit says, one sentence each.
  const std::vector<std::string> &discrepancies() const { return found; }

  bool atStart() const { return index == 0 && !revealed; }
  bool atEnd() const {
    return index + 1 == played.pages.size() && !holdsBack();
  }
  /// To the page's outcome, or else to the next page.
  void next();
  void previous();

  /// The learner's choice on this page.
  std::optional<size_t> prediction;

private:
  enum class Phase : uint8_t { Turned, Replaying, Checking, Settled };

  void turnTo(size_t page, bool outcome);
  void arrive(Session &session);
  void check(Session &session);

  Lesson played;
  size_t index = 0;
  bool revealed = false;
  Phase phase = Phase::Turned;
  std::vector<std::string> found;
};

} // namespace inlinescope
