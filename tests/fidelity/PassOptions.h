// Settings that `mlir-opt` has too, spelled apart for each tool.

#pragma once

#include "tests/support/Tools.h"

namespace inlinescope {

struct PassOptions {
  Words ours;
  std::string theirs;
};

/// Stock comes first.
inline const std::vector<PassOptions> passOptions = {
    {{}, "--inline"},
    {{"--inlining-threshold=0"}, "--inline=inlining-threshold=0"},
    {{"--inlining-threshold=50"}, "--inline=inlining-threshold=50"},
    {{"--max-iterations=1"}, "--inline=max-iterations=1"},
    {{"--default-pipeline="}, "--inline=default-pipeline=''"}};

} // namespace inlinescope
