// Inlining @sample puts its stack buffer into a loop made of branches. The
// result verifies, and its stack grows on every trip.
func.func private @fill(memref<256xi64>)
func.func private @sample() {
  %scratch = memref.alloca() : memref<256xi64>
  call @fill(%scratch) : (memref<256xi64>) -> ()
  return
}
func.func @poll(%trips: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  cf.br ^again(%trips : i64)
^again(%left: i64):
  call @sample() : () -> ()
  %fewer = arith.subi %left, %one : i64
  %more = arith.cmpi sgt, %fewer, %zero : i64
  cf.cond_br %more, ^again(%fewer : i64), ^stop
^stop:
  return
}
