#include "core/session/StockCommand.h"

#include "core/session/Compilation.h"
#include "core/trace/PipelineText.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

namespace inlinescope {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

bool hasFlangDialect(const Run &run) {
  return llvm::any_of(run.trace.outline().dialects, [](const DialectUse &use) {
    return llvm::is_contained({"fir", "hlfir", "fircg", "cuf", "mif"},
                              use.name.view());
  });
}

/// The settings that the run's inliner heeds, and that are not as by default.
std::vector<const SettingInfo *> changedSettings(const Settings &settings,
                                                 InlinerKind inliner) {
  std::vector<const SettingInfo *> changed;
  for (const SettingInfo &setting : allSettings())
    if (setting.inliner.value_or(inliner) == inliner &&
        setting.reach != Reach::Budget && setting.flag != "--inliner" &&
        setting.values(settings) != setting.values({}))
      changed.push_back(&setting);
  return changed;
}

std::optional<Words> optArguments(const Settings &settings) {
  Words words{"-S", "--passes=" + settings.passes};
  for (const SettingInfo *setting :
       changedSettings(settings, InlinerKind::Llvm)) {
    std::string flag = setting->flag.str();
    if (setting->isLlvmOption)
      words.push_back(setting->valueName.empty()
                          ? flag
                          : flag + "=" + setting->values(settings).front());
    else if (flag != "--passes")
      return std::nullopt;
  }
  return words;
}

std::optional<Words> mlirOptArguments(const Run &run, const Tools &tools) {
  constexpr StringRef passOptions[] = {"--inlining-threshold",
                                       "--max-iterations", "--default-pipeline",
                                       "--op-pipelines"};
  // The stock tools read only the last of several.
  if (llvm::count_if(tools.engineArguments, [](StringRef word) {
        return word.starts_with("--irdl-file");
      }) > 1)
    return std::nullopt;
  Settings settings = run.settings;
  settings.chunk = 0;
  settings.inlineAll &= hasFlangDialect(run);
  settings.allowUnregisteredDialect |=
      llvm::any_of(run.trace.outline().dialects, [](const DialectUse &dialect) {
        return dialect.support == DialectSupport::Unknown;
      });

  Words words = tools.engineArguments;
  Words options;
  for (const SettingInfo *setting :
       changedSettings(settings, InlinerKind::Mlir)) {
    StringRef flag = setting->flag;
    if (flag == "--pre-pipeline")
      continue;
    if (setting->reach == Reach::Parsing || setting->reach == Reach::Printing ||
        setting->isLlvmOption)
      words.push_back(flag.str());
    else if (!llvm::is_contained(passOptions, flag))
      return std::nullopt;
    else if (flag == "--default-pipeline")
      // Quoted, since it may be empty or have spaces.
      options.push_back(
          phrase("default-pipeline=\"{0}\"", settings.defaultPipeline));
    else
      options.push_back(phrase("{0}={1}", flag.drop_front(2),
                               setting->values(settings).front()));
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

std::string fileArgument(const Input &input) {
  if (input.name == "<stdin>")
    return "-";
  return asFileArgument(input.source.empty() ? input.name : input.source);
}

} // namespace

StringRef stockTool(const Run &run, const Tools &tools) {
  if (run.trace.isLlvm())
    return "opt";
  if (tools.isOwnEngine)
    return "your-opt";
  return hasFlangDialect(run) ? "fir-opt" : "mlir-opt";
}

std::optional<Words> stockArguments(const Run &run, const Tools &tools) {
  return run.trace.isLlvm() ? optArguments(run.settings)
                            : mlirOptArguments(run, tools);
}

std::optional<std::string> stockCommandLine(const Input &input, const Run &run,
                                            const Tools &tools) {
  std::optional<Words> arguments = stockArguments(run, tools);
  if (!arguments)
    return std::nullopt;
  Words stages;
  if (!input.command.empty())
    stages.push_back(shellLine(input.command));
  auto addStage = [&](std::string program, const Words &rest) {
    Words words{std::move(program)};
    if (stages.empty())
      words.push_back(fileArgument(input));
    llvm::append_range(words, rest);
    stages.push_back(shellLine(words));
  };
  if (input.isLlvmIr && !run.trace.isLlvm())
    addStage(llvmProgram("mlir-translate"),
             {"--import-llvm", "--mlir-print-debuginfo"});
  StringRef tool = stockTool(run, tools);
  addStage(tool == "your-opt" ? tool.str() : llvmProgram(tool), *arguments);
  return llvm::join(stages, " | ");
}

Words ownArguments(const Settings &settings, const Tools &tools) {
  Words words = toArguments(settings);
  if (tools.isOwnEngine)
    llvm::append_values(words, "--engine", tools.engine);
  llvm::append_range(words, tools.engineArguments);
  return words;
}

std::string ownCommandLine(const Input &input, const Settings &settings,
                           const Tools &tools) {
  Words words{"inlinescope", "run", fileArgument(input)};
  if (!input.source.empty() && !tools.compileFlags.empty())
    words.push_back("--compile-flags=" + shellLine(tools.compileFlags));
  llvm::append_range(words, ownArguments(settings, tools));
  return shellLine(words);
}

Words splitWords(StringRef line) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(line, saver, words);
  return {words.begin(), words.end()};
}

} // namespace inlinescope
