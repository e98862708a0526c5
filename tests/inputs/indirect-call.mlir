// One call goes through an argument. The other goes through a constant, which
// the canonicalizer turns into a direct call that is then inlined.
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @apply(%f: (i32) -> i32, %x: i32) -> i32 {
  %a = call_indirect %f(%x) : (i32) -> i32
  %g = constant @square : (i32) -> i32
  %b = call_indirect %g(%a) : (i32) -> i32
  return %b : i32
}
