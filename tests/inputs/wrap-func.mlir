// Callees of several blocks, called in loops: with two results, with none, and
// one that calls another. @main returns a checksum of all that they do.
func.func private @divide(%a: i64, %b: i64) -> (i64, i64) {
  %zero = arith.constant 0 : i64
  %none = arith.cmpi eq, %b, %zero : i64
  cf.cond_br %none, ^skip, ^work
^skip:
  return %zero, %a : i64, i64
^work:
  %quotient = arith.divsi %a, %b : i64
  %rest = arith.remsi %a, %b : i64
  return %quotient, %rest : i64, i64
}
func.func private @add_if_odd(%total: memref<i64>, %x: i64) {
  %odd = arith.trunci %x : i64 to i1
  cf.cond_br %odd, ^add, ^skip
^skip:
  return
^add:
  %old = memref.load %total[] : memref<i64>
  %new = arith.addi %old, %x : i64
  memref.store %new, %total[] : memref<i64>
  return
}
func.func private @digit_sum(%x: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %ten = arith.constant 10 : i64
  cf.br ^next(%x, %zero : i64, i64)
^next(%left: i64, %sum: i64):
  %higher, %digit = call @divide(%left, %ten) : (i64, i64) -> (i64, i64)
  %more = arith.addi %sum, %digit : i64
  %done = arith.cmpi eq, %higher, %zero : i64
  cf.cond_br %done, ^end, ^next(%higher, %more : i64, i64)
^end:
  return %more : i64
}
func.func @main() -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %trips = arith.constant 500 : i64
  %total = memref.alloca() : memref<i64>
  memref.store %zero, %total[] : memref<i64>
  %sum = scf.for %i = %zero to %trips step %one iter_args(%so_far = %zero) -> i64 : i64 {
    %by = arith.remsi %i, %three : i64
    %quotient, %rest = func.call @divide(%i, %by) : (i64, i64) -> (i64, i64)
    %scaled = arith.muli %quotient, %three : i64
    %mixed = arith.subi %scaled, %rest : i64
    %big = arith.cmpi sgt, %mixed, %three : i64
    scf.if %big {
      func.call @add_if_odd(%total, %mixed) : (memref<i64>, i64) -> ()
    }
    %digits = func.call @digit_sum(%i) : (i64) -> i64
    %next = arith.addi %so_far, %digits : i64
    scf.yield %next : i64
  }
  %odd_sum = memref.load %total[] : memref<i64>
  %result = arith.addi %sum, %odd_sum : i64
  return %result : i64
}
