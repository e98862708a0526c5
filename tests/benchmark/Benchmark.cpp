// Times the commands and the session against the stock tool, whose time is T.
//
// Usage: inlinescope_benchmark [--seed N] [--brief] [FILE]...
// Without files it makes up its own, from a fresh seed.

#include "core/session/Compilation.h"
#include "core/session/StockCommand.h"
#include "core/trace/Wording.h"
#include "tests/benchmark/SessionTimings.h"
#include "tests/benchmark/Workloads.h"
#include "tests/support/Random.h"
#include "tests/support/Runs.h"
#include "tests/support/Scratch.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

namespace inlinescope {
namespace {

using llvm::StringRef;

/// Runs a program and throws its output away. Returns its peak in kilobytes.
size_t runQuietly(StringRef program, const Words &arguments) {
  std::vector<StringRef> words{program};
  llvm::append_range(words, arguments);
  std::optional<llvm::sys::ProcessStatistics> usage;
  if (llvm::sys::ExecuteAndWait(program, words, std::nullopt, {"", "", ""},
                                /*SecondsToWait=*/600, /*MemoryLimit=*/0,
                                nullptr, nullptr, &usage) != 0)
    throw std::runtime_error(program.str() +
                             " failed: " + shellLine(arguments));
  return usage ? usage->PeakMemory : 0;
}

class Report {
public:
  explicit Report(std::string file) : path(std::move(file)) {
    settings.inlineAll = StringRef(path).ends_with(".fir");
    RunRef run = freshRun(llvm::cantFail(Input::read(path)), settings);
    if (!run->finished())
      throw std::runtime_error(path + ": " + run->outcome.problem.message);
    tool = stockTool(*run, {}).str();
    toolArguments = stockArguments(*run).value_or(Words{});
    toolArguments.push_back(path);
    for (StepIndex step : run->trace.decisionSteps()) {
      const Decision &decision = *run->trace.decision(step);
      bool refused = !run->trace.wasInlined(decision.site) &&
                     info(decision.reason).stage != Stage::NeverConsidered;
      if (refused && (refusedSite.empty() || step < run->trace.size() / 2))
        refusedSite = run->trace.sites().name(decision.site);
    }
    decisions = run->trace.decisionSteps().size();
  }

  void write(uint32_t seed, bool allCommands) {
    // In turns, so that a change in the machine's speed touches both alike.
    Samples explain;
    Samples stock;
    size_t toolKilobytes = 0;
    for (int turn = 0; turn < 5; ++turn) {
      stock.time([&] {
        toolKilobytes = runQuietly(llvmProgram(tool), toolArguments);
      });
      explain.time([&] { command({"explain", "--format=json"}); });
    }
    unit = stock.quantile(0.5);
    llvm::outs() << phrase(
        "\n{0}, seed {5}: {1} decisions; {2} takes T = {3:F0} ms and {4} MB\n",
        llvm::sys::path::filename(path), decisions, tool, 1000 * unit,
        toolKilobytes / 1024, seed);
    row("explain --format json", explain);

    SessionTimings session = timeSession(path, settings, seed);
    row("open, to the complete run", session.open);
    row("flip: the complete run", session.flipDone);
    row("flip: the change on screen", session.flipShown);
    row("threshold: the complete run", session.threshold);
    row("jump to a step", session.jump);
    row("neighbour, 95th percentile", session.neighbour, 0.95);
    row("save", session.save);
    size_t kilobytes = peakWithWindow(seed);
    llvm::outs() << phrase("  {0,-30}{1,9} MB {2,7:F2} x\n",
                           "memory, with the window", kilobytes / 1024,
                           static_cast<double>(kilobytes) / toolKilobytes);
    if (allCommands)
      timeCommands();
  }

private:
  void command(Words words) const {
    words.insert(words.begin() + 1, path);
    llvm::append_range(words, toArguments(settings));
    runQuietly(programPath, words);
  }

  size_t peakWithWindow(uint32_t seed) const {
    Words words{"--memory", std::to_string(seed), path};
    llvm::append_range(words, toArguments(settings));
    Exit exit =
        execute(INLINESCOPE_BIN_DIR "/inlinescope_window_benchmark", words);
    if (exit.status != 0)
      throw std::runtime_error(exit.err);
    return std::stoul(exit.out);
  }

  void row(StringRef label, const Samples &samples, double share = 0.5) const {
    double seconds = samples.quantile(share);
    llvm::outs() << phrase("  {0,-30}{1,9:F1} ms {2,7:F3} T\n", label,
                           1000 * seconds, seconds / unit);
    llvm::outs().flush();
  }

  void timeCommands() const {
    Scratch scratch;
    std::vector<Words> commands{
        {"explain"},
        {"run"},
        {"diff", tool == "opt" ? "--with=--inline-threshold=100"
                               : "--with=--inlining-threshold=100"},
        {"impact"},
        {"record", "-o", scratch.path("saved.inlinescope")},
        {"graph", "-o", scratch.path("graph.svg")},
        {"report", "-o", scratch.path("report.html")}};
    if (!refusedSite.empty()) {
      commands.push_back({"fix", "--at", refusedSite});
      commands.push_back(
          {"reduce", "--at", refusedSite, "-o", scratch.path("reduced")});
    }
    for (const Words &words : commands) {
      Samples samples;
      samples.time([&] { command(words); });
      row(words.front(), samples);
    }
  }

  std::string path;
  Settings settings;
  std::string tool;
  Words toolArguments;
  std::string refusedSite;
  size_t decisions = 0;
  double unit = 0;
};

Words makeInputs(const Scratch &scratch, uint32_t seed) {
  Words paths{INLINESCOPE_SOURCE_DIR "/samples/openacc.mlir"};
  auto add = [&](StringRef name, StringRef text) {
    Scratch::write(paths.emplace_back(scratch.path(name)), text);
  };
  auto compiled = [](StringRef source) {
    return std::get<Input>(Compilation(source, {}).take()).contents;
  };
  std::string app =
      compiled(INLINESCOPE_SOURCE_DIR "/tests/benchmark/stl_app.cpp");
  add("stl_app.mlir", llvmTool("mlir-translate",
                               {"--import-llvm", "--mlir-print-debuginfo"}, app)
                          .out);
  add("layered_10k.mlir", layeredModule(10'000, seed));
  add("layered_1k.mlir", layeredModule(1000, seed));
  add("fanout_10k.mlir", fanoutModule(10'000));
  add("chain_300.mlir", chainModule(300));
  add("stl_app.ll", app);
  Scratch::write(scratch.path("physics.f90"), fortranProgram(300, seed));
  add("physics.fir", compiled(scratch.path("physics.f90")));
  return paths;
}

} // namespace
} // namespace inlinescope

int main(int argc, char **argv) try {
  using namespace inlinescope;
  namespace cl = llvm::cl;
  cl::list<std::string> files(cl::Positional, cl::desc("[FILE]..."));
  cl::opt<uint32_t> seed("seed", cl::init(std::random_device()() % 1'000'000),
                         cl::desc("For the inputs and the random choices"));
  cl::opt<bool> brief("brief", cl::desc("Of the commands, time only explain"));
  cl::ParseCommandLineOptions(argc, argv);
  Words paths(files.begin(), files.end());
  if (paths.size() == 1) {
    Report(paths.front()).write(seed, !brief);
    return 0;
  }
  // What one input leaves in memory must not count against the next.
  Scratch scratch;
  for (const std::string &path :
       paths.empty() ? makeInputs(scratch, seed) : paths)
    if (llvm::sys::ExecuteAndWait(
            "/proc/self/exe", {argv[0], phrase("--seed={0}", seed.getValue()),
                               brief ? "--brief=1" : "--brief=0", path}) != 0)
      return 1;
  return 0;
} catch (const std::exception &error) {
  llvm::errs() << "inlinescope_benchmark: " << error.what() << '\n';
  return 1;
}
