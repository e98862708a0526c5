#include "ui/MainView.h"

#include "ui/dialogs/HelpSheet.h"
#include "ui/panels/DecisionPanel.h"
#include "ui/panels/StartScreen.h"
#include "ui/panels/StatusBar.h"
#include "ui/widgets/Panes.h"

namespace inlinescope {

static void drawWithoutRun(Workbench &bench, const char *id, const Rect &area) {
  emptyState(id, area, icon::info,
             bench.session.refusal()
                 ? "Correct the input, and the inliner runs."
                 : "Waiting for the inliner");
}

MainView::MainView(Workbench &bench, FileActions &files,
                   std::vector<Sample> samples)
    : bench(bench), files(files), samples(std::move(samples)),
      commands(bench, files), graph(bench.wake), compare(bench.wake),
      editor(bench.wake), ir(bench.wake) {}

void MainView::drawLists(Rect area) {
  Rect header = cutHeader(area);
  ListTab &list = bench.tabs.list;
  tab(header, "Overview", list, ListTab::Overview);
  tab(header, "Steps", list, ListTab::Steps);
  tab(header, "Breakpoints", list, ListTab::Breakpoints,
      bench.session.breakpoints().empty() ? 0 : theme.failure);
  if (!bench.hasRun())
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
    compare.draw(bench, top);
  if (showsIr)
    ir.draw(bench, area);
}

void MainView::drawPanes(Rect area) {
  Preferences &shares = bench.preferences;
  Rect left = split("left split", area, Axis::Columns, shares.leftShare);
  drawLists(split("list split", left, Axis::Rows, shares.listShare));
  callbacks.draw(bench, commands, left);
  // Not above the switches, which would then move from under the pointer.
  banners.draw(bench, area);
  drawCentre(split("centre split", area, Axis::Columns, shares.centreShare));
  drawDecisionPanel(bench, commands, area);
}

void MainView::draw() {
  clearLandmarks();
  ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  ImGui::Begin("InlineScope", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(3);
  Rect area{ImGui::GetCursorScreenPos(), size};
  drawMenuBar(bench, commands, files);
  drawStatusBar(bench, commands, area.cutBottom(px(26)));
  area.cutBottom(px(2));
  if (bench.document.exists()) {
    toolbar.draw(bench, commands, area.cutTop(px(44)));
    area.cutTop(px(3));
    drawPanes(area);
  } else {
    banners.draw(bench, area);
    drawStartScreen(bench, files, samples, area);
  }

  editor.replayWhenDue(bench);
  commands.takeShortcut();
  files.drawDialogs();
  drawHelpSheet(commands);
  ImGui::End();
}

} // namespace inlinescope
