// A ring of three functions slips past the recursion guards and explodes.
// Try: --max-iterations 2

func.func @read_sum(%at: i32) -> i32 {
  %l = call @read_product(%at) : (i32) -> i32
  %r = call @read_product(%l) : (i32) -> i32
  return %r : i32
}
func.func @read_product(%at: i32) -> i32 {
  %l = call @read_group(%at) : (i32) -> i32
  %r = call @read_group(%l) : (i32) -> i32
  return %r : i32
}
func.func @read_group(%at: i32) -> i32 {
  %l = call @read_sum(%at) : (i32) -> i32
  %r = call @read_sum(%l) : (i32) -> i32
  return %r : i32
}
func.func @read_formula(%at: i32) -> i32 {
  %r = call @read_sum(%at) : (i32) -> i32
  return %r : i32
}
