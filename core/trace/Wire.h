// Messages as bytes: a 32-bit length, then the fields in order as MessagePack.
// A large run has 100,000 steps, and as JSON they would cost a what-if more
// than the inlining does.

#pragma once

#include "core/trace/Messages.h"

#include "llvm/Support/Error.h"

namespace inlinescope {

/// Append one frame. They allocate only where `out` has to grow.
void encode(const Request &request, std::string &out);
void encode(const Reply &reply, std::string &out);

/// Take one frame as `FrameBuffer::next` returns it, whatever its bytes are.
llvm::Expected<Request> decodeRequest(llvm::StringRef frame);
llvm::Expected<Reply> decodeReply(llvm::StringRef frame);

/// Cuts a stream of bytes into frames.
class FrameBuffer {
public:
  /// Reads once. Returns false at the end of the stream, or on an error.
  bool readFrom(int descriptor);
  void append(llvm::StringRef bytes);

  /// The next whole frame with its length, valid until more bytes are added.
  std::optional<llvm::StringRef> next();
  /// All the whole frames, likewise.
  llvm::StringRef takeWholeFrames();

private:
  std::string bytes;
  size_t consumed = 0;
};

} // namespace inlinescope
