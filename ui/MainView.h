// Arranges the panels in the window.

#pragma once

#include "ui/panels/Banners.h"
#include "ui/panels/BreakpointsPanel.h"
#include "ui/panels/CallbacksPanel.h"
#include "ui/panels/ComparePanel.h"
#include "ui/panels/EditorPanel.h"
#include "ui/panels/GraphPanel.h"
#include "ui/panels/IrPanel.h"
#include "ui/panels/LessonPanel.h"
#include "ui/panels/OverviewPanel.h"
#include "ui/panels/StartScreen.h"
#include "ui/panels/StepsPanel.h"
#include "ui/panels/Toolbar.h"

namespace inlinescope {

class MainView {
public:
  MainView(Workbench &bench, FileActions &files, const WindowOptions &options);

  void draw();

private:
  void drawDebugger(Rect area);
  void drawPresentation(Rect area);
  void drawPanes(Rect area);
  void drawLists(Rect area);
  void drawCentre(Rect area);
  /// The callbacks or the input, as a pane of their own.
  void drawTitled(Spotlight pane, Rect area);
  /// Frames `area` if the lesson speaks of that part. Returns `area`.
  Rect spot(Spotlight part, Rect area) const;

  Workbench &bench;
  FileActions &files;
  Commands commands;

  StartScreen start;
  LessonPanel lesson;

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
