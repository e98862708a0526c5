// Inlining @forward leaves a musttail call in the middle of @outer. The result
// verifies, and cannot be exported to LLVM IR.
llvm.func @step(i32) -> i32
llvm.func @forward(%x: i32) -> i32 {
  %r = llvm.call musttail @step(%x) : (i32) -> i32
  llvm.return %r : i32
}
llvm.func @outer(%x: i32) -> i32 {
  %r = llvm.call @forward(%x) : (i32) -> i32
  %s = llvm.add %r, %x : i32
  llvm.return %s : i32
}
