#include "ui/Workbench.h"

#include "core/graph/Neighbourhood.h"
#include "core/trace/Explanation.h"
#include "ui/platform/FrameClock.h"

#include <cmath>

namespace inlinescope {

static constexpr double restingTime = 0.25;

/// A frame's time for taking in the engine's replies. It is a share, so that a
/// slow display does not hold the run back.
static std::chrono::microseconds pollingTime(double sinceLastFrame) {
  return std::chrono::microseconds(
      std::lround(1e6 * std::clamp(sinceLastFrame / 16, 0.001, 0.008)));
}

/// A digest costs a few passes over the steps, so a long run gets fewer.
static double digestInterval(StepIndex steps) {
  return std::clamp(steps / 80'000.0, 0.25, 2.0);
}

Workbench::Workbench(Tools tools, Wake wakeUp)
    : wake(std::move(wakeUp)), session(std::move(tools), wake),
      document(session, wake), sources(wake), digester(session, wake) {}

void Workbench::open(const std::string &path, const Settings &settings) {
  arrivingLesson.reset();
  if (!path.ends_with(Lesson::extension))
    return document.open(path, settings);
  if (!report(Lesson::read(path).moveInto(arrivingLesson)))
    document.open(arrivingLesson->input,
                  arrivingLesson->pages.front().opening.settings);
}

void Workbench::welcomeInput() {
  lesson.reset();
  if (arrivingLesson && arrivingLesson->input == document.origin())
    lesson.emplace(*std::exchange(arrivingLesson, std::nullopt));
  preferences.addRecentFile(lesson ? lesson->lesson().path : document.origin());
  places = {};
  tabs = {.centre = session.input() && !document.input().contents.empty()
                        ? CentreTab::Graph
                        : CentreTab::Input};
  inspectedFunction = none;
  playing = showsStart = false;
  // A saved session and a lesson bring their own position.
  untouched = !lesson &&
              (document.origin() == document.path() || document.isCompiled());
}

/// Brings to the front what the lesson's page speaks of.
void Workbench::followLesson() {
  if (!lesson || !lesson->advance(session))
    return;
  playing = false;
  inspectedFunction = none;
  tabs = {};
  wantedSetting =
      llvm::StringRef(lesson->page().experiment).take_until([](char c) {
        return c == ' ' || c == '=';
      });
  Spotlight spotlight = lesson->exhibit().spotlight;
  if (spotlight == Spotlight::Overview)
    tabs.list = ListTab::Overview;
  else if (spotlight == Spotlight::Callbacks ||
           (spotlight != Spotlight::Steps &&
            !lesson->page().experiment.empty()))
    tabs.list = ListTab::Callbacks;
  if (spotlight == Spotlight::Compare)
    tabs.centre = CentreTab::Compare;
  else if (spotlight == Spotlight::Input)
    tabs.centre = CentreTab::Input;
  if (spotlight == Spotlight::Source)
    tabs.side = SideTab::Source;
  tabs.showsCosts = spotlight == Spotlight::Costs;
}

void Workbench::beginFrame() {
  session.poll(std::chrono::steady_clock::now() +
               pollingTime(now() - polledAt));
  polledAt = now();
  EditedInput::Event event = document.poll();
  if (event == EditedInput::Event::Opened)
    welcomeInput();
  followLesson();
  if (event == EditedInput::Event::ChangedOnDisk &&
      !document.conflictsWithDisk())
    announce("Reloaded, since the file changed");

  RunRef previous = std::exchange(shownRun, session.run());
  if (hasRun())
    refreshDigest();
  if (hasRun() && untouched)
    greet();
  if (previous && previous != shownRun)
    followFunctions(previous->trace);
  if (previous != shownRun || shownStep != session.cursor()) {
    shownStep = session.cursor();
    movedAt = now();
    currentCheck.reset();
    chosenSource = {};
  }
  const StepView *view = shownStep == none ? nullptr : session.view();
  shownView = view ? std::optional(*view) : std::nullopt;
  if (!session.opening() && !document.needsReplay() &&
      std::exchange(sourcesRevision, document.revision()) !=
          document.revision())
    sources.clear();
  play();
}

/// An edit, or LLVM's passes in another run, may number the functions anew.
void Workbench::followFunctions(const Trace &previous) {
  if (!numberAlike(previous, trace(), functionsInGraph))
    functionsInGraph.clear();
  if (inspectedFunction == none)
    return;
  const std::vector<Function> &functions = trace().outline().functions;
  auto same = std::ranges::find(functions,
                                previous.function(inspectedFunction).siteName,
                                &Function::siteName);
  inspectedFunction = same == functions.end() ? none : same - functions.begin();
}

/// Puts the cursor and the tabs where a user who has just opened a file most
/// likely wants them.
void Workbench::greet() {
  if (session.cursor() == 0 && !trace().decisionSteps().empty())
    session.seek(trace().decisionSteps().front());
  bool isLarge = trace().outline().functions.size() > wholeGraphLimit;
  if (isLarge && session.cursor() != shownStep)
    tabs.list = ListTab::Overview;
  if (!digest().run->done())
    return;
  untouched = false;
  if (run().outcome.culprit != none)
    session.seek(run().outcome.culprit);
  if (digest().inlined == 0 && run().finished())
    tabs.list = ListTab::Overview;
}

void Workbench::refreshDigest() {
  bool isDue = digester.isBehind() &&
               hasPassed(digestedAt + digestInterval(trace().size()));
  if (isDue)
    digestedAt = now();
  digester.update(isDue);
}

void Workbench::play() {
  if (!playing || shownStep == none ||
      !hasPassed(movedAt + 1 / decisionsPerSecond))
    return;
  StepIndex next =
      findStep(trace(), shownStep, Direction::Forward, StepKind::Decision);
  playing = next != none || !run().done();
  seek(next == none && !playing ? trace().size() - 1 : next);
}

void Workbench::endFrame() {
  while (!actions.empty()) {
    for (const std::function<void()> &action : std::exchange(actions, {}))
      action();
    requestFrame();
  }
}

void Workbench::later(std::function<void()> action) {
  actions.push_back(std::move(action));
}

llvm::StringRef Workbench::nameOf(FunctionId function) {
  return function == none ? "(module)" : names.of(trace().function(function));
}

std::string Workbench::units() const {
  return sizeUnit(trace().outline()).str() + "s";
}

InlinerKind Workbench::inliner() const {
  return hasRun() ? trace().outline().inliner
                  : session.settings().inlinerFor(document.input().isLlvmIr);
}

const Problem *Workbench::compileError() const {
  const Problem *refusal = session.refusal();
  return refusal && refusal->flag == "--compile-flags" ? refusal : nullptr;
}

const Decision *Workbench::decision() const {
  return shownStep == none ? nullptr : trace().decision(shownStep);
}

bool Workbench::cursorRests() const {
  return !playing && hasPassed(movedAt + restingTime);
}

void Workbench::seek(StepIndex step) {
  if (step == none)
    return;
  untouched = false;
  later([this, step] { session.seek(step); });
}

void Workbench::jump(StepIndex step) {
  if (step != none && step != shownStep)
    places.leave(trace(), shownStep);
  seek(step);
}

void Workbench::go(Direction direction) {
  seek(places.go(direction, trace(), shownStep));
}

void Workbench::inspect(FunctionId function) {
  inspectedFunction = function;
  if (function != none)
    tabs.side = SideTab::Function;
}

void Workbench::showSource(SourceLocation location) {
  chosenSource = location;
  tabs.side = SideTab::Source;
  if (tabs.centre == CentreTab::Compare)
    tabs.centre = CentreTab::Graph;
}

SourceLocation Workbench::sourceLocation() const {
  if (chosenSource.known() || shownStep == none)
    return chosenSource;
  if (const Decision *current = decision())
    return trace().sites()[current->site].location;
  FunctionId function = trace().step(shownStep).function;
  return function == none ? SourceLocation()
                          : trace().function(function).location;
}

void Workbench::apply(Settings settings, bool amend) {
  untouched = false;
  later([this, settings = std::move(settings), amend] {
    session.apply(settings, amend);
    // An input that was refused may parse with these.
    if (!session.input())
      document.replay();
  });
}

void Workbench::flip(SiteId site) {
  untouched = false;
  later([this, site] { session.flip(site); });
}

void Workbench::toggleBreakpoint(const Breakpoint &breakpoint) {
  later([this, breakpoint] {
    std::vector<Breakpoint> &breakpoints = session.breakpoints();
    auto isSame = [&](const Breakpoint &other) {
      return other.kind == breakpoint.kind && other.value == breakpoint.value;
    };
    if (std::erase_if(breakpoints, isSame) == 0)
      breakpoints.push_back(breakpoint);
  });
}

void Workbench::announce(std::string text) {
  announcement = std::move(text);
  announcedAt = now();
}

bool Workbench::report(llvm::Error failure) {
  if (!failure)
    return false;
  error = llvm::toString(std::move(failure));
  return true;
}

} // namespace inlinescope
