// Each callee holds a memref.alloc. Only @once can be moved: @twice has two
// uses, and @exported is public.
func.func private @once() -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  return %m : memref<4xf32>
}
func.func private @twice() -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  return %m : memref<4xf32>
}
func.func @exported() -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  return %m : memref<4xf32>
}
func.func @main() -> (memref<4xf32>, memref<4xf32>, memref<4xf32>, memref<4xf32>) {
  %a = call @once() : () -> memref<4xf32>
  %b = call @twice() : () -> memref<4xf32>
  %c = call @twice() : () -> memref<4xf32>
  %d = call @exported() : () -> memref<4xf32>
  return %a, %b, %c, %d : memref<4xf32>, memref<4xf32>, memref<4xf32>, memref<4xf32>
}
