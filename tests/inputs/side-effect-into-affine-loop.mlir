// affine.for admits @soften, which has no effects, and refuses @clear_row,
// which holds a loop.
func.func private @soften(%x: f32) -> f32 {
  %y = arith.mulf %x, %x : f32
  return %y : f32
}
func.func private @clear_row(%img: memref<6x9xf32>, %row: index, %fill: f32) {
  affine.for %col = 0 to 9 {
    affine.store %fill, %img[%row, %col] : memref<6x9xf32>
  }
  return
}
func.func @clear_image(%img: memref<6x9xf32>, %level: f32) {
  affine.for %row = 0 to 6 {
    %fill = func.call @soften(%level) : (f32) -> f32
    func.call @clear_row(%img, %row, %fill) : (memref<6x9xf32>, index, f32) -> ()
  }
  return
}
