; One function for each of the rarer things that LLVM's inliners do.

declare void @sink(i32)
declare i32 @personality(...)
declare i32 @otherPersonality(...)

; The always-inline pass erases @outer, and its call with it, before it turns to
; @inner.
define internal void @outer(i32 %x) alwaysinline {
  call void @inner(i32 %x)
  ret void
}

define internal void @inner(i32 %x) alwaysinline {
  call void @sink(i32 %x)
  ret void
}

define void @mandatory(i32 %x) {
  call void @outer(i32 %x)
  call void @outer(i32 1)
  ret void
}

define void @catches() personality ptr @personality {
  invoke void @sink(i32 0) to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  ret void
}

define void @clashes() personality ptr @otherPersonality {
  call void @catches()
  ret void
}

define void @through(ptr %function) {
  call void %function()
  ret void
}

define void @untouched(i32 %x) noinline optnone {
  %same = add i32 %x, 0
  call void @mandatory(i32 %same)
  ret void
}

define void @ping(i32 %x) {
  call void @pong(i32 %x)
  ret void
}

define void @pong(i32 %x) {
  call void @sink(i32 %x)
  call void @pang(i32 %x)
  ret void
}

define void @pang(i32 %x) {
  call void @sink(i32 %x)
  call void @ping(i32 %x)
  call void @pong(i32 %x)
  ret void
}

define void @spin(i32 %x) {
  call void @spin(i32 %x)
  call void @sink(i32 %x)
  ret void
}

define void @enter(i32 %x) {
  call void @spin(i32 %x)
  ret void
}
