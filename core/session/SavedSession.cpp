#include "core/session/SavedSession.h"

#include "core/trace/Json.h"
#include "core/trace/Nesting.h"
#include "core/trace/RemarksFile.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/MD5.h"

namespace inlinescope {

namespace json = llvm::json;

namespace {

constexpr llvm::StringLiteral formatName = "inlinescope-session";
constexpr int64_t formatVersion = 1;

constexpr llvm::StringRef breakpointKinds[] = {"caller", "callee", "reason",
                                               "dialect", "growth"};

/// Parts of the names of the passes that write files, run other programs, or
/// run passes that the input names. A session may come from anybody.
constexpr llvm::StringRef outreachingPasses[] = {"snapshot-op-locations",
                                                 "gpu-module-to-binary",
                                                 "gpu-lower-to-",
                                                 "transform-interpreter",
                                                 "transform-preload-library",
                                                 "dot-",
                                                 "view-",
                                                 "insert-gcov-profiling"};

void withholdOutreach(Settings &settings, std::vector<std::string> &notices) {
  for (std::string Settings::*pipeline :
       {&Settings::defaultPipeline, &Settings::opPipelines,
        &Settings::prePipeline, &Settings::passes}) {
    if (llvm::none_of(outreachingPasses, [&](llvm::StringRef pass) {
          return llvm::StringRef(settings.*pipeline).contains(pass);
        }))
      continue;
    Settings withheld = settings;
    withheld.*pipeline = Settings().*pipeline;
    notices.push_back(phrase("The session's {0} can write files or run "
                             "programs, so it was left out. Set it yourself if "
                             "you trust it.",
                             shellLine(toArguments(settings, withheld))));
    settings = std::move(withheld);
  }
  // Saving again would copy whichever file it names into the session.
  if (!settings.replayRemarks.empty() &&
      !llvm::StringRef(settings.replayRemarks).contains('\n'))
    notices.push_back(phrase("The session's --replay-remarks names the file "
                             "{0}, so it was left out.",
                             std::exchange(settings.replayRemarks, "")));
}

/// MLIR never begins with a brace and a quote.
bool looksLikeSession(llvm::StringRef contents) {
  contents = contents.ltrim();
  return contents.consume_front("{") && contents.ltrim().starts_with("\"");
}

} // namespace

// `llvm::json` finds these by the types' namespace.

static json::Value toJSON(const RunSummary &summary) {
  return json::Object{{"status", summary.status},
                      {"decisions", summary.decisions},
                      {"inlined", summary.inlined},
                      {"ops", summary.ops},
                      {"digest", summary.digest}};
}

static bool fromJSON(const json::Value &value, RunSummary &summary,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("status", summary.status) &&
         object.map("decisions", summary.decisions) &&
         object.map("inlined", summary.inlined) &&
         object.map("ops", summary.ops) && object.map("digest", summary.digest);
}

/// Text where it can be, since a session is also read by people.
static json::Value bytesToJson(llvm::StringRef bytes) {
  if (json::isUTF8(bytes))
    return bytes.str();
  return json::Object{{"base64", llvm::encodeBase64(bytes)}};
}

namespace {
struct Bytes {
  std::string value;
};

bool fromJSON(const json::Value &value, Bytes &bytes, json::Path path) {
  const json::Object *object = value.getAsObject();
  if (!object)
    return json::fromJSON(value, bytes.value, path);
  std::optional<llvm::StringRef> encoded = object->getString("base64");
  std::vector<char> decoded;
  // The decoder indexes a table with signed characters.
  if (!encoded || !llvm::isASCII(*encoded) ||
      llvm::errorToBool(llvm::decodeBase64(*encoded, decoded))) {
    path.report("expected base64");
    return false;
  }
  bytes.value.assign(decoded.begin(), decoded.end());
  return true;
}
} // namespace

static json::Value toJSON(const SavedRun &run) {
  Settings settings = run.settings;
  settings.replayRemarks =
      llvm::expectedToOptional(readRemarks(settings.replayRemarks))
          .value_or(settings.replayRemarks);
  json::Array words;
  for (const std::string &word : toArguments(settings))
    words.push_back(bytesToJson(word));
  return json::Object{{"name", jsonText(run.name)},
                      {"settings", std::move(words)},
                      {"recorded", run.summary}};
}

static bool fromJSON(const json::Value &value, SavedRun &run, json::Path path) {
  json::ObjectMapper object(value, path);
  std::vector<Bytes> saved;
  if (!object || !object.map("name", run.name) ||
      !object.map("settings", saved) || !object.map("recorded", run.summary))
    return false;
  std::vector<std::string> words;
  words.reserve(saved.size());
  for (Bytes &word : saved)
    words.push_back(std::move(word.value));
  if (llvm::errorToBool(parseArguments(words).moveInto(run.settings))) {
    path.field("settings").report("expected settings that this release has");
    return false;
  }
  return true;
}

static json::Value toJSON(const Breakpoint &breakpoint) {
  return json::Object{
      {"kind", breakpointKinds[static_cast<size_t>(breakpoint.kind)]},
      {"value", jsonText(breakpoint.value)},
      {"enabled", breakpoint.enabled}};
}

static bool fromJSON(const json::Value &value, Breakpoint &breakpoint,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  std::string kind;
  if (!object || !object.map("kind", kind))
    return false;
  const auto *known = llvm::find(breakpointKinds, kind);
  if (known == std::end(breakpointKinds)) {
    path.field("kind").report("expected a kind of breakpoint");
    return false;
  }
  breakpoint.kind = static_cast<Breakpoint::Kind>(known - breakpointKinds);
  return object.map("value", breakpoint.value) &&
         object.map("enabled", breakpoint.enabled);
}

static bool fromJSON(const json::Value &value, SavedSession &session,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  Bytes name;
  Bytes contents;
  std::optional<int64_t> cursor;
  if (!object || !object.map("inputName", name) ||
      !object.map("input", contents) ||
      !object.mapOptional("inputIsLlvmIr", session.input.isLlvmIr) ||
      !object.map("shown", session.shown) ||
      !object.map("runs", session.namedRuns) ||
      !object.map("baseline", session.baseline) ||
      !object.map("cursor", cursor) ||
      !object.map("breakpoints", session.breakpoints))
    return false;
  session.input.name = std::move(name.value);
  session.input.contents = std::move(contents.value);
  session.cursor = std::clamp<int64_t>(cursor.value_or(none), 0, none);
  return true;
}

std::optional<RunSummary> RunSummary::of(const Run &run) {
  const Outcome &outcome = run.outcome;
  if (!run.done() || outcome.status == Status::Cancelled ||
      (outcome.status == Status::OverBudget &&
       outcome.problem.flag != "--max-ops") ||
      (outcome.status == Status::Crashed && outcome.culprit == none))
    return std::nullopt;
  RunSummary summary{statusName(outcome.status).str()};
  llvm::MD5 digest;
  const Trace &trace = run.trace;
  // What follows broken IR is undefined, and need not repeat.
  StepIndex last = std::min(outcome.culprit, trace.size() - 1);
  for (StepIndex step : trace.decisionSteps()) {
    if (step > last)
      break;
    const Decision &decision = *trace.decision(step);
    ++summary.decisions;
    summary.inlined += decision.inlined();
    digest.update(trace.sites().name(decision.site) + " " +
                  info(decision.reason).name.str() + "\n");
  }
  summary.ops = run.finished() ? trace.moduleOps() : 0;
  summary.digest = digest.final().digest().str();
  return summary;
}

std::optional<std::string> SavedRun::differenceFrom(const Run &replay) const {
  std::optional<RunSummary> now =
      summary ? RunSummary::of(replay) : std::nullopt;
  if (!now || now == summary)
    return std::nullopt;
  auto spell = [](const RunSummary &run) {
    return phrase("{0}, {1} of {2} inlined, {3}", run.status, run.inlined,
                  counted(run.decisions, "decision"), counted(run.ops, "op"));
  };
  return phrase("This engine's replay{0}{1} differs from the recording. "
                "Recorded: {2}. Now: {3}.",
                name.empty() ? "" : " of the run ", name, spell(*summary),
                spell(*now));
}

std::string SavedSession::serialize() const {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.SetBuffered();
  json::OStream out(stream, /*IndentSize=*/1);
  out.object([&] {
    out.attribute("format", formatName);
    out.attribute("version", formatVersion);
    out.attribute("shown", shown);
    out.attribute("runs", namedRuns);
    out.attribute("baseline", jsonText(baseline));
    out.attribute("cursor", jsonIndex(cursor));
    out.attribute("breakpoints", breakpoints);
    out.attribute("inputName", bytesToJson(input.name));
    out.attribute("inputIsLlvmIr", input.isLlvmIr);
    out.attribute("input", bytesToJson(input.contents));
  });
  stream << '\n';
  stream.flush();
  return text;
}

llvm::Expected<SavedSession> SavedSession::read(Input file,
                                                const Settings &settings) {
  if (!looksLikeSession(file.contents))
    return SavedSession{std::move(file), {.settings = settings}};
  auto damaged = [&](llvm::Error why) {
    return userError("{0} is not a whole InlineScope session: {1}", file.name,
                     toString(std::move(why)));
  };
  if (findTooDeep(file.contents))
    return damaged(userError("it is nested too deeply"));
  llvm::Expected<json::Value> root = json::parse(file.contents);
  if (!root)
    return damaged(root.takeError());
  const json::Object &object = *root->getAsObject();
  std::optional<int64_t> version = object.getInteger("version");
  if (object.getString("format") != formatName || !version || *version < 1)
    return userError("{0} is JSON, but neither MLIR nor an InlineScope session",
                     file.name);
  if (*version > formatVersion)
    return userError("{0} is a session of version {1}, and this InlineScope "
                     "reads up to version {2}; open it with a newer release",
                     file.name, *version, formatVersion);

  SavedSession session;
  json::Path::Root path("session");
  if (!fromJSON(*root, session, path))
    return damaged(path.getError());
  withholdOutreach(session.shown.settings, session.notices);
  for (SavedRun &run : session.namedRuns)
    withholdOutreach(run.settings, session.notices);
  // What the user asks for now goes on top of what was saved.
  session.change(llvm::cantFail(
      parseArguments(toArguments(settings), session.shown.settings)));
  return session;
}

void SavedSession::change(Settings settings) {
  if (settings != shown.settings)
    shown = {.settings = std::move(settings)};
}

} // namespace inlinescope
