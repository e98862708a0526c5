#include "ui/dialogs/Exports.h"

#include "core/export/GraphExport.h"
#include "core/export/IrExport.h"
#include "core/export/RemarksExport.h"
#include "core/export/Report.h"
#include "core/session/AtomicWrite.h"
#include "core/trace/Wording.h"

#include "llvm/Support/Path.h"

namespace inlinescope {

void Exports::ask(llvm::StringRef title, const std::string &ending,
                  Producer produce, llvm::Error (*checkName)(llvm::StringRef)) {
  bench.playing = false;
  const EditedInput &document = bench.document;
  llvm::SmallString<128> proposed(document.title());
  llvm::sys::path::replace_extension(proposed, "");
  // The session's own run may still be growing.
  RunRef run = std::make_shared<Run>(bench.run());
  auto choose = [this, run, produce = std::move(produce), checkName,
                 input =
                     document.title()](const std::string &path) -> llvm::Error {
    if (llvm::Error error = refuseToOverwrite(path, input))
      return error;
    if (checkName)
      if (llvm::Error error = checkName(path))
        return error;
    writer.request([run, produce, path]() -> Written {
      llvm::Expected<std::string> contents = produce(run, path);
      return {path, toString(contents ? writeAtomically(path, *contents)
                                      : contents.takeError())};
    });
    return llvm::Error::success();
  };
  chooser.show({title, true, (proposed + ending).str(), std::move(choose)});
}

void Exports::graph() {
  GraphPicture picture{bench.cursor(), bench.functionsInGraph};
  ask(
      "Export the graph as .svg, .png or .dot",
      picture.step == none ? ".svg" : phrase("-step{0}.svg", picture.step),
      [picture](const RunRef &run, llvm::StringRef path) {
        return exportGraph(run->trace, picture,
                           llvm::cantFail(graphFormatOf(path)));
      },
      [](llvm::StringRef path) { return graphFormatOf(path).takeError(); });
}

void Exports::ir() {
  ask("Export the module as it is after this step",
      phrase("-step{0}.{1}", bench.cursor(),
             bench.inliner() == InlinerKind::Llvm ? "ll" : "mlir"),
      [tools = bench.session.tools(), input = *bench.session.input(),
       step = bench.cursor()](const RunRef &run, llvm::StringRef) {
        Replayer replayer(tools, input);
        return exportIr(replayer, run, step, none);
      });
}

void Exports::report() {
  ask("Export a report", ".html",
      [name = bench.document.input().name](const RunRef &run, llvm::StringRef) {
        return exportReport(*run, name);
      });
}

void Exports::remarks() {
  ask("Export the decisions as LLVM's remarks", ".opt.yaml",
      [](const RunRef &run, llvm::StringRef) {
        return exportRemarks(*run, run->trace.decisionSteps());
      });
}

void Exports::poll() {
  std::optional<Written> written = writer.take();
  if (written && written->error.empty())
    bench.announce("Exported " + written->path);
  else if (written)
    bench.error = std::move(written->error);
}

} // namespace inlinescope
