// Nothing uses @forgotten, so its call is skipped, and both functions go.
func.func private @leaf(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func private @forgotten(%x: i32) -> i32 {
  %y = call @leaf(%x) : (i32) -> i32
  return %y : i32
}
