// Each module has a constructor named @setup. The inliner takes both references
// for the first module's, and erases the second as unused.
module @audio {
  llvm.func @setup() attributes {sym_visibility = "private"} {
    llvm.return
  }
  llvm.mlir.global_ctors ctors = [@setup], priorities = [0 : i32], data = [#llvm.zero]
}
module @video {
  llvm.func @setup() attributes {sym_visibility = "private"} {
    llvm.return
  }
  llvm.mlir.global_ctors ctors = [@setup], priorities = [0 : i32], data = [#llvm.zero]
}
