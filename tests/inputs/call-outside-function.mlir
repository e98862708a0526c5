// The inliner looks for calls only in functions.
func.func @start() {
  return
}
func.call @start() : () -> ()
