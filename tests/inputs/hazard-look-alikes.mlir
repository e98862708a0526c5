// Inlinings that resemble the three hazards, and are sound.
func.func private @fill(memref<256xi64>)
func.func @sample() {
  %scratch = memref.alloca() : memref<256xi64>
  call @fill(%scratch) : (memref<256xi64>) -> ()
  return
}
// The call is in no loop.
func.func @once() {
  call @sample() : () -> ()
  return
}
// The scope releases the buffer on each trip.
func.func @scoped(%from: index, %to: index) {
  scf.for %i = %from to %to step %to {
    memref.alloca_scope {
      func.call @sample() : () -> ()
    }
  }
  return
}

llvm.func @emit(!llvm.ptr)
llvm.func @buffered() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %buffer = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.call @emit(%buffer) : (!llvm.ptr) -> ()
  llvm.return
}
// The llvm dialect hoists the buffer out of the loop.
llvm.func @hoisting(%more: i1) {
  llvm.br ^again
^again:
  llvm.call @buffered() : () -> ()
  llvm.cond_br %more, ^again, ^stop
^stop:
  llvm.return
}

llvm.func @perturb(%state: !llvm.ptr {llvm.byval = i64}) {
  llvm.call @emit(%state) : (!llvm.ptr) -> ()
  llvm.return
}
// The trips share one copy, but take turns.
llvm.func @serial(%base: !llvm.ptr, %more: i1) {
  llvm.br ^again
^again:
  llvm.call @perturb(%base) : (!llvm.ptr) -> ()
  llvm.cond_br %more, ^again, ^stop
^stop:
  llvm.return
}

llvm.func @step(i32) -> i32
llvm.func @forward(%x: i32) -> i32 {
  %r = llvm.call musttail @step(%x) : (i32) -> i32
  llvm.return %r : i32
}
// The call is itself in tail position.
llvm.func @tail(%x: i32) -> i32 {
  %r = llvm.call @forward(%x) : (i32) -> i32
  llvm.return %r : i32
}
