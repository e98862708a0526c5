// Three callees that differ in who else may use them.

// Two calls use it. Its barrier stands for an op that must not be duplicated.
func.func private @sync_twice() {
  gpu.barrier
  return
}

// One call uses it.
func.func private @sync_once() {
  gpu.barrier
  return
}

// One call uses it, but it is public: another module may call it too.
func.func @exported(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}

func.func @main(%x: i32) -> i32 {
  call @sync_twice() : () -> ()
  call @sync_twice() : () -> ()
  %a = call @exported(%x) : (i32) -> i32
  call @sync_once() : () -> ()
  return %a : i32
}
