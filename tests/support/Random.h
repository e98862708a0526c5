// Seeded choices that are the same with every standard library.

#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <random>

namespace inlinescope {

class Random {
public:
  explicit Random(uint32_t seed) : engine(seed) {}

  uint32_t below(size_t limit) { return engine() % limit; }
  bool percent(uint32_t chance) { return below(100) < chance; }

  template <typename Range>
  auto among(const Range &range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <typename T>
  T among(std::initializer_list<T> list) {
    return among<std::initializer_list<T>>(list);
  }

private:
  std::mt19937 engine;
};

/// How many seeds a property test takes: `usual`, times INLINESCOPE_EFFORT.
inline uint32_t seedCount(uint32_t usual) {
  const char *effort = std::getenv("INLINESCOPE_EFFORT");
  return effort ? usual * std::strtoul(effort, nullptr, 10) : usual;
}

} // namespace inlinescope
