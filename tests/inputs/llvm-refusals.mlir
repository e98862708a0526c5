// The llvm dialect refuses a variadic callee, one with a personality and a call
// marked no_inline. It ignores "noinline" among the passthrough attributes.
llvm.func @unwinder(...) -> i32
llvm.func @first_of(%a: i32, ...) -> i32 {
  llvm.return %a : i32
}
llvm.func @guarded(%a: i32) -> i32 attributes {personality = @unwinder} {
  llvm.return %a : i32
}
llvm.func @twice(%a: i32) -> i32 {
  %r = llvm.add %a, %a : i32
  llvm.return %r : i32
}
llvm.func @legacy(%a: i32) -> i32 attributes {passthrough = ["noinline"]} {
  %r = llvm.mul %a, %a : i32
  llvm.return %r : i32
}
llvm.func @chain(%x: i32) -> i32 {
  %a = llvm.call @first_of(%x) vararg(!llvm.func<i32 (i32, ...)>) : (i32) -> i32
  %b = llvm.call @guarded(%a) : (i32) -> i32
  %c = llvm.call @twice(%b) {no_inline} : (i32) -> i32
  %d = llvm.call @legacy(%c) : (i32) -> i32
  llvm.return %d : i32
}
