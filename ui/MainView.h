// Arranges the panels in the window.

#pragma once

#include "ui/panels/Banners.h"
#include "ui/panels/BreakpointsPanel.h"
#include "ui/panels/CallbacksPanel.h"
#include "ui/panels/ComparePanel.h"
#include "ui/panels/EditorPanel.h"
#include "ui/panels/GraphPanel.h"
#include "ui/panels/IrPanel.h"
#include "ui/panels/OverviewPanel.h"
#include "ui/panels/StepsPanel.h"
#include "ui/panels/Toolbar.h"

namespace inlinescope {

class MainView {
public:
  MainView(Workbench &bench, FileActions &files, std::vector<Sample> samples);

  void draw();

private:
  void drawPanes(Rect area);
  void drawLists(Rect area);
  void drawCentre(Rect area);

  Workbench &bench;
  FileActions &files;
  std::vector<Sample> samples;
  Commands commands;

  Toolbar toolbar;
  Banners banners;
  OverviewPanel overview;
  StepsPanel steps;
  BreakpointsPanel breakpoints;
  CallbacksPanel callbacks;
  GraphPanel graph;
  ComparePanel compare;
  EditorPanel editor;
  IrPanel ir;
};

} // namespace inlinescope
