// Large inputs of the shapes that strain an inliner.

#pragma once

#include <cstdint>
#include <string>

namespace inlinescope {

/// Like a real program: six layers of functions under public roots, with hubs,
/// declarations, loops, early returns and some recursion.
std::string layeredModule(uint32_t functions, uint32_t seed);
/// One caller of `leaves` functions.
std::string fanoutModule(uint32_t leaves);
/// Each function calls the next.
std::string chainModule(uint32_t functions);
/// Fortran: routines with loops over small functions.
std::string fortranProgram(uint32_t routines, uint32_t seed);

} // namespace inlinescope
