// Every check admits @lookup, but its index then comes from memory, which
// affine.load does not allow. The inliner leaves invalid IR.
func.func private @lookup(%palette: memref<64xf32>, %slot: index) -> f32 {
  %colour = affine.load %palette[%slot] : memref<64xf32>
  return %colour : f32
}
func.func @recolour(%slots: memref<10xindex>, %palette: memref<64xf32>, %out: memref<10xf32>) {
  affine.for %px = 0 to 10 {
    %slot = affine.load %slots[%px] : memref<10xindex>
    %colour = func.call @lookup(%palette, %slot) : (memref<64xf32>, index) -> f32
    affine.store %colour, %out[%px] : memref<10xf32>
  }
  return
}
