// Lets a record list its fields once, for the wire format in Wire.h.

#pragma once

#include <tuple>

#define INLINESCOPE_FIELDS(...)                                                \
  auto fields() { return std::tie(__VA_ARGS__); }                              \
  auto fields() const { return std::tie(__VA_ARGS__); }
