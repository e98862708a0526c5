// Cycles of one and of two functions. Base cases are left out, since the
// inliner looks only at who calls whom.

func.func @spin(%n: i32) -> i32 {
  %r = call @spin(%n) : (i32) -> i32
  return %r : i32
}

func.func @ping(%n: i32) -> i32 {
  %r = call @pong(%n) : (i32) -> i32
  return %r : i32
}
func.func @pong(%n: i32) -> i32 {
  %r = call @ping(%n) : (i32) -> i32
  return %r : i32
}

func.func @main(%n: i32) -> i32 {
  %a = call @spin(%n) : (i32) -> i32
  %b = call @ping(%a) : (i32) -> i32
  return %b : i32
}
