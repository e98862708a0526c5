// The list of steps, with search and filters.

#pragma once

#include "ui/Workbench.h"
#include "ui/widgets/Geometry.h"

namespace inlinescope {

class StepsPanel {
public:
  void draw(Workbench &bench, Rect area);

private:
  enum class Filter : uint8_t { All, Decisions, Inlined, Kept, Changed };

  bool isFiltered() const { return filter != Filter::All || !query.empty(); }
  void refilter(Workbench &bench);
  void takeKeys(Workbench &bench) const;

  std::string query;
  Filter filter = Filter::All;
  /// The steps that are listed, while `isFiltered`.
  std::vector<StepIndex> steps;
  std::tuple<uint64_t, std::string, Filter> filtered;
  StepIndex revealed = none;
};

} // namespace inlinescope
