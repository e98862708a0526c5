#include "app/SideBySideReport.h"

#include "core/browse/DisplayName.h"
#include "core/trace/Explanation.h"
#include "core/trace/Json.h"
#include "core/trace/Wording.h"

namespace inlinescope {
namespace {

void writeText(const Run &before, const Run &after, Console &console) {
  constexpr const char *columns = "{0,8} {1,5} {2,13}";
  auto row = [](const std::string &first, const std::string &second,
                const std::string &name) {
    return llvm::StringRef(
               phrase("{0,28}  | {1,28}  | {2}", first, second, name))
        .rtrim()
        .str();
  };
  auto title = [](const Run &run) {
    return phrase("{0}: {1}", run.trace.isLlvm() ? "LLVM" : "MLIR",
                  statusName(run.outcome.status));
  };
  auto heading = [&](const Run &run) {
    return phrase(columns, "inlined", "left",
                  sizeUnit(run.trace.outline()).str() + "s");
  };
  auto cells = [&](const FunctionResult &result) {
    return result.ops == 0
               ? "erased"
               : phrase(columns, result.inlined, result.left, result.ops);
  };
  console.line(row(title(before), title(after), ""), Tone::Strong)
      .line(row(heading(before), heading(after), "function"));
  for (const FunctionPair &pair : sideBySide(before, after))
    console.line(row(cells(pair.results[0]), cells(pair.results[1]),
                     displayName(pair.name.view())));
}

void writeJson(const Run &before, const Run &after, llvm::raw_ostream &stream) {
  using llvm::json::Object;
  auto summary = [](const Run &run) {
    return Object{{"inliner", run.trace.isLlvm() ? "llvm" : "mlir"},
                  {"options", jsonTexts(toArguments(run.settings))},
                  {"status", statusName(run.outcome.status)},
                  {"ops", run.trace.moduleOps()}};
  };
  auto cells = [](const FunctionResult &result) {
    return Object{{"ops", result.ops},
                  {"inlined", result.inlined},
                  {"left", result.left}};
  };
  llvm::json::Array functions;
  for (const FunctionPair &pair : sideBySide(before, after))
    functions.push_back(Object{{"name", jsonText(pair.name)},
                               {"before", cells(pair.results[0])},
                               {"after", cells(pair.results[1])}});
  stream << llvm::json::Value(Object{{"version", 1},
                                     {"before", summary(before)},
                                     {"after", summary(after)},
                                     {"sideBySide", std::move(functions)}})
         << '\n';
}

} // namespace

void writeSideBySide(const Run &before, const Run &after, bool asJson,
                     Console &console) {
  if (asJson)
    writeJson(before, after, console.raw());
  else
    writeText(before, after, console);
}

} // namespace inlinescope
