// Writes what the window shows to a file, on another thread.

#pragma once

#include "ui/Workbench.h"
#include "ui/dialogs/FileDialog.h"

namespace inlinescope {

/// Each needs a run, and asks for the file's name first.
class Exports {
public:
  Exports(Workbench &bench, FileDialog &chooser)
      : bench(bench), chooser(chooser), writer(bench.wake) {}

  void graph();
  void ir();
  void report();
  void remarks();

  bool busy() const { return writer.pending(); }
  /// Tells the user of an export that has ended.
  void poll();

private:
  /// Gets a copy of the shown run, and the path.
  using Producer = std::function<llvm::Expected<std::string>(const RunRef &,
                                                             llvm::StringRef)>;
  struct Written {
    std::string path;
    std::string error;
  };

  void ask(llvm::StringRef title, const std::string &ending, Producer produce,
           llvm::Error (*checkName)(llvm::StringRef) = nullptr);

  Workbench &bench;
  FileDialog &chooser;
  Background<Written> writer;
};

} // namespace inlinescope
