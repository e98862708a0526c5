// The programs that a session runs, as the user chose them. None of this ever
// comes from a saved session, which may be anybody's.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace inlinescope {

struct Tools {
  Tools() = default;
  /// The stock engine at that path, and nothing else.
  Tools(std::string engine) : engine(std::move(engine)) {}
  Tools(const char *engine) : engine(engine) {}

  std::string engine;
  /// `--engine` named it, so it may know what no stock tool does.
  bool isOwnEngine = false;
  /// Plugins and IRDL files, spelled as for `mlir-opt`: `--irdl-file=PATH`.
  std::vector<std::string> engineArguments;
  /// For clang or flang, where the input is a source file.
  std::vector<std::string> compileFlags;
  /// Tests hold one extreme against the other.
  enum class Slicing : uint8_t { WhereQuicker, Always, Never };
  Slicing slicing = Slicing::WhereQuicker;

  /// `worthwhile` is the most work at which slices are quicker.
  uint64_t mostSliceWork(uint64_t worthwhile) const {
    if (slicing == Slicing::WhereQuicker)
      return worthwhile;
    return slicing == Slicing::Always ? UINT64_MAX : 0;
  }
};

} // namespace inlinescope
