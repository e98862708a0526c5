// A chain of calls, main -> area -> scale, whose leaf is smaller than it looks.

func.func private @trace(i32)

// Adding zero and multiplying by one do nothing, and the call is never made.
func.func private @scale(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %debug = arith.constant false
  scf.if %debug {
    func.call @trace(%x) : (i32) -> ()
  }
  %a = arith.addi %x, %zero : i32
  %b = arith.muli %a, %one : i32
  %c = arith.muli %b, %b : i32
  return %c : i32
}

func.func private @area(%w: i32, %h: i32) -> i32 {
  %a = call @scale(%w) : (i32) -> i32
  %b = call @scale(%h) : (i32) -> i32
  %c = arith.addi %a, %b : i32
  return %c : i32
}

func.func @main() -> i32 {
  %w = arith.constant 3 : i32
  %h = arith.constant 4 : i32
  %r = call @area(%w, %h) : (i32, i32) -> i32
  return %r : i32
}
