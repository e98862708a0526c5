// ub lets its ops be inlined but has no handleTerminator. The call to @reject
// is erased while its result is in use, and the inliner crashes later.
func.func private @complain(i32)
func.func private @reject(%lane: i32) -> i32 {
  call @complain(%lane) : (i32) -> ()
  ub.unreachable
}
func.func @route(%lane: i32) -> i32 {
  %r = call @reject(%lane) : (i32) -> i32
  return %r : i32
}
