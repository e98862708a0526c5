#include "ui/widgets/Landmarks.h"

#include <utility>
#include <vector>

namespace inlinescope {
namespace {

bool recording = false;
std::vector<Landmark> recorded;
std::string currentRegion;

} // namespace

void recordLandmarks(bool enabled) { recording = enabled; }

void clearLandmarks() { recorded.clear(); }

llvm::ArrayRef<Landmark> landmarks() { return recorded; }

void addLandmark(Landmark::Kind kind, llvm::StringRef name, const Rect &area) {
  if (!recording)
    return;
  const ImDrawList &list = *ImGui::GetWindowDrawList();
  recorded.push_back({kind,
                      name.str(),
                      currentRegion,
                      area,
                      {list.GetClipRectMin(), list.GetClipRectMax()}});
}

LandmarkScope::LandmarkScope(llvm::StringRef region)
    : outer(std::exchange(currentRegion, region.str())) {}

LandmarkScope::~LandmarkScope() { currentRegion = std::move(outer); }

} // namespace inlinescope
