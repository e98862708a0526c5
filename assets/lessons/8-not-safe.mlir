// Two inlinings that pass every check, and should not.

// Here %slot is an argument, which makes it a valid affine index.
func.func private @lookup(%table: memref<64xf32>, %slot: index) -> f32 {
  %value = affine.load %table[%slot] : memref<64xf32>
  return %value : f32
}

// Here the same index is loaded from memory inside the loop.
func.func @gather(%slots: memref<10xindex>, %table: memref<64xf32>, %out: memref<10xf32>) {
  affine.for %i = 0 to 10 {
    %slot = affine.load %slots[%i] : memref<10xindex>
    %value = func.call @lookup(%table, %slot) : (memref<64xf32>, index) -> f32
    affine.store %value, %out[%i] : memref<10xf32>
  }
  return
}

func.func private @fill(memref<256xi64>)

// Returning releases the buffer.
func.func private @sample() {
  %buffer = memref.alloca() : memref<256xi64>
  call @fill(%buffer) : (memref<256xi64>) -> ()
  return
}

func.func @poll(%trips: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  cf.br ^again(%trips : i64)
^again(%left: i64):
  call @sample() : () -> ()
  %fewer = arith.subi %left, %one : i64
  %more = arith.cmpi sgt, %fewer, %zero : i64
  cf.cond_br %more, ^again(%fewer : i64), ^stop
^stop:
  return
}
