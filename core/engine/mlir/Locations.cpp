#include "core/engine/mlir/Locations.h"

using namespace mlir;

namespace inlinescope {

LocationAttr essenceOf(Location location) {
  if (isa<FileLineColRange, CallSiteLoc>(location))
    return location;
  if (auto named = dyn_cast<NameLoc>(location))
    return essenceOf(named.getChildLoc());
  if (auto opaque = dyn_cast<OpaqueLoc>(location))
    return essenceOf(opaque.getFallbackLocation());
  if (auto fused = dyn_cast<FusedLoc>(location))
    for (Location part : fused.getLocations())
      if (LocationAttr essence = essenceOf(part))
        return essence;
  return {};
}

SourceLocation sourceOf(Location location) {
  LocationAttr essence = essenceOf(location);
  if (auto file = dyn_cast_if_present<FileLineColRange>(essence))
    return {Name(file.getFilename()), file.getStartLine(),
            file.getStartColumn()};
  if (auto callSite = dyn_cast_if_present<CallSiteLoc>(essence)) {
    SourceLocation inner = sourceOf(callSite.getCallee());
    return inner.known() ? inner : sourceOf(callSite.getCaller());
  }
  return {};
}

} // namespace inlinescope
