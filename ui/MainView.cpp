#include "ui/MainView.h"

#include "ui/dialogs/HelpSheet.h"
#include "ui/panels/Caption.h"
#include "ui/panels/DecisionPanel.h"
#include "ui/panels/StatusBar.h"
#include "ui/widgets/Menus.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {

static void drawWithoutRun(Workbench &bench, const char *id, const Rect &area) {
  emptyState(id, area, icon::info,
             bench.session.refusal()
                 ? "Correct the input, and the inliner runs."
                 : "Waiting for the inliner");
}

MainView::MainView(Workbench &bench, FileActions &files,
                   const WindowOptions &options)
    : bench(bench), files(files), commands(bench, files), start(options),
      graph(bench.wake), compare(bench.wake), editor(bench.wake),
      ir(bench.wake) {}

Rect MainView::spot(Spotlight part, Rect area) const {
  if (bench.lesson && bench.lesson->exhibit().spotlight == part &&
      !anyPopupIsOpen()) {
    Rect frame = area.inset(px(1), px(1));
    addLandmark(Landmark::Kind::Code, "spotlight", area);
    ImGui::GetForegroundDrawList()->AddRect(frame.min, frame.max, theme.accent,
                                            theme.rounding, 0, px(2));
  }
  return area;
}

void MainView::drawLists(Rect area) {
  ListTab &list = bench.tabs.list;
  if (!bench.lesson && list == ListTab::Callbacks)
    list = ListTab::Steps;
  spot(list == ListTab::Overview    ? Spotlight::Overview
       : list == ListTab::Callbacks ? Spotlight::Callbacks
                                    : Spotlight::Steps,
       area);
  Rect header = cutHeader(area);
  tab(header, "Overview", list, ListTab::Overview);
  tab(header, "Steps", list, ListTab::Steps);
  if (bench.lesson)
    tab(header, "Callbacks", list, ListTab::Callbacks);
  else
    tab(header, "Breakpoints", list, ListTab::Breakpoints,
        bench.session.breakpoints().empty() ? 0 : theme.failure);
  if (list == ListTab::Callbacks)
    callbacks.draw(bench, commands, header, area);
  else if (!bench.hasRun())
    drawWithoutRun(bench, "steps", area);
  else if (list == ListTab::Overview)
    overview.draw(bench, area);
  else if (list == ListTab::Steps)
    steps.draw(bench, area);
  else
    breakpoints.draw(bench, area);
}

void MainView::drawCentre(Rect area) {
  CentreTab shown = bench.tabs.centre;
  bool showsIr = shown != CentreTab::Compare && bench.hasRun();
  Rect top = showsIr ? split("graph split", area, Axis::Rows,
                             bench.preferences.graphShare)
                     : area;
  spot(shown == CentreTab::Graph     ? Spotlight::Graph
       : shown == CentreTab::Compare ? Spotlight::Compare
                                     : Spotlight::Input,
       top);
  Rect header = cutHeader(top);
  tab(header, "Call graph", bench.tabs.centre, CentreTab::Graph);
  tab(header, "Compare", bench.tabs.centre, CentreTab::Compare,
      bench.digest().comparison.decisions.empty() ? 0 : theme.changed);
  tab(header, "Input", bench.tabs.centre, CentreTab::Input,
      bench.document.hasUnsavedEdits() ? theme.refused : 0);
  if (shown == CentreTab::Input)
    editor.draw(bench, commands, header, top);
  else if (!bench.hasRun())
    drawWithoutRun(bench, "graph", top);
  else if (shown == CentreTab::Graph)
    graph.draw(bench, header, top);
  else
    compare.draw(bench, commands, header, top);
  if (!showsIr)
    return;
  ir.drawCaller(
      bench, spot(Spotlight::Caller, split("caller split", area, Axis::Columns,
                                           bench.preferences.callerShare)));
  ir.drawBeside(bench,
                spot(bench.tabs.side == SideTab::Source ? Spotlight::Source
                                                        : Spotlight::Callee,
                     spot(Spotlight::Costs, area)));
}

void MainView::drawTitled(Spotlight pane, Rect area) {
  Rect header = cutHeader(area);
  header.cutLeft(px(7));
  drawLeft(header, pane == Spotlight::Input ? "Input" : "Callbacks",
           {theme.text, Font::Strong});
  if (pane == Spotlight::Input)
    editor.draw(bench, commands, header, area);
  else
    callbacks.draw(bench, commands, header, area);
}

void MainView::drawPanes(Rect area) {
  Preferences &shares = bench.preferences;
  Rect left = split("left split", area, Axis::Columns,
                    bench.lesson ? shares.lessonWidthShare : shares.leftShare);
  if (bench.lesson) {
    lesson.draw(bench, commands,
                split("lesson split", left, Axis::Rows, shares.lessonShare));
    drawLists(left);
  } else {
    drawLists(split("list split", left, Axis::Rows, shares.listShare));
    drawTitled(Spotlight::Callbacks, left);
  }
  // Not above the switches, which would then move from under the pointer.
  banners.draw(bench, commands, area);
  drawCentre(split("centre split", area, Axis::Columns, shares.centreShare));
  drawDecisionPanel(bench, commands, spot(Spotlight::Decision, area));
}

void MainView::drawDebugger(Rect area) {
  drawMenuBar(bench, commands, files);
  drawStatusBar(bench, commands, files, area.cutBottom(px(26)));
  area.cutBottom(px(2));
  if (bench.showsStart || !bench.document.exists()) {
    banners.draw(bench, commands, area);
    return start.draw(bench, files, area);
  }
  toolbar.draw(bench, commands, spot(Spotlight::Timeline, area.cutTop(px(44))));
  area.cutTop(px(3));
  drawPanes(area);
}

/// One pane, which is the graph unless a lesson speaks of another.
void MainView::drawPresentation(Rect area) {
  Spotlight spotlight = Spotlight::Graph;
  if (bench.lesson) {
    spotlight = bench.lesson->exhibit().spotlight;
    lesson.draw(bench, commands,
                area.cutLeft(std::floor(area.width() * 0.41F)));
    area.cutLeft(px(3));
  }
  {
    Rect strip = area.cutBottom(px(38));
    Region region("position", strip, RegionKind::Fixed);
    toolbar.drawPosition(bench, strip.inset(theme.padding, px(5)));
  }
  banners.drawTrouble(bench, commands, area);
  if (spotlight == Spotlight::Decision)
    return drawDecisionPanel(bench, commands, area);
  drawCaption(bench, area.cutBottom(px(98)));
  if (spotlight == Spotlight::Caller)
    ir.drawCaller(bench, area);
  else if (spotlight == Spotlight::Callee || spotlight == Spotlight::Source ||
           spotlight == Spotlight::Costs)
    ir.drawBeside(bench, area);
  else if (spotlight == Spotlight::Steps)
    steps.draw(bench, area);
  else if (spotlight == Spotlight::Overview)
    overview.draw(bench, area);
  else if (spotlight == Spotlight::Compare)
    compare.draw(bench, commands, {}, area);
  else if (spotlight == Spotlight::Callbacks || spotlight == Spotlight::Input)
    drawTitled(spotlight, area);
  else
    graph.draw(bench, {}, area);
}

void MainView::draw() {
  bench.presenting &= bench.hasRun();
  clearLandmarks();
  ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  ImGui::Begin("InlineScope", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   (bench.presenting ? 0 : ImGuiWindowFlags_MenuBar) |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(3);
  Rect area{ImGui::GetCursorScreenPos(), size};
  if (bench.presenting)
    drawPresentation(area);
  else
    drawDebugger(area);

  editor.replayWhenDue(bench);
  commands.takeShortcut();
  files.drawDialogs();
  drawHelpSheet(commands);
  ImGui::End();
}

} // namespace inlinescope
