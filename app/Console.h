// Writes for a person at a terminal, in the manner of a compiler.

#pragma once

#include "core/session/Input.h"
#include "core/trace/Outline.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/SourceMgr.h"

namespace inlinescope {

enum class Tone : uint8_t { Plain, Strong, Good, Bad, Warning, Note };

/// Whatever it is given stays text: control characters come out escaped.
class Console {
public:
  /// Writes to standard output or standard error.
  explicit Console(int descriptor);
  ~Console();

  /// Source lines at `input`'s name come from it, and not from the disk.
  void quoteFrom(const Input &input);

  Console &write(llvm::StringRef text, Tone tone = Tone::Plain);
  Console &line(llvm::StringRef text = "", Tone tone = Tone::Plain);
  /// For output that is not for reading, such as IR and JSON.
  llvm::raw_ostream &raw() { return stream; }
  /// "file:line:column: label: ", to be followed by a message.
  Console &heading(const SourceLocation &location, llvm::StringRef label,
                   Tone tone);
  /// The line at `location` and a caret, where the file can be read.
  Console &quote(const SourceLocation &location);

  void flush() { stream.flush(); }
  /// Reports a full disk or a closed pipe.
  llvm::Error finish();

private:
  unsigned bufferOf(Name file);

  llvm::raw_fd_ostream stream;
  llvm::SourceMgr sources;
  /// 0 for a file that cannot be read.
  llvm::StringMap<unsigned> buffers;
};

} // namespace inlinescope
