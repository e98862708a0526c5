// Writes valid modules at random, with everything that steers the inliner:
// recursion, nested modules and callables, regions, several blocks, dead and
// single-use functions, calls that folding creates or removes, and refusals by
// each hook.

#pragma once

#include <cstdint>
#include <string>

namespace inlinescope {

/// A function of its arguments alone. Inlining makes the module a few times
/// larger, though now and then a cycle blows it up.
std::string generateModule(uint32_t seed, uint32_t functions);

/// The same without anything nested, and with functions whose address is taken.
std::string generateFlatModule(uint32_t seed, uint32_t functions);

/// Functions that are all named `prefix` and a number, and call only each
/// other, without cycles: something to bury a case in.
std::string generateFiller(uint32_t seed, uint32_t functions,
                           const std::string &prefix = "filler");

} // namespace inlinescope
