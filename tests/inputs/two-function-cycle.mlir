// The recursion guards drop all three calls.
func.func @ping(%n: i32) -> i32 {
  %m = arith.addi %n, %n : i32
  %r = call @pong(%m) : (i32) -> i32
  return %r : i32
}
func.func @pong(%n: i32) -> i32 {
  %m = arith.muli %n, %n : i32
  %r = call @ping(%m) : (i32) -> i32
  return %r : i32
}
func.func @spin(%n: i32) -> i32 {
  %r = call @spin(%n) : (i32) -> i32
  return %r : i32
}
