// acc has no inliner interface, so only the call outside acc.serial is inlined.
func.func private @bump(%x: f32) -> f32 {
  %y = arith.addf %x, %x : f32
  return %y : f32
}
func.func @update(%cell: memref<f32>, %seed: f32) {
  %host = call @bump(%seed) : (f32) -> f32
  acc.serial {
    %device = func.call @bump(%host) : (f32) -> f32
    memref.store %device, %cell[] : memref<f32>
    acc.yield
  }
  return
}
