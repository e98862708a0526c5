// A condition on steps at which "continue" stops.

#pragma once

#include <cstdint>
#include <string>

namespace inlinescope {

struct Breakpoint {
  enum class Kind : uint8_t { Caller, Callee, Reason, Dialect, Growth };

  Kind kind = Kind::Caller;
  /// A function, a reason's name, a dialect, or for growth a number of ops.
  std::string value;
  bool enabled = true;

  bool operator==(const Breakpoint &) const = default;
};

} // namespace inlinescope
