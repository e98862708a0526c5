// Tells why a run did not finish, and what to try.

#pragma once

#include "app/Console.h"
#include "core/session/Run.h"

namespace inlinescope {

void reportBadInput(const Problem &problem, Console &console);
void reportFailure(const Run &run, Console &console);

} // namespace inlinescope
