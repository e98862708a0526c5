// Each chunk has a flip that changes a turn far from the call, in a way that
// generated modules seldom do.

// The callee's block count decides a refusal in a loop.
func.func @branches(%c: i1) -> i1 {
  cf.cond_br %c, ^yes, ^no
^yes:
  func.call @sink() : () -> ()
  return %c : i1
^no:
  return %c : i1
}
func.func @wrapper(%c: i1) -> i1 {
  %r = func.call @branches(%c) : (i1) -> i1
  return %r : i1
}
func.func @loop(%c: i1, %n: index) {
  %one = arith.constant 1 : index
  scf.for %i = %one to %n step %one {
    %r = func.call @wrapper(%c) : (i1) -> i1
  }
  return
}
func.func private @sink()

// -----

// A function is dead at its turn only if an earlier inlining folds its address
// away.
func.func private @never() -> i1 {
  %no = arith.constant false
  return %no : i1
}
func.func @registers() {
  %wanted = func.call @never() : () -> i1
  scf.if %wanted {
    %f = func.constant @handler : () -> ()
    func.call @register(%f) : (() -> ()) -> ()
  }
  return
}
func.func private @handler() {
  func.call @leaf() : () -> ()
  return
}
func.func @leaf() {
  return
}
func.func private @register(() -> ())

// -----

// The members of a cycle are moved into each other, and the inliner then comes
// upon them again.
func.func @entry() {
  func.call @first() : () -> ()
  return
}
func.func private @first() {
  func.call @second() : () -> ()
  return
}
func.func @bystander() {
  func.call @leaf() : () -> ()
  return
}
func.func private @second() {
  func.call @leaf() : () -> ()
  func.call @third() : () -> ()
  return
}
func.func private @third() {
  func.call @first() : () -> ()
  return
}
func.func private @leaf() {
  return
}

// -----

// A call through a constant moves its callee before that has had its turn.
func.func private @choose() -> (() -> ()) {
  %f = func.constant @late : () -> ()
  return %f : () -> ()
}
func.func @early() {
  %f = func.call @choose() : () -> (() -> ())
  func.call_indirect %f() : () -> ()
  return
}
func.func private @late() {
  func.call @leaf() : () -> ()
  return
}
func.func private @leaf() {
  return
}

// -----

// After such a move, the moved function's callee is dead or not by a flip, and
// only a dead one gets a second turn.
func.func @early() {
  %f = func.constant @late : (i1) -> ()
  %no = arith.constant false
  func.call_indirect %f(%no) : (i1) -> ()
  return
}
func.func @registers() {
  %wanted = func.call @never() : () -> i1
  scf.if %wanted {
    %f = func.constant @optional : () -> ()
    func.call @register(%f) : (() -> ()) -> ()
  }
  return
}
func.func private @register(() -> ())
func.func private @never() -> i1 {
  %no = arith.constant false
  return %no : i1
}
func.func private @late(%c: i1) {
  scf.if %c {
    func.call @optional() {no_inline} : () -> ()
  }
  return
}
func.func private @optional() {
  return
}
