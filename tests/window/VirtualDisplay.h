// An X server of the test's own, so that its input reaches no other window.

#pragma once

namespace inlinescope {

/// Starts Xvfb on the first call and points DISPLAY at it. It ends with this
/// process, however that ends. Returns whether it runs.
bool useVirtualDisplay();

} // namespace inlinescope
