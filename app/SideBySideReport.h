// What `diff` prints for the runs of two different inliners.

#pragma once

#include "app/Console.h"
#include "core/session/SideBySide.h"

namespace inlinescope {

void writeSideBySide(const Run &before, const Run &after, bool asJson,
                     Console &console);

} // namespace inlinescope
