// inlinescope: reads the command line, and opens the window or runs a command.

#include "app/Command.h"
#include "app/FailureReport.h"
#include "app/Installation.h"
#include "core/session/AtomicWrite.h"
#include "core/session/Compilation.h"
#include "core/session/StockCommand.h"
#include "core/trace/Wording.h"
#include "ui/WindowMain.h"

#include "llvm/Config/llvm-config.h"

#include <CLI/CLI.hpp>

#include <unistd.h>

namespace inlinescope {
namespace {

using Action = llvm::Expected<ExitStatus> (*)(Command &);

class CommandLine {
public:
  CommandLine() {
    app.set_version_flag("--version", "InlineScope " INLINESCOPE_VERSION
                                      ", LLVM " LLVM_VERSION_STRING);
    app.require_subcommand(0, 1);
    app.add_option("FILE", options.file, "What to open in the window");
    addSettings(app);

    CLI::App &explain =
        add("explain", "Print every decision and its reason", explainCommand);
    addFormat(explain, {"text", "json", "yaml"});
    addSites(explain, "Only this call, in full; can be repeated");
    explain.add_flag("--all-blockers", options.allBlockers,
                     "In JSON too, ask the checks that were not reached");

    addOutput(add("run", "Print the final IR", runCommand));

    CLI::App &diff = add("diff", "Compare two runs", diffCommand);
    addFormat(diff);
    addRepeatable(diff, "--with", options.with,
                  "The settings that the second run adds, or the name of a run "
                  "in a saved session")
        ->type_name("'OPTIONS'")
        ->required();

    CLI::App &fix =
        add("fix", "Find the smallest change of settings that inlines a call",
            fixCommand);
    addFormat(fix);
    addSite(fix, "The call")->required();

    CLI::App &impact = add(
        "impact", "Flip each call alone and print the effect", impactCommand);
    addFormat(impact);
    addSites(impact, "A call to flip; can be repeated");
    impact
        .add_option("--top", options.top,
                    "Without --at, flip the N calls that add the most ops "
                    "(default 20)")
        ->type_name("N");
    impact
        .add_option("-j,--jobs", options.jobs,
                    "Replays at a time (default: one for each core)")
        ->type_name("N");

    CLI::App &reduce = add(
        "reduce", "Shrink an input on which the inliner fails", reduceCommand);
    addOutput(reduce);
    addSite(reduce, "Keep this call's refusal instead of a failure");
    reduce
        .add_option("--max-seconds", options.maxSeconds,
                    "Then write the smallest input so far (default 300)")
        ->type_name("S");

    addOutput(add("record", "Save a session", recordCommand))->required();

    CLI::App &graph =
        add("graph", "Draw the call graph as .svg, .png or .dot", graphCommand);
    CLI::Option *around =
        addSubject(graph, "Only this function and its neighbours");
    graph
        .add_flag("--whole", options.wholeGraph, "Every function, however many")
        ->excludes(around);
    addSubject(add("ir", "Print the IR as it is after a step", irCommand),
               "Only this function");
    addOutput(add("report", "Write a report as one HTML file", reportCommand));
  }

  /// Returns the exit status where there is nothing more to do.
  std::optional<int> parse(llvm::ArrayRef<char *> arguments) {
    std::vector<std::string> words;
    for (llvm::StringRef word : arguments.drop_front()) {
      // CLI11 would take the next word for the value of "--flag=".
      if (word == "--compile-flags=" ||
          (word.ends_with("=") && settingNamed(word.drop_back())))
        words.insert(words.end(), {word.drop_back().str(), ""});
      else
        words.push_back(word.str());
    }
    std::ranges::reverse(words);
    try {
      app.parse(words);
    } catch (const CLI::ParseError &error) {
      return app.exit(error) == 0 ? 0 : static_cast<int>(ExitStatus::BadInput);
    }
    for (const auto &[setting, option] : settingOptions)
      for (const std::string &value : option->results())
        options.settingWords.push_back(
            setting->flag.str() +
            (setting->valueName.empty() && value == "true" ? "" : "=" + value));
    return std::nullopt;
  }

  Options options{.tools = stockEnginePath()};
  /// Null for the window.
  Action action = nullptr;

private:
  CLI::App &add(const char *name, const char *help, Action chosen) {
    CLI::App &command = *app.add_subcommand(name, help);
    command
        .add_option("FILE", options.file,
                    "MLIR, FIR, LLVM IR, C, C++, Fortran or a saved session; - "
                    "for standard input")
        ->required();
    command.callback([this, chosen] { action = chosen; });
    addSettings(command);
    return command;
  }

  void addSettings(CLI::App &command) {
    for (const SettingInfo &setting : allSettings()) {
      CLI::Option *option = setting.valueName.empty()
                                ? command.add_flag(setting.flag.str())
                                : command.add_option(setting.flag.str())
                                      ->type_name(setting.valueName.str());
      option->description(setting.help)
          ->group(setting.group.str())
          ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
      settingOptions.emplace_back(&setting, option);
    }
    addTools(command);
  }

  void addTools(CLI::App &command) {
    Tools &tools = options.tools;
    auto add = [&](const std::string &flag, const char *valueName,
                   const char *help,
                   const std::function<void(std::string)> &take) {
      command.add_option(flag)
          ->description(help)
          ->type_name(valueName)
          ->group("Your own compiler")
          ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
          ->each(take);
    };
    auto addForEngine = [&](const std::string &flag, const char *help) {
      add(flag, "PATH", help, [&tools, flag](const std::string &path) {
        tools.engineArguments.push_back(flag + "=" + path);
      });
    };
    add("--compile-flags", "'FLAGS'",
        "More flags for clang or flang, where FILE is C, C++ or Fortran",
        [&tools](const std::string &text) {
          llvm::append_range(tools.compileFlags, splitWords(text));
        });
    addForEngine("--load-dialect-plugin",
                 "Loads dialects from a plugin; can be repeated");
    addForEngine("--load-pass-plugin",
                 "Loads passes from a plugin; can be repeated");
    addForEngine(
        "--irdl-file",
        "Loads the dialects that an IRDL file defines; can be repeated");
    add("--engine", "PATH", "The engine to run, in place of the stock one",
        [&tools](const std::string &path) {
          tools.engine = path;
          tools.isOwnEngine = true;
        });
  }

  void addFormat(CLI::App &command,
                 const std::vector<std::string> &formats = {"text", "json"}) {
    command
        .add_option_function<std::string>(
            "--format",
            [this](const std::string &name) {
              options.json = name == "json";
              options.yaml = name == "yaml";
            },
            "How to print (default text)")
        ->check(CLI::IsMember(formats));
  }

  CLI::Option *addOutput(CLI::App &command) {
    return command
        .add_option("-o,--output", options.output, "The file to write")
        ->type_name("OUT");
  }

  static CLI::Option *addRepeatable(CLI::App &command, const char *flag,
                                    std::vector<std::string> &values,
                                    const char *help) {
    return command.add_option(flag, values, help)->allow_extra_args(false);
  }

  CLI::Option *addSites(CLI::App &command, const char *help) {
    return addRepeatable(command, "--at", options.sites, help)
        ->type_name("SITE");
  }

  CLI::Option *addSite(CLI::App &command, const char *help) {
    return addSites(command, help)->expected(1);
  }

  /// What an export is of. Returns the option for the function.
  CLI::Option *addSubject(CLI::App &command, const char *functionHelp) {
    addOutput(command);
    command
        .add_option("--step", options.step,
                    "After this step (default: the end)")
        ->type_name("N")
        ->excludes(addSite(command, "After this call's last decision"));
    return command.add_option("--function", options.function, functionHelp)
        ->type_name("NAME");
  }

  CLI::App app{"A debugger for MLIR's and LLVM's inliners: why a call was not "
               "inlined, and "
               "what if it were.\nWithout a subcommand, it opens the window.",
               "inlinescope"};
  std::vector<std::pair<const SettingInfo *, CLI::Option *>> settingOptions;
};

std::variant<Input, Problem> readInput(const Options &options) {
  if (isSourceFile(options.file))
    return Compilation(options.file, options.tools.compileFlags).take();
  llvm::Expected<Input> input = Input::read(options.file);
  if (!input)
    return Problem{toString(input.takeError())};
  return std::move(*input);
}

llvm::Expected<int> execute(const Options &options, Action action) {
  llvm::Expected<Settings> settings = parseArguments(options.settingWords);
  if (!settings)
    return settings.takeError();
  if (!action)
    return runWindow({options.tools, options.file, *settings,
                      samplesDirectory(), lessonsDirectory()});

  if (llvm::Error error = refuseToOverwrite(
          options.output, options.file == "-" ? "/dev/stdin" : options.file))
    return error;
  std::variant<Input, Problem> input = readInput(options);
  if (auto *problem = std::get_if<Problem>(&input)) {
    Console console(STDERR_FILENO);
    reportBadInput(*problem, console);
    return static_cast<int>(ExitStatus::BadInput);
  }
  llvm::Expected<SavedSession> session =
      SavedSession::read(std::get<Input>(std::move(input)));
  if (!session)
    return session.takeError();
  session->change(llvm::cantFail(
      parseArguments(options.settingWords, session->shown.settings)));

  Command command(options, std::move(*session));
  llvm::Expected<ExitStatus> status = action(command);
  if (!status)
    return status.takeError();
  if (llvm::Error error = command.out.finish())
    return error;
  return static_cast<int>(*status);
}

} // namespace
} // namespace inlinescope

int main(int argc, char **argv) {
  using namespace inlinescope;
  CommandLine line;
  if (std::optional<int> status = line.parse({argv, argv + argc}))
    return *status;
  llvm::Expected<int> status = execute(line.options, line.action);
  if (status)
    return *status;
  Console(STDERR_FILENO)
      .heading({}, "error", Tone::Bad)
      .line(toString(status.takeError()));
  return static_cast<int>(ExitStatus::BadInput);
}
