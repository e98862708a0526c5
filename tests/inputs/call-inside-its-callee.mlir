// The call is in a closure, in a closure, in its own callee. The call graph has
// no edge from @outer to itself or to that caller, so the other guards pass.
func.func @outer() -> (() -> ()) {
  %first = "test.functional_region_op"() ({
    %second = "test.functional_region_op"() ({
      %again = func.call @outer() : () -> (() -> ())
      "test.return"() : () -> ()
    }) : () -> (() -> ())
    "test.return"() : () -> ()
  }) : () -> (() -> ())
  return %first : () -> ()
}
