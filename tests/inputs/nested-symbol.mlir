// The inliner skips a call that names its callee through another module. Inside
// that module it inlines as usual.
module @device {
  func.func @shade(%x: i32) -> i32 {
    %y = arith.muli %x, %x : i32
    return %y : i32
  }
  func.func @paint(%x: i32) -> i32 {
    %y = call @shade(%x) : (i32) -> i32
    return %y : i32
  }
}
func.func @host(%x: i32) -> i32 {
  %y = "test.conversion_call_op"(%x) {callee = @device::@shade} : (i32) -> i32
  return %y : i32
}
