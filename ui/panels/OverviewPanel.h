// What stayed and why, and what grew.

#pragma once

#include "core/browse/Overview.h"
#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

#include <set>

namespace inlinescope {

class OverviewPanel {
public:
  void draw(Workbench &bench, Rect area);

private:
  /// A line of the tree: a reason, one of its callees, or one of their calls.
  struct Line {
    const ReasonGroup *reason;
    const CalleeGroup *callee = nullptr;
    StepIndex call = none;
  };

  void refresh(Workbench &bench);
  void flatten();
  void drawHeadline(Workbench &bench) const;
  void drawSortHeader();
  void drawLine(Workbench &bench, const Line &line);
  void drawSources(Workbench &bench) const;
  void drawGrowth(Workbench &bench) const;

  std::string query;
  GroupOrder order = GroupOrder::MostCalls;
  std::tuple<uint64_t, std::string, GroupOrder> refreshed;
  std::vector<ReasonGroup> groups;
  std::vector<Growth> growth;
  /// A reason with no step for the reason itself, or with a callee's first
  /// step.
  std::set<std::pair<Reason, StepIndex>> expanded;
  std::vector<Line> lines;
  bool isFlat = false;
};

} // namespace inlinescope
