// One callee with an early return, called once outside a loop and once inside.

// The early return makes this a function of three blocks.
func.func private @safe_div(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %none = arith.cmpi eq, %b, %zero : i32
  cf.cond_br %none, ^skip, ^divide
^skip:
  return %zero : i32
^divide:
  %q = arith.divsi %a, %b : i32
  return %q : i32
}

func.func @once(%a: i32, %b: i32) -> i32 {
  %q = call @safe_div(%a, %b) : (i32, i32) -> i32
  return %q : i32
}

// The body of an scf.for must be a single block.
func.func @each(%data: memref<?xi32>, %by: i32, %n: index) {
  %first = arith.constant 0 : index
  %step = arith.constant 1 : index
  scf.for %i = %first to %n step %step {
    %a = memref.load %data[%i] : memref<?xi32>
    %q = func.call @safe_div(%a, %by) : (i32, i32) -> i32
    memref.store %q, %data[%i] : memref<?xi32>
  }
  return
}
