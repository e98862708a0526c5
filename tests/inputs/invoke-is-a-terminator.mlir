// @next_id is inlined at the llvm.call, but not at the llvm.invoke, which ends
// its block.
llvm.func @unwinder(...) -> i32
llvm.func @next_id(%id: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %r = llvm.add %id, %one : i32
  llvm.return %r : i32
}
llvm.func @reserve(%id: i32) -> i32 attributes {personality = @unwinder} {
  %a = llvm.call @next_id(%id) : (i32) -> i32
  %b = llvm.invoke @next_id(%a) to ^done unwind ^failed : (i32) -> i32
^done:
  llvm.return %b : i32
^failed:
  %pad = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %id : i32
}
