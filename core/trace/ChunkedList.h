// A list that grows only at its end, and whose copies share all but the last
// few items. So a what-if shares its past with the run that it came from, and
// another thread can be handed a run that is still growing.

#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>
#include <vector>

namespace inlinescope {

template <typename T>
class ChunkedList {
public:
  ChunkedList() = default;
  /// A copy of the first `size` items of `other`.
  ChunkedList(const ChunkedList &other, size_t size)
      : chunks(other.chunks.begin(), other.chunks.begin() + size / chunkSize),
        count(size - size % chunkSize) {
    while (count < size)
      add(other[count]);
  }
  ChunkedList(const ChunkedList &other) : ChunkedList(other, other.count) {}
  ChunkedList(ChunkedList &&other) noexcept { swap(other); }
  ChunkedList &operator=(ChunkedList other) noexcept {
    swap(other);
    return *this;
  }

  size_t size() const { return count; }
  bool empty() const { return count == 0; }
  /// The item stays where it is while the list grows.
  const T &operator[](size_t index) const {
    return (*chunks[index / chunkSize])[index % chunkSize];
  }
  const T &back() const { return (*this)[count - 1]; }
  auto range(size_t from, size_t to) const {
    return std::views::iota(from, to) |
           std::views::transform(
               [this](size_t index) -> const T & { return (*this)[index]; });
  }
  /// How many items at the front `holds` is true of; it is false of the rest.
  size_t countWhile(auto holds) const {
    auto items = range(0, count);
    return std::ranges::partition_point(items, holds) - items.begin();
  }

  void add(T item) {
    if (count % chunkSize == 0)
      chunks.push_back(std::make_shared<Chunk>());
    (*chunks.back())[count++ % chunkSize] = std::move(item);
  }

private:
  static constexpr size_t chunkSize = 256;
  using Chunk = std::array<T, chunkSize>;

  void swap(ChunkedList &other) noexcept {
    chunks.swap(other.chunks);
    std::swap(count, other.count);
  }

  /// Only full ones are shared, and those never change.
  std::vector<std::shared_ptr<Chunk>> chunks;
  size_t count = 0;
};

} // namespace inlinescope
