#include "core/session/StockCommand.h"

#include "core/trace/PipelineText.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace inlinescope {

std::optional<std::vector<std::string>> stockArguments(const Run &run) {
  constexpr llvm::StringRef passOptions[] = {
      "--inlining-threshold", "--max-iterations", "--default-pipeline",
      "--op-pipelines"};
  Settings settings = run.settings;
  settings.chunk = 0;
  settings.allowUnregisteredDialect |=
      llvm::any_of(run.trace.outline().dialects, [](const DialectUse &dialect) {
        return dialect.support == DialectSupport::Unknown;
      });

  std::vector<std::string> words;
  std::vector<std::string> options;
  for (const SettingInfo &setting : allSettings()) {
    std::vector<std::string> values = setting.values(settings);
    if (values == setting.values({}) || setting.reach == Reach::Budget ||
        setting.flag == "--pre-pipeline")
      continue;
    if (setting.reach == Reach::Parsing || setting.reach == Reach::Printing)
      words.push_back(setting.flag.str());
    else if (!llvm::is_contained(passOptions, setting.flag))
      return std::nullopt;
    else if (setting.flag == "--default-pipeline")
      // Quoted, since it may be empty or have spaces.
      options.push_back(phrase("default-pipeline=\"{0}\"", values.front()));
    else
      options.push_back(
          phrase("{0}={1}", setting.flag.drop_front(2), values.front()));
  }

  std::string joined = llvm::join(options, " ");
  if (settings.prePipeline.empty())
    words.push_back(options.empty() ? "--inline" : "--inline=" + joined);
  else
    words.push_back(phrase("--pass-pipeline=builtin.module({0},inline{1})",
                           passesOnModule(settings.prePipeline),
                           options.empty() ? "" : "{" + joined + "}"));
  return words;
}

} // namespace inlinescope
