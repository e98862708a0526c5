// Where things were drawn in the latest frame, for whoever needs to point at
// them. Nothing is recorded until somebody asks.

#pragma once

#include "ui/widgets/Geometry.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace inlinescope {

struct Landmark {
  enum class Kind : uint8_t { Region, Control, Text, Code };

  Kind kind;
  /// A region's or control's id, or a text in full, elided or not.
  std::string name;
  /// The innermost region or popup around it.
  std::string region;
  Rect area;
  /// Outside this, it is scrolled away or cut off.
  Rect clip;
};

void recordLandmarks(bool enabled);
void clearLandmarks();
llvm::ArrayRef<Landmark> landmarks();

void addLandmark(Landmark::Kind kind, llvm::StringRef name, const Rect &area);

/// Names the region of the landmarks that are added while it lives.
class LandmarkScope {
public:
  explicit LandmarkScope(llvm::StringRef region);
  ~LandmarkScope();
  LandmarkScope(const LandmarkScope &) = delete;
  LandmarkScope &operator=(const LandmarkScope &) = delete;

private:
  std::string outer;
};

} // namespace inlinescope
