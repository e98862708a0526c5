#include "core/browse/LessonPlayer.h"

#include "core/trace/Wording.h"

namespace inlinescope {

void LessonPlayer::turnTo(size_t page, bool outcome) {
  if (page != index || !outcome)
    prediction.reset();
  index = page;
  revealed = outcome;
  phase = Phase::Turned;
  found.clear();
}

void LessonPlayer::next() {
  if (!atEnd())
    turnTo(index + !holdsBack(), holdsBack());
}

void LessonPlayer::previous() {
  if (revealed)
    turnTo(index, false);
  else if (index > 0)
    turnTo(index - 1, played.pages[index - 1].outcome.has_value());
}

void LessonPlayer::arrive(Session &session) {
  RunRef run = session.run();
  if (run->settings != exhibit().settings) {
    const Problem *refusal = session.refusal();
    found.push_back(phrase("The page's run did not start: {0}.",
                           refusal ? refusal->message : "it was cancelled"));
    phase = Phase::Settled;
    return;
  }
  if (llvm::Expected<StepIndex> step = exhibit().step.find(*run))
    session.seek(*step);
  else
    found.push_back(
        phrase("The page cannot be shown: {0}.", toString(step.takeError())));
  phase = Phase::Checking;
}

void LessonPlayer::check(Session &session) {
  RunRef run = session.run();
  IrTextRef finalIr;
  if (run->finished() &&
      std::ranges::any_of(exhibit().claims, &Claim::needsFinalIr)) {
    finalIr = session.finalText(run);
    if (!finalIr)
      return;
  }
  for (const Claim &claim : exhibit().claims)
    if (llvm::Error error =
            claim.check(*run, exhibit().step,
                        finalIr ? llvm::StringRef(finalIr->text) : ""))
      found.push_back(phrase("The page expects that {0}, but {1}.",
                             claim.text(), toString(std::move(error))));
  phase = Phase::Settled;
}

bool LessonPlayer::advance(Session &session) {
  if (!session.run() || session.opening())
    return false;
  // The learner may flip the switch by hand instead of taking the button.
  if (settled() && holdsBack() && !page().experiment.empty() &&
      page().opening.settings != page().outcome->settings &&
      session.settings() == page().outcome->settings)
    next();
  bool turned = phase == Phase::Turned;
  if (turned) {
    session.apply(exhibit().settings);
    phase = Phase::Replaying;
  }
  if (session.settings() != exhibit().settings)
    phase = Phase::Settled;
  if (phase == Phase::Replaying && !session.replaying())
    arrive(session);
  if (phase == Phase::Checking)
    check(session);
  return turned;
}

} // namespace inlinescope
