#include "ui/panels/Banners.h"

#include "core/browse/TextLines.h"
#include "core/session/Diagnosis.h"
#include "core/trace/Wording.h"
#include "ui/panels/StepLook.h"
#include "ui/widgets/CodeText.h"
#include "ui/widgets/Panes.h"

#include "llvm/ADT/STLExtras.h"

namespace inlinescope {
namespace {

constexpr size_t codeLinesShown = 6;
constexpr size_t noticesShown = 2;

/// Add its buttons, from the right, and then say its message.
class Banner {
public:
  Banner(const char *id, Rect &area, Color tint,
         std::vector<llvm::StringRef> code = {})
      : tint(tint), code(std::move(code)),
        whole(area.cutTop(px(34) + this->code.size() * codeLineHeight())),
        region(id, whole, RegionKind::Fixed) {
    area.cutTop(px(2));
    fill(whole, faded(tint, 0.14F));
    fill(whole.cutLeft(px(3)), tint);
    line = whole.cutTop(px(34)).inset(theme.padding, 0);
  }

  bool action(llvm::StringRef text, bool primary = false) {
    Rect place = controlIn(line.cutRight(buttonWidth(text)));
    line.cutRight(theme.gap);
    return button(text, place, text, {.primary = primary});
  }

  bool dismissed() {
    return tool("dismiss", toolSlot(line), icon::no, "Dismiss");
  }

  void say(llvm::StringRef glyph, llvm::StringRef title,
           llvm::StringRef message) {
    drawIcon(line, glyph, tint);
    drawLeft(line, title, {tint, Font::Strong, true});
    if (textWidth(message) > line.width()) {
      interact("message", line);
      tooltip(message);
    }
    drawLeft(line, message);
    whole.min.y -= px(4);
    for (llvm::StringRef text : code)
      drawCode(whole.cutTop(codeLineHeight()).min + ImVec2(px(29), 0), text,
               Language::Other);
  }

private:
  Color tint;
  std::vector<llvm::StringRef> code;
  Rect whole;
  Region region;
  Rect line;
};

void offerCompileFlags(Banner &banner, Commands &commands, bool primary) {
  const Command &command = commands["Compile with other flags…"];
  if (banner.action("Flags…", primary))
    commands.invoke(command);
}

void drawRefusal(Workbench &bench, Commands &commands, const Problem &problem,
                 Rect &area) {
  std::vector<llvm::StringRef> code = splitLines(problem.rendered);
  llvm::erase_if(code, [&](llvm::StringRef line) {
    return line.contains(problem.message);
  });
  code.resize(std::min(code.size(), codeLinesShown));
  Banner banner("refusal", area, theme.failure, code);
  if (banner.dismissed())
    bench.later([&bench] { bench.session.dismissRefusal(); });
  if (bench.compileError())
    offerCompileFlags(banner, commands, true);
  if (problem.location.file.view() == bench.document.input().name &&
      problem.location.known() && banner.action("Edit"))
    bench.tabs.centre = CentreTab::Input;
  banner.say(icon::ban,
             problem.location.known() ? shortLocation(problem.location)
                                      : "Error",
             problem.message);
}

llvm::StringRef failureTitle(Status status) {
  switch (status) {
  case Status::Crashed:
    return "The inliner crashed";
  case Status::InvalidIr:
    return "The IR is invalid";
  case Status::PassFailed:
    return "A pass failed";
  case Status::OverBudget:
    return "Paused at a budget";
  case Status::Cancelled:
    return "Cancelled";
  default:
    return "The run did not start";
  }
}

void drawFailure(Workbench &bench, Rect &area) {
  const Run &run = bench.run();
  Status status = run.outcome.status;
  bool isPause = status == Status::OverBudget || status == Status::Cancelled;
  Color tint = isPause ? theme.refused : theme.failure;
  Banner banner("failure", area, tint);
  if (status == Status::OverBudget) {
    if (banner.action("Continue", true))
      bench.apply(withRaisedBudget(run));
    tooltip("Doubles " + run.outcome.problem.flag);
    if (banner.action("Where it grew"))
      bench.tabs.list = ListTab::Overview;
  } else if (std::optional<SiteRule> rule = ruleAvoidingCulprit(run)) {
    if (banner.action("Keep that call and replay", true)) {
      Settings settings = run.settings;
      settings.set(*rule);
      bench.apply(settings);
    }
  } else if (banner.action("Replay", true)) {
    bench.later([&bench] { bench.session.rerun(); });
  }
  if (run.outcome.culprit != none && run.outcome.culprit != bench.cursor() &&
      banner.action("Go to the culprit"))
    bench.jump(run.outcome.culprit);
  banner.say(isPause ? icon::pause : icon::failure, failureTitle(status),
             status == Status::Cancelled ? "The steps so far are kept."
                                         : run.outcome.problem.message);
}

void drawConflict(Workbench &bench, Rect &area) {
  Banner banner("conflict", area, theme.refused);
  if (banner.action("Keep my edits", true))
    bench.document.keepEdits();
  if (banner.action("Discard them and reload"))
    bench.later([&bench] { bench.document.revert(); });
  banner.say(icon::warning, "The file changed on disk",
             "Your unsaved edits are still shown.");
}

} // namespace

void Banners::drawNotices(Workbench &bench, Rect &area) {
  size_t shown = 0;
  for (const std::string &notice : llvm::concat<const std::string>(
           bench.session.notices(), bench.digest().notices)) {
    if (llvm::is_contained(dismissedNotices, notice) || shown++ >= noticesShown)
      continue;
    Banner banner(shown == 1 ? "notice" : "second notice", area, theme.refused);
    if (banner.dismissed())
      dismissedNotices.push_back(notice);
    if (bench.digest().wantsInlineAll &&
        llvm::StringRef(notice).contains("--inline-all") &&
        banner.action("Turn it on", true)) {
      Settings settings = bench.session.settings();
      settings.inlineAll = true;
      bench.apply(settings);
    }
    banner.say(icon::warning, "", notice);
  }
}

void Banners::drawCompileCommand(Workbench &bench, Commands &commands,
                                 Rect &area) {
  std::string command = shellLine(bench.document.input().command);
  if (!bench.document.isCompiled() || bench.lesson || bench.compileError() ||
      llvm::is_contained(dismissedNotices, command))
    return;
  Banner banner("compiled", area, theme.accent);
  if (banner.dismissed())
    dismissedNotices.push_back(command);
  offerCompileFlags(banner, commands, false);
  banner.say(icon::code, "Compiled with", command);
}

void Banners::draw(Workbench &bench, Commands &commands, Rect &area) {
  drawTrouble(bench, commands, area);
  if (!bench.hasRun() || bench.showsStart)
    return;
  drawCompileCommand(bench, commands, area);
  drawNotices(bench, area);
}

void Banners::drawTrouble(Workbench &bench, Commands &commands, Rect &area) {
  if (!bench.error.empty()) {
    Banner banner("error", area, theme.failure);
    if (banner.dismissed())
      bench.error.clear();
    banner.say(icon::ban, "Error", bench.error);
  }
  if (bench.document.conflictsWithDisk())
    drawConflict(bench, area);
  // The editor shows errors in its own text, and a strip would make it jump.
  const Problem *refusal = bench.session.refusal();
  if (refusal &&
      !(bench.tabs.centre == CentreTab::Input && !bench.showsStart &&
        refusal->location.known() &&
        refusal->location.file.view() == bench.document.input().name))
    drawRefusal(bench, commands, *refusal, area);
  if (bench.hasRun() && !bench.showsStart && bench.run().done() &&
      !bench.run().finished())
    drawFailure(bench, area);
}

} // namespace inlinescope
