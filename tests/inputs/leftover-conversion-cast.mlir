// builtin has no inliner interface, but the inliner exempts this one cast, so
// @as_word is inlined.
func.func private @as_word(%i: index) -> i64 {
  %w = builtin.unrealized_conversion_cast %i : index to i64
  return %w : i64
}
func.func @offset(%i: index) -> i64 {
  %w = call @as_word(%i) : (index) -> i64
  return %w : i64
}
