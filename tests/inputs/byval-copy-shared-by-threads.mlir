// Inlining @perturb hoists the copy of its byval argument out of scf.parallel.
// The result verifies, and all iterations share that copy.
llvm.func @emit(!llvm.ptr)
llvm.func @perturb(%state: !llvm.ptr {llvm.byval = !llvm.array<4 x i64>}, %salt: i64) {
  llvm.store %salt, %state : i64, !llvm.ptr
  llvm.call @emit(%state) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @sweep(%base: !llvm.ptr) {
  %lo = arith.constant 0 : index
  %hi = arith.constant 48 : index
  %by = arith.constant 1 : index
  scf.parallel (%trial) = (%lo) to (%hi) step (%by) {
    %salt = arith.index_cast %trial : index to i64
    llvm.call @perturb(%base, %salt) : (!llvm.ptr, i64) -> ()
    scf.reduce
  }
  llvm.return
}
