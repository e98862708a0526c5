// No function of the ring calls itself or its caller, so only the inline
// history keeps the inliner from going round for ever.
func.func @red(%x: i32) -> i32 {
  %y = call @green(%x) : (i32) -> i32
  return %y : i32
}
func.func @green(%x: i32) -> i32 {
  %y = call @blue(%x) : (i32) -> i32
  return %y : i32
}
func.func @blue(%x: i32) -> i32 {
  %y = call @red(%x) : (i32) -> i32
  return %y : i32
}
func.func @start(%x: i32) -> i32 {
  %y = call @red(%x) : (i32) -> i32
  return %y : i32
}
