// One large helper, called from a small caller and from one that grows.

func.func private @large(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.addi %a, %x : i32
  %c = arith.muli %b, %a : i32
  %d = arith.addi %c, %b : i32
  return %d : i32
}
func.func private @small(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.xori %a, %x : i32
  return %b : i32
}
func.func @thin_wrapper(%x: i32) -> i32 {
  %r = call @large(%x) : (i32) -> i32
  return %r : i32
}
func.func @grows(%x: i32) -> i32 {
  %a = call @large(%x) : (i32) -> i32
  %b = call @small(%a) : (i32) -> i32
  %c = call @large(%b) : (i32) -> i32
  return %c : i32
}
