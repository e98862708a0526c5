// Two dialects without an inliner interface: one in a callee, one around a call.

func.func private @bump(%x: f32) -> f32 {
  %y = arith.addf %x, %x : f32
  return %y : f32
}

// All of it could be inlined, but for one op.
func.func private @flush(%x: f32) -> f32 {
  %y = arith.mulf %x, %x : f32
  omp.barrier
  return %y : f32
}

func.func @main(%cell: memref<f32>, %seed: f32) {
  %a = call @bump(%seed) : (f32) -> f32
  %b = call @flush(%a) : (f32) -> f32
  acc.serial {
    %c = func.call @bump(%b) : (f32) -> f32
    memref.store %c, %cell[] : memref<f32>
    acc.yield
  }
  return
}
