// Times the window on an X server of its own: its start, the building of its
// frames, and the work behind search, layout and the exports.
//
// Usage: inlinescope_window_benchmark [FILE]...
// It first makes up a module with more than 100,000 decisions, and one with a
// function of 100,000 lines. With `--memory SEED FILE [SETTING]...` it prints
// only the peak of a session, in kilobytes.

#include "core/browse/Overview.h"
#include "core/export/GraphExport.h"
#include "core/export/IrExport.h"
#include "core/export/Report.h"
#include "core/graph/Neighbourhood.h"
#include "core/graph/Scene.h"
#include "core/trace/Wording.h"
#include "tests/support/Processes.h"
#include "tests/support/RunOf.h"
#include "tests/support/Scratch.h"
#include "tests/window/VirtualDisplay.h"
#include "ui/Application.h"
#include "ui/platform/FrameClock.h"
#include "ui/platform/Keys.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <random>
#include <sstream>
#include <unistd.h>

namespace inlinescope {
namespace {

constexpr int framesPerActivity = 200;
constexpr int framesPerDrawing = 50;
constexpr llvm::StringLiteral firstFrameFlag = "--first-frame";
const llvm::ExitOnError orExit("inlinescope_window_benchmark: ");

double cpuSeconds(clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
  timespec time{};
  clock_gettime(clock, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

template <typename... Values>
void print(const char *format, Values &&...values) {
  llvm::outs() << phrase(format, std::forward<Values>(values)...) << '\n';
  llvm::outs().flush();
}

/// The thread's own time is what counts where the cores are shared; the wall
/// time shows what it waited for.
class Timings {
public:
  void time(llvm::function_ref<void()> work) {
    double start = now();
    double own = cpuSeconds();
    work();
    add(cpuSeconds() - own, now() - start);
  }

  void add(double cpuTime, double wallTime) {
    cpu.push_back(cpuTime);
    wall.push_back(wallTime);
  }

  void report(llvm::StringRef what) {
    auto milliseconds = [](std::vector<double> &times, double share) {
      std::ranges::sort(times);
      return 1000 * times[std::lround(share * (times.size() - 1))];
    };
    if (!cpu.empty())
      print("  {0,-38}{1,7}{2,10:F2}{3,10:F2}{4,10:F2}{5,13:F2}{6,10:F2}", what,
            cpu.size(), milliseconds(cpu, 0.5), milliseconds(cpu, 0.95),
            milliseconds(cpu, 1), milliseconds(wall, 0.5),
            milliseconds(wall, 0.95));
  }

private:
  std::vector<double> cpu;
  std::vector<double> wall;
};

void repeat(llvm::StringRef what, int times, llvm::function_ref<void()> work) {
  Timings timings;
  for (int i = 0; i < times; ++i)
    timings.time(work);
  timings.report(what);
}

/// Each function inlines a leaf, and so meets its calls to hubs in two rounds.
std::string moduleWithManyDecisions(std::mt19937 &random) {
  constexpr int functions = 5000;
  constexpr int hubs = 40;
  constexpr int callsToHubs = 10;
  std::string text;
  for (int i = 0; i < hubs; ++i)
    text += phrase("func.func private @hub{0}(i32)\n"
                   "func.func private @leaf{0}(%x: i32) -> i32 {{\n"
                   "  %y = arith.muli %x, %x : i32\n  return %y : i32\n}\n",
                   i);
  for (int i = 0; i < functions; ++i) {
    text += phrase("func.func @work{0}(%x: i32) {{\n"
                   "  %y = call @leaf{1}(%x) : (i32) -> i32\n",
                   i, random() % hubs);
    for (int call = 0; call < callsToHubs; ++call)
      text += phrase("  call @hub{0}(%y) : (i32) -> ()\n", random() % hubs);
    text += "  return\n}\n";
  }
  return text;
}

std::string moduleWithALongFunction() {
  constexpr int lines = 100'000;
  std::string text = "func.func private @leaf(%x: i32) -> i32 {\n"
                     "  %y = arith.muli %x, %x : i32\n  return %y : i32\n}\n"
                     "func.func @long(%v0: i32) -> i32 {\n";
  for (int i = 0; i < lines; ++i)
    text +=
        phrase(i % 10'000 == 0 ? "  %v{0} = call @leaf(%v{1}) : (i32) -> i32\n"
                               : "  %v{0} = arith.muli %v{1}, %v0 : i32\n",
               i + 1, i);
  return text + phrase("  return %v{0} : i32\n}\n", lines);
}

std::unique_ptr<Application> startWindow(const std::string &file,
                                         const Settings &settings = {}) {
  return orExit(Application::create(
      {enginePath, file, settings, INLINESCOPE_SOURCE_DIR "/samples",
       INLINESCOPE_SOURCE_DIR "/assets/lessons"}));
}

class WindowBenchmark {
public:
  WindowBenchmark(const std::string &file, std::mt19937 &random,
                  const Settings &settings = {})
      : application(startWindow(file, settings)),
        bench(application->workbench()), random(random) {}

  void run() {
    browseWhileItRuns();
    timeFrames();
    timeIdleness();
    timeBackgroundWork();
  }

  void work() {
    awaitIdleness();
    for (int round = 0; round < 7; ++round) {
      bench.seek(anyDecision());
      awaitIdleness();
      flipAnyCall();
      awaitIdleness();
      bench.later([&] { bench.session.undo(); });
    }
    moveThreshold();
    awaitIdleness();
  }

private:
  /// A cause for a frame is made up, and only its building is timed.
  void frame(Timings &timings) {
    Window &window = application->window();
    window.wake();
    while (!window.waitForFrame(1))
      ;
    timings.time([&] { orExit(application->buildFrame()); });
    // Drawing in software takes far longer, and is not what is measured.
    if (++framesBuilt % framesPerDrawing == 0)
      window.present();
    else
      std::this_thread::sleep_for(std::chrono::milliseconds(8));
  }

  void framesWhile(Timings &timings, llvm::function_ref<bool()> goesOn) {
    do
      frame(timings);
    while (goesOn());
  }

  void frames(llvm::StringRef what, llvm::function_ref<void()> action) {
    Timings timings;
    for (int i = 0; i < framesPerActivity; ++i) {
      action();
      frame(timings);
    }
    timings.report("frame: " + what.str());
  }

  StepIndex anyDecision() {
    llvm::ArrayRef<StepIndex> steps = bench.trace().decisionSteps();
    return steps.empty() ? none : steps[random() % steps.size()];
  }

  void stepOn() {
    bench.seek(findStep(bench.trace(), bench.cursor(), Direction::Forward,
                        StepKind::Decision));
  }

  void browseWhileItRuns() {
    Timings timings;
    size_t shown = 0;
    framesWhile(timings, [&] {
      if (const Problem *refusal = bench.session.refusal())
        orExit(userError("{0}", refusal->message));
      if (!bench.hasRun())
        return true;
      if (bench.view() && !bench.run().done()) {
        ++shown;
        stepOn();
      }
      return !bench.run().done();
    });
    timings.report("frame: while the run goes on");
    print(
        "  ({0:N} decisions; {1} were browsed, with their IR, before the end)",
        bench.trace().decisionSteps().size(), shown);
  }

  /// Gives the window an event, through the callback that `set` installs.
  template <typename Setter, typename... Values>
  void send(Setter set, Values... values) {
    GLFWwindow *window = application->window().handle();
    auto listener = set(window, nullptr);
    set(window, listener);
    listener(window, values...);
  }

  void timeScrolling() {
    bench.seek(bench.trace().decisionSteps().back());
    awaitIdleness();
    send(glfwSetCursorPosCallback, 700, 800);
    int turns = 0;
    frames("scrolling the caller", [&] {
      send(glfwSetScrollCallback, 0, ++turns % 100 < 50 ? 20 : -20);
    });
    send(glfwSetCursorPosCallback, 0, 0);
  }

  /// Fixes and impact are sought once the cursor rests.
  void awaitIdleness() {
    while (orExit(application->tick(0.3)) || bench.session.busy() ||
           !application->window().idle())
      ;
  }

  void timeSearchIn(ListTab list, llvm::StringRef what) {
    Timings timings;
    bench.tabs.list = list;
    for (int search = 0; search < 8; ++search) {
      bench.wantsSearch = true;
      Timings focusing;
      for (int i = 0; i < 3; ++i)
        frame(focusing);
      for (char character :
           bench.nameOf(bench.trace().step(anyDecision()).function)
               .take_back(6)) {
        send(glfwSetCharCallback, character);
        frame(timings);
      }
    }
    timings.report(what);
  }

  void flipAnyCall() {
    StepIndex step = findStep(
        bench.trace(), anyDecision(), Direction::Backward,
        [&](StepIndex index) { return bench.trace().gist(index).inlined(); });
    if (step == none)
      return;
    bench.seek(step);
    bench.flip(bench.trace().gist(step).site);
  }

  void moveThreshold() {
    Settings settings = bench.session.settings();
    if (bench.trace().isLlvm())
      settings.inlineThreshold = 50 + random() % 400;
    else if (settings.inliningThreshold == noThreshold)
      settings.inliningThreshold = 10 + random() % 4;
    else
      settings.inliningThreshold = noThreshold;
    bench.apply(settings);
  }

  void timeReplays(llvm::StringRef what, int times,
                   llvm::function_ref<void()> change) {
    Timings timings;
    for (int i = 0; i < times; ++i) {
      change();
      framesWhile(timings, [&] {
        return bench.session.replaying() || !bench.digest().run->done() ||
               bench.runRef() != bench.session.run();
      });
    }
    timings.report(what);
  }

  void timeFrames() {
    if (bench.trace().decisionSteps().empty())
      return;
    bench.tabs.list = ListTab::Steps;
    bench.seek(bench.trace().size() / 2);
    frames("stepping", [&] { stepOn(); });
    frames("scrubbing", [&] { bench.seek(anyDecision()); });
    timeScrolling();
    bench.tabs.list = ListTab::Overview;
    frames("at rest, on the overview", [] {});

    timeReplays("frame: while a flip replays", 20, [&] { flipAnyCall(); });
    timeReplays("frame: while a threshold replays", 3,
                [&] { moveThreshold(); });
    bench.tabs.centre = CentreTab::Compare;
    frames("stepping, on the comparison", [&] { stepOn(); });
    bench.tabs.centre = CentreTab::Graph;
    timeSearchIn(ListTab::Steps, "frame: a key in the steps' search");
    timeSearchIn(ListTab::Overview, "frame: a key in the overview's search");
  }

  void timeIdleness() {
    awaitIdleness();
    int drawn = 0;
    for (double end = now() + 2; now() < end;)
      drawn += orExit(application->tick(end - now()));
    print("  ({0} frames in 2 s of idleness)", drawn);
  }

  void timeBackgroundWork() {
    const Trace &trace = bench.trace();
    CallGraph graph;
    graph.update(trace);
    repeat("layout of a neighbourhood", 30, [&] {
      std::vector<FunctionId> functions =
          neighbourhood(graph, trace.step(random() % trace.size()).function);
      std::vector<Point> sizes(functions.size(), {140, 42});
      orExit(layOut(
          arrange(graph, functions, sizes, graph.cycles(), none).request));
    });
    repeat("export: graph as SVG", 5, [&] {
      orExit(exportGraph(trace, {anyDecision()}, GraphFormat::Svg));
    });
    repeat("export: graph as PNG", 5, [&] {
      orExit(exportGraph(trace, {anyDecision()}, GraphFormat::Png));
    });
    repeat("export: report", 3, [&] { orExit(exportReport(bench.run(), "")); });
    repeat("export: IR at a step", 3, [&] {
      Replayer replayer(enginePath, *bench.session.input());
      orExit(exportIr(replayer, bench.runRef(), anyDecision(), none));
    });
  }

  std::unique_ptr<Application> application;
  Workbench &bench;
  std::mt19937 &random;
  int framesBuilt = 0;
};

/// The new process tells the time of its first frame, so its exit is left out.
void timeStart(llvm::StringRef program, llvm::StringRef file,
               llvm::StringRef log) {
  Timings timings;
  for (int i = 0; i < 5; ++i) {
    double start = now();
    if (llvm::sys::ExecuteAndWait("/proc/self/exe",
                                  {program, firstFrameFlag, file}, std::nullopt,
                                  {std::nullopt, log, std::nullopt}) != 0)
      orExit(userError("the window did not open"));
    double cpu = 0;
    double shownAt = 0;
    std::istringstream(Scratch::read(log)) >> cpu >> shownAt;
    timings.add(cpu, shownAt - start);
  }
  timings.report("a new process, to its first frame");
}

/// Of this process and the engine's, without the X server.
size_t peakKilobytes(llvm::function_ref<void()> work) {
  std::vector<pid_t> server = descendantsOf(::getpid());
  size_t peak = 0;
  std::jthread watcher([&](const std::stop_token &stop) {
    for (; !stop.stop_requested();
         std::this_thread::sleep_for(std::chrono::milliseconds(25))) {
      size_t total = proportionalKilobytesOf(::getpid());
      for (pid_t process : descendantsOf(::getpid()))
        if (!llvm::is_contained(server, process))
          total += proportionalKilobytesOf(process);
      peak = std::max(peak, total);
    }
  });
  work();
  watcher = {};
  return peak;
}

int runBenchmark(llvm::ArrayRef<std::string> words) {
  const std::string &program = words.consume_front();
  if (!words.empty() && words.front() == firstFrameFlag) {
    std::unique_ptr<Application> application = startWindow(words.back());
    while (!orExit(application->tick(1)))
      ;
    print("{0:F6} {1:F6}", cpuSeconds(CLOCK_PROCESS_CPUTIME_ID), now());
    std::_Exit(0);
  }
  if (!useVirtualDisplay())
    orExit(userError("Xvfb did not start"));
  Scratch scratch;
  setenv("XDG_CONFIG_HOME", scratch.path("config").c_str(), 1);
  orExit(Preferences{.width = 1920, .height = 1080}.save(
      Preferences::defaultPath()));

  std::mt19937 random(std::random_device{}());
  if (words.size() >= 3 && words.front() == "--memory") {
    random.seed(std::stoul(words[1]));
    Settings settings = orExit(parseArguments(words.drop_front(3)));
    print("{0}", peakKilobytes([&] {
            WindowBenchmark(words[2], random, settings).work();
          }));
    return 0;
  }
  std::vector<std::string> files = {scratch.path("many-decisions.mlir"),
                                    scratch.path("long-function.mlir")};
  Scratch::write(files.front(), moduleWithManyDecisions(random));
  Scratch::write(files.back(), moduleWithALongFunction());
  files.insert(files.end(), words.begin(), words.end());
  for (const std::string &file : files) {
    print(
        "\n{0,-40}  times   CPU: ms       95%      most     wall: ms       95%",
        llvm::sys::path::filename(file));
    timeStart(program, file, scratch.path("first frame"));
    WindowBenchmark(file, random).run();
  }
  return 0;
}

} // namespace
} // namespace inlinescope

int main(int count, char **words) {
  return inlinescope::runBenchmark(
      std::vector<std::string>(words, words + count));
}
