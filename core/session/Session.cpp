#include "core/session/Session.h"

#include "core/session/Anchor.h"
#include "core/session/AtomicWrite.h"
#include "core/session/Compilation.h"
#include "core/session/Document.h"
#include "core/session/Inspector.h"
#include "core/session/SavedSession.h"
#include "core/session/SharedPast.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

constexpr llvm::StringLiteral stockName = "stock";

/// An input that is being parsed, and what to restore once it is.
struct Arrival {
  std::unique_ptr<Document> document;
  SavedSession saved;
  RunRef run;
  /// It is the open input again, with edits.
  bool isReload = false;
};

/// A source file, and the settings to open it with.
struct Source {
  std::string path;
  Settings settings;
  bool isReload = false;
};

bool wasRefused(const Run &run) { return run.done() && !run.trace.begun(); }

} // namespace

struct Session::State {
  Tools tools;
  std::function<void()> wake;
  Source source;
  std::optional<Compilation> compilation;
  std::optional<Arrival> arrival;
  std::unique_ptr<Document> document;
  std::optional<Inspector> inspector;
  std::optional<Problem> refusal;

  /// The undo history; `present` indexes the settings in force.
  std::vector<Settings> history{1};
  size_t present = 0;
  RunRef shown;
  /// The run for the settings in force; null where they were refused.
  RunRef wanted;
  std::function<bool(const RunRef &)> gate;
  std::vector<NamedRun> named;
  size_t baseline = 0;

  StepIndex cursor = none;
  /// Where the cursor is to go in `wanted`, until it is there.
  std::optional<Anchor> anchor;
  std::vector<Breakpoint> breakpoints;

  /// Runs of a saved session that are still to be checked against it.
  std::vector<std::pair<SavedRun, RunRef>> unchecked;
  std::vector<std::string> notices;

  /// Gives up whatever is being opened.
  void stopOpening(std::optional<Problem> why = std::nullopt) {
    compilation.reset();
    arrival.reset();
    refusal = std::move(why);
  }

  /// Goes back to the source of what is open.
  void forgetSource() {
    source.path = document ? document->replayer.input().source : "";
  }

  void compile() {
    stopOpening();
    compilation.emplace(source.path, tools.compileFlags, wake);
  }

  void finishCompiling() {
    std::variant<Input, Problem> result = compilation->take();
    if (auto *problem = std::get_if<Problem>(&result))
      stopOpening(std::move(*problem));
    else if (source.isReload)
      reload(std::get<Input>(std::move(result)));
    else
      receive(
          {std::get<Input>(std::move(result)), {.settings = source.settings}},
          /*isReload=*/false);
  }

  void reload(Input input) {
    SavedSession saved = snapshot(/*withSummaries=*/false);
    saved.input = std::move(input);
    receive(std::move(saved), /*isReload=*/true);
  }

  void receive(SavedSession saved, bool isReload) {
    stopOpening();
    auto next = std::make_unique<Document>(tools, std::move(saved.input), wake);
    RunRef run = next->runWith(saved.shown.settings);
    arrival = Arrival{std::move(next), std::move(saved), run, isReload};
  }

  void adopt(Arrival arrived) {
    SavedSession &saved = arrived.saved;
    anchor = arrived.isReload ? anchor.value_or(Anchor(shown->trace, cursor))
                              : Anchor(saved.cursor);
    anchor->restart();
    inspector.reset();
    document = std::move(arrived.document);
    if (!arrived.isReload) {
      history = {saved.shown.settings};
      present = 0;
      breakpoints = std::move(saved.breakpoints);
    }
    notices = std::move(saved.notices);
    unchecked = {{saved.shown, arrived.run}};
    named = {{stockName.str()}};
    baseline = 0;
    for (const SavedRun &run : saved.namedRuns) {
      if (run.name == saved.baseline)
        baseline = named.size();
      named.push_back({run.name, document->runWith(run.settings, false)});
      unchecked.emplace_back(run, named.back().run);
    }
    show(arrived.run);
    cursor = none;
    replay();
  }

  void show(RunRef run) {
    shown = std::move(run);
    inspector.emplace(document->replayer, shown);
    named.front().run =
        document->runWith(withStockSwitches(shown->settings), false);
  }

  /// Starts on the settings in force.
  void replay() {
    if (!document)
      return;
    refusal.reset();
    if (anchor)
      anchor->restart();
    else
      anchor = Anchor(shown->trace, cursor);
    wanted = document->runWith(history[present], true, shown);
    follow();
    dropUnneededRuns();
  }

  void dropUnneededRuns() {
    std::vector<RunRef> needed{wanted};
    for (const NamedRun &run : named)
      needed.push_back(run.run);
    document->keepOnly(needed);
  }

  /// Moves to the wanted run once it has come as far as the cursor.
  void follow() {
    if (wanted && wasRefused(*wanted)) {
      if (wanted->outcome.status != Status::Cancelled)
        refusal = wanted->outcome.problem;
      wanted = nullptr;
      anchor.reset();
    }
    std::optional<StepIndex> found =
        wanted && anchor ? anchor->find(*wanted) : std::nullopt;
    if (found && (wanted == shown || !gate || gate(wanted))) {
      if (wanted != shown)
        show(wanted);
      cursor = *found;
      anchor.reset();
    }
    if (cursor == none && shown->trace.size() > 0)
      cursor = 0;
  }

  void checkSavedRuns() {
    std::erase_if(unchecked, [&](const auto &entry) {
      if (!entry.second->done())
        return false;
      if (auto difference = entry.first.differenceFrom(*entry.second))
        notices.push_back(std::move(*difference));
      return true;
    });
  }

  SavedSession snapshot(bool withSummaries) const {
    auto save = [&](std::string name, const Run &run) {
      return SavedRun{std::move(name), run.settings,
                      withSummaries ? RunSummary::of(run) : std::nullopt};
    };
    SavedSession saved{.shown = save("", wanted ? *wanted : *shown),
                       .baseline = named[baseline].name,
                       .cursor = cursor,
                       .breakpoints = breakpoints};
    for (const NamedRun &run : llvm::drop_begin(named))
      saved.namedRuns.push_back(save(run.name, *run.run));
    return saved;
  }
};

Session::Session(Tools tools, std::function<void()> wake)
    : state(std::make_unique<State>(std::move(tools), std::move(wake))) {}

Session::~Session() = default;

bool Session::poll(Deadline deadline) {
  bool changed = state->compilation && state->compilation->done();
  if (changed)
    state->finishCompiling();
  if (std::optional<Arrival> &arrival = state->arrival) {
    changed |= arrival->document->replayer.poll(deadline);
    if (arrival->run->trace.begun()) {
      state->adopt(*std::exchange(arrival, std::nullopt));
    } else if (arrival->run->done()) {
      state->stopOpening(arrival->run->outcome.problem);
    }
  }
  if (!state->document)
    return changed;
  if (!opening() && !state->refusal)
    state->forgetSource();
  changed |= state->document->replayer.poll(deadline);
  state->follow();
  state->inspector->advance();
  state->checkSavedRuns();
  return changed;
}

bool Session::busy() const {
  return opening() || (state->document && state->document->replayer.busy());
}

void Session::waitUntilIdle() {
  for (poll(); busy(); poll()) {
    if (state->compilation)
      state->compilation->wait();
    else
      (state->arrival ? state->arrival->document : state->document)
          ->replayer.waitForReplies();
  }
}

void Session::open(llvm::StringRef path, const Settings &settings) {
  if (isSourceFile(path)) {
    state->source = {path.str(), settings};
    return state->compile();
  }
  state->forgetSource();
  llvm::Expected<Input> input = Input::read(path);
  if (input)
    return open(std::move(*input), settings);
  state->stopOpening(Problem{toString(input.takeError())});
}

void Session::open(Input input, const Settings &settings) {
  state->forgetSource();
  llvm::Expected<SavedSession> saved =
      SavedSession::read(std::move(input), settings);
  if (saved)
    return state->receive(std::move(*saved), /*isReload=*/false);
  state->stopOpening(Problem{toString(saved.takeError())});
}

void Session::reload(Input input) {
  if (!state->document)
    return open(std::move(input));
  state->reload(std::move(input));
}

void Session::recompile(std::vector<std::string> flags,
                        llvm::StringRef source) {
  if (!source.empty())
    state->source.path = source;
  state->tools.compileFlags = std::move(flags);
  if (latestSource().empty())
    return;
  state->source.isReload = input() && input()->source == latestSource();
  state->compile();
}

const std::string &Session::latestSource() const { return state->source.path; }

const Tools &Session::tools() const { return state->tools; }

bool Session::opening() const { return state->compilation || state->arrival; }

const Input *Session::input() const {
  return state->document ? &state->document->replayer.input() : nullptr;
}

const Problem *Session::refusal() const {
  return state->refusal ? &*state->refusal : nullptr;
}

void Session::dismissRefusal() { state->refusal.reset(); }

llvm::Error Session::save(llvm::StringRef path) const {
  if (!state->document)
    return userError("nothing is open");
  for (const std::string &original : {input()->name, input()->source})
    if (llvm::Error error = refuseToOverwrite(path, original))
      return error;
  SavedSession saved = state->snapshot(/*withSummaries=*/true);
  saved.input = *input();
  return writeAtomically(path, saved.serialize());
}

const std::vector<std::string> &Session::notices() const {
  return state->notices;
}

const Settings &Session::settings() const {
  return state->history[state->present];
}

void Session::apply(const Settings &settings, bool amend) {
  if (settings == this->settings())
    return;
  // `settings` may be part of the history.
  Settings next = settings;
  if (!amend || state->present == 0)
    ++state->present;
  state->history.resize(state->present);
  state->history.push_back(std::move(next));
  state->replay();
}

void Session::flip(SiteId site) {
  if (!state->shown || site >= state->shown->trace.sites().size())
    return;
  SiteRule rule = flippingRule(state->shown->trace, site);
  Settings next = settings();
  if (std::erase_if(next.sites, [&](const SiteRule &old) {
        return old.site == rule.site;
      }) == 0)
    next.set(rule);
  apply(next);
}

bool Session::canUndo() const { return state->present > 0; }

bool Session::canRedo() const {
  return state->present + 1 < state->history.size();
}

void Session::undo() {
  if (!canUndo())
    return;
  --state->present;
  state->replay();
}

void Session::redo() {
  if (!canRedo())
    return;
  ++state->present;
  state->replay();
}

void Session::reset() { apply(withStockSwitches(settings())); }

bool Session::replaying() const {
  return state->wanted &&
         (!state->wanted->done() || state->wanted != state->shown);
}

void Session::cancel() {
  state->stopOpening(state->refusal);
  if (!state->document)
    return;
  state->document->cancelAll();
  state->follow();
  state->inspector.emplace(state->document->replayer, state->shown);
}

void Session::rerun() {
  if (state->document)
    state->document->forget(settings());
  state->replay();
}

RunRef Session::run() const { return state->shown; }

const std::vector<NamedRun> &Session::namedRuns() const { return state->named; }

void Session::keepRun(std::string name) {
  if (!state->shown || name.empty() || name == stockName)
    return;
  auto known = llvm::find_if(
      state->named, [&](const NamedRun &run) { return run.name == name; });
  if (known == state->named.end())
    state->named.push_back({std::move(name), state->shown});
  else
    known->run = state->shown;
}

void Session::forgetRun(size_t index) {
  if (index == 0 || index >= state->named.size())
    return;
  state->named.erase(state->named.begin() + index);
  if (state->baseline >= index)
    state->baseline = state->baseline == index ? 0 : state->baseline - 1;
}

size_t Session::baseline() const { return state->baseline; }

void Session::setBaseline(size_t index) {
  if (index < state->named.size())
    state->baseline = index;
}

void Session::setGate(std::function<bool(const RunRef &)> gate) {
  state->gate = std::move(gate);
}

StepIndex Session::cursor() const { return state->cursor; }

void Session::seek(StepIndex step) {
  if (!state->shown || state->shown->trace.size() == 0)
    return;
  state->cursor = std::min(step, state->shown->trace.size() - 1);
  state->anchor.reset();
  if (state->wanted && state->wanted != state->shown)
    state->anchor = Anchor(state->shown->trace, state->cursor);
}

std::vector<Breakpoint> &Session::breakpoints() { return state->breakpoints; }

const StepView *Session::view() {
  return state->inspector ? state->inspector->view(state->cursor) : nullptr;
}

IrTextRef Session::functionText(FunctionId function) {
  return state->inspector
             ? state->inspector->functionText(function, state->cursor)
             : nullptr;
}

IrTextRef Session::finalText(const RunRef &run) {
  return state->inspector ? state->inspector->finalText(run) : nullptr;
}

IrTextRef Session::costText() {
  return state->inspector ? state->inspector->costText(state->cursor) : nullptr;
}

const FixReport *Session::fixes() {
  return state->inspector ? state->inspector->fixes(state->cursor) : nullptr;
}

const Impact *Session::impact() {
  return state->inspector ? state->inspector->impact(state->cursor) : nullptr;
}

} // namespace inlinescope
