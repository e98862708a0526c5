// @safe_div has several blocks. They fit into @shrink's body, but not into
// scf.for, which must stay one block.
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
func.func @shrink(%start: i32, %by: i32, %times: index) -> i32 {
  %lo = arith.constant 0 : index
  %step = arith.constant 1 : index
  %first = call @safe_div(%start, %by) : (i32, i32) -> i32
  %end = scf.for %i = %lo to %times step %step iter_args(%cur = %first) -> i32 {
    %next = func.call @safe_div(%cur, %by) : (i32, i32) -> i32
    scf.yield %next : i32
  }
  return %end : i32
}
