// The test dialect's call may differ from its callee, and the dialect converts
// between i16 and i32 only.
func.func @widen(%x: i32) -> i32 {
  return %x : i32
}
func.func @mixed(%narrow: i16, %real: f32) -> (i32, i32) {
  %a = "test.conversion_call_op"(%narrow) {callee = @widen} : (i16) -> i32
  %b = "test.conversion_call_op"(%real) {callee = @widen} : (f32) -> i32
  return %a, %b : i32, i32
}
