// Points and rectangles on the screen, in pixels.

#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace inlinescope {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float k) { return {a.x * k, a.y * k}; }
inline float length(ImVec2 a) { return std::hypot(a.x, a.y); }

struct Rect {
  ImVec2 min;
  ImVec2 max;

  static Rect at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
  static Rect around(ImVec2 centre, ImVec2 size) {
    return at(centre - size * 0.5F, size);
  }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 centre() const { return (min + max) * 0.5F; }
  bool empty() const { return width() <= 0 || height() <= 0; }
  bool contains(ImVec2 p) const {
    return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
  }

  Rect inset(float x, float y) const {
    return {min + ImVec2(x, y), max - ImVec2(x, y)};
  }
  Rect within(const Rect &other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
  }

  // Each takes a strip off one side, and returns it.

  Rect cutTop(float amount) {
    Rect strip = *this;
    strip.max.y = min.y = std::min(min.y + amount, max.y);
    return strip;
  }
  Rect cutBottom(float amount) {
    Rect strip = *this;
    strip.min.y = max.y = std::max(max.y - amount, min.y);
    return strip;
  }
  Rect cutLeft(float amount) {
    Rect strip = *this;
    strip.max.x = min.x = std::min(min.x + amount, max.x);
    return strip;
  }
  Rect cutRight(float amount) {
    Rect strip = *this;
    strip.min.x = max.x = std::max(max.x - amount, min.x);
    return strip;
  }
};

} // namespace inlinescope
