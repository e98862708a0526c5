// No engine knows the loom dialect. Unregistered, an op with a region crashes
// the stock inliner.
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @weave(%x: i32) {
  "loom.shuttle"() ({
    %y = func.call @square(%x) : (i32) -> i32
    "loom.emit"(%y) : (i32) -> ()
  }) : () -> ()
  return
}
