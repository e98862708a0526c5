// Frames are drawn only when there is a cause. Whatever changes with time alone
// asks for its next frame here.

#pragma once

namespace inlinescope {

/// In seconds, on a steady clock.
double now();

/// Asks for a frame no later than `time`. Ask again in each frame that still
/// wants one.
void requestFrameAt(double time);
inline void requestFrame() { requestFrameAt(0); }

/// Whether `time` has come; if it has not, asks for a frame when it does.
bool hasPassed(double time);

/// The earliest time asked for since `forgetFrameRequests`, or infinity.
double nextFrameTime();
void forgetFrameRequests();

} // namespace inlinescope
