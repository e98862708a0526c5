// llvm callees of several blocks, called in a loop. Unless the wrapper releases
// @mix's kilobyte of stack on each trip, the stack overflows.
llvm.func @keep(%cell: !llvm.ptr, %x: i64) attributes {no_inline} {
  llvm.store volatile %x, %cell : i64, !llvm.ptr
  llvm.return
}
llvm.func @mix(%x: i64) -> i64 {
  %size = llvm.mlir.constant(128 : i64) : i64
  %buffer = llvm.alloca %size x i64 : (i64) -> !llvm.ptr
  %odd = llvm.trunc %x : i64 to i1
  llvm.cond_br %odd, ^store, ^skip
^skip:
  llvm.return %size : i64
^store:
  llvm.call @keep(%buffer, %x) : (!llvm.ptr, i64) -> ()
  %y = llvm.load %buffer : !llvm.ptr -> i64
  llvm.return %y : i64
}
llvm.func @raise(%highest: !llvm.ptr, %x: i64) {
  %old = llvm.load %highest : !llvm.ptr -> i64
  %higher = llvm.icmp "sgt" %x, %old : i64
  llvm.cond_br %higher, ^store, ^skip
^skip:
  llvm.return
^store:
  llvm.store %x, %highest : i64, !llvm.ptr
  llvm.return
}
llvm.func @main() -> i64 {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %trips = llvm.mlir.constant(200000 : i64) : i64
  %highest = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %zero, %highest : i64, !llvm.ptr
  %sum = scf.for %i = %zero to %trips step %one iter_args(%so_far = %zero) -> i64 : i64 {
    %x = llvm.call @mix(%i) : (i64) -> i64
    llvm.call @raise(%highest, %x) : (!llvm.ptr, i64) -> ()
    %next = llvm.add %so_far, %x : i64
    scf.yield %next : i64
  }
  %top = llvm.load %highest : !llvm.ptr -> i64
  %result = llvm.add %sum, %top : i64
  llvm.return %result : i64
}
