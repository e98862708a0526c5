#include "core/engine/llvm/ReplayRemarks.h"

#include "core/trace/RemarksFile.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ReplayInlineAdvisor.h"
#include "llvm/IR/Module.h"
#include "llvm/Remarks/Remark.h"
#include "llvm/Remarks/RemarkParser.h"

#include <sys/mman.h>

namespace inlinescope {
namespace {

using llvm::StringRef;

constexpr llvm::CallSiteFormat siteFormat{
    llvm::CallSiteFormat::Format::LineColumnDiscriminator};

/// The parser leaves the quotes in a remark's message doubled, so they are put
/// back as a compiler prints them.
std::string asText(const llvm::remarks::Remark &remark) {
  std::string message = remark.getArgsAsMsg();
  return "remark: " + llvm::join(llvm::split(message, "''"), "'") + '\n';
}

llvm::Expected<std::string> yamlAsText(StringRef yaml) {
  std::unique_ptr<llvm::remarks::RemarkParser> parser;
  if (llvm::Error error =
          llvm::remarks::createRemarkParser(llvm::remarks::Format::YAML, yaml)
              .moveInto(parser))
    return error;
  std::string text;
  std::unique_ptr<llvm::remarks::Remark> remark;
  while (true) {
    if (llvm::Error end = parser->next().moveInto(remark)) {
      if (!end.isA<llvm::remarks::EndOfFileError>())
        return end;
      llvm::consumeError(std::move(end));
      return text;
    }
    text += asText(*remark);
  }
}

llvm::Expected<std::string> readInlinings(StringRef pathOrText) {
  std::string contents;
  if (llvm::Error error = readRemarks(pathOrText).moveInto(contents))
    return error;
  StringRef text = contents;
  std::string converted;
  if (text.ltrim().starts_with("--- !")) {
    if (llvm::Error error = yamlAsText(text).moveInto(converted))
      return error;
    text = converted;
  }
  std::string inlinings;
  for (StringRef line : llvm::split(text, '\n'))
    if (line.contains("' inlined into '") && line.contains(" at callsite "))
      inlinings += line.str() + '\n';
  if (inlinings.empty())
    return userError(
        "there is no remark on an inlined call with its call site; "
        "make some with debug info and -Rpass=inline, or with "
        "'inlinescope explain --format yaml'");
  return inlinings;
}

} // namespace

std::optional<Problem> ReplayRemarks::prepare(const Settings &settings) {
  auto refuse = [](const std::string &why) {
    return Problem{.message = "--replay-remarks: " + why,
                   .flag = "--replay-remarks"};
  };
  if (settings.advisor != "replay")
    return std::nullopt;
  if (settings.replayRemarks.empty())
    return refuse("the replay advisor needs a file of remarks");
  llvm::Expected<std::string> inlinings = readInlinings(settings.replayRemarks);
  if (!inlinings)
    return refuse(toString(inlinings.takeError()));
  file = Descriptor(::memfd_create("remarks", 0));
  llvm::raw_fd_ostream(file.get(), /*shouldClose=*/false) << *inlinings;
  path = phrase("/proc/self/fd/{0}", file.get());
  return std::nullopt;
}

std::unique_ptr<llvm::InlineAdvisor>
ReplayRemarks::makeAdvisor(llvm::Module &module,
                           llvm::FunctionAnalysisManager &analyses,
                           llvm::InlineContext context) const {
  using Replay = llvm::ReplayInlinerSettings;
  return llvm::getReplayInlineAdvisor(
      module, analyses, module.getContext(), /*OriginalAdvisor=*/nullptr,
      {path, Replay::Scope::Module, Replay::Fallback::NeverInline, siteFormat},
      /*EmitRemarks=*/false, context);
}

std::string remarkSiteOf(const llvm::CallBase &call) {
  return llvm::formatCallSiteLocation(call.getDebugLoc(), siteFormat);
}

} // namespace inlinescope
