// Reads any bytes as a stream of messages, and puts the steps among them into
// words, as the session would.

#include "core/session/Comparison.h"
#include "core/session/Diagnosis.h"
#include "core/trace/Explanation.h"
#include "core/trace/Wire.h"

namespace inlinescope {
namespace {

/// What is accepted must be written in a form that reads back as itself.
template <typename Message>
std::optional<Message>
readAndCheck(llvm::Expected<Message> (*decode)(llvm::StringRef),
             llvm::StringRef frame) {
  std::optional<Message> message = llvm::expectedToOptional(decode(frame));
  if (!message)
    return std::nullopt;
  std::string once;
  std::string twice;
  encode(*message, once);
  std::optional<Message> again = llvm::expectedToOptional(decode(once));
  if (again)
    encode(*again, twice);
  if (once != twice)
    std::abort();
  return message;
}

void describeRun(const Run &run, const Blockers &blockers) {
  const Trace &trace = run.trace;
  Explainer explainer(trace, run.settings);
  for (StepIndex step = 0; step < trace.size(); ++step) {
    explainer.sentence(step);
    const Decision *decision = trace.decision(step);
    if (!decision)
      continue;
    explainer.checks(*decision, &blockers);
    // A copy's name can be twice as long as any before it.
    if (decision->site < 12)
      trace.sites().name(decision->site);
  }
  notices(run);
  growthSources(trace, 3);
  compare(run, Run{.trace = trace.prefix(trace.size() / 2)});
}

void readStream(llvm::StringRef bytes) {
  FrameBuffer frames;
  frames.append(bytes);
  Run run{.outcome = {Status::Finished}};
  Blockers blockers;
  while (std::optional<llvm::StringRef> frame = frames.next()) {
    readAndCheck(decodeRequest, *frame);
    std::optional<Reply> reply = readAndCheck(decodeReply, *frame);
    ReplyBody *body = reply ? &reply->body : nullptr;
    if (auto *outline = std::get_if<Outline>(body))
      llvm::consumeError(run.trace.begin(std::move(*outline)));
    else if (auto *record = std::get_if<StepRecord>(body))
      llvm::consumeError(run.trace.append(std::move(*record)));
    else if (auto *asked = std::get_if<BlockersReply>(body))
      blockers = std::move(asked->blockers);
    else if (const auto *text = std::get_if<IrText>(body))
      for (uint32_t line = 0; line < text->lines.size(); ++line)
        text->inlineStack(line);
  }
  describeRun(run, blockers);
}

} // namespace
} // namespace inlinescope

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size) {
  inlinescope::readStream({bytes, size});
  return 0;
}
