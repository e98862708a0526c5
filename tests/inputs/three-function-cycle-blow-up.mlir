// A ring of three escapes both recursion guards, and the calls multiply in each
// round. Never give this file to mlir-opt without a memory limit.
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
