// Inputs for the tests of the window and of what lies beneath it.

#pragma once

#include "core/trace/Wording.h"

namespace inlinescope::programs {

/// With stock settings `main#1` and `main#4` are inlined; `main#2` is refused
/// by acc's region hook, `main#3` for its blocks, and `main#5` has no body.
inline const std::string mixed = R"(func.func private @log(i32)
func.func private @twice(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func private @safe(%a: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^skip, ^divide
^skip:
  return %a : i32
^divide:
  %q = arith.divsi %a, %a : i32
  return %q : i32
}
func.func @main(%m: memref<i32>, %x: i32, %c: i1) {
  %a = call @twice(%x) : (i32) -> i32
  acc.serial {
    %b = func.call @twice(%a) : (i32) -> i32
    memref.store %b, %m[] : memref<i32>
    acc.yield
  }
  scf.if %c {
    %d = func.call @safe(%a, %c) : (i32, i1) -> i32
    memref.store %d, %m[] : memref<i32>
  }
  %e = call @twice(%a) : (i32) -> i32
  call @log(%e) : (i32) -> ()
  return
}
)";

/// Three functions in a cycle, which inlining multiplies without end.
inline const std::string cycle = [] {
  std::string text;
  for (int i = 0; i < 3; ++i)
    text += phrase("func.func @f{0}() {{\n  call @f{1}() : () -> ()\n"
                   "  call @f{1}() : () -> ()\n  return\n}\n",
                   i, (i + 1) % 3);
  return text;
}();

/// `main` calls `count` functions, each of which calls the declaration `ext`.
inline std::string fan(int count, llvm::StringRef prefix = "leaf") {
  std::string text = "func.func private @ext()\n";
  std::string calls;
  for (int i = 0; i < count; ++i) {
    text += phrase("func.func private @{0}{1}() {{\n  call @ext() : () -> ()\n "
                   " return\n}\n",
                   prefix, i);
    calls += phrase("  call @{0}{1}() : () -> ()\n", prefix, i);
  }
  return text + "func.func @main() {\n" + calls + "  return\n}\n";
}

inline std::string replaced(std::string text, llvm::StringRef old,
                            llvm::StringRef fresh) {
  for (size_t at = 0; (at = text.find(old, at)) != std::string::npos;
       at += fresh.size())
    text.replace(at, old.size(), fresh);
  return text;
}

} // namespace inlinescope::programs
