#include "core/session/Compilation.h"

#include "core/trace/Settings.h"
#include "core/trace/Wording.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/wait.h>

namespace inlinescope {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

/// Empty where the file is not source code.
StringRef compilerFor(StringRef path) {
  StringRef extension = llvm::sys::path::extension(path);
  if (extension == ".c" || extension == ".i")
    return "clang";
  if (llvm::is_contained({".cpp", ".cc", ".cxx", ".c++", ".C", ".CPP", ".ii"},
                         extension))
    return "clang++";
  if (llvm::is_contained({".f", ".for", ".f77", ".f90", ".f95", ".f03", ".f08"},
                         extension.lower()))
    return "flang";
  return "";
}

Words flangFlags(llvm::ArrayRef<std::string> extra) {
  Words flags{"-fc1", "-fopenmp", "-fopenacc", "-mmlir",
              "--mlir-print-debuginfo"};
  // It takes only one kind of output.
  if (!llvm::is_contained(extra, "-emit-hlfir"))
    flags.emplace_back("-emit-fir");
  return flags;
}

/// At -O0 clang would mark every function noinline.
Words clangFlags() {
  return {"-w",
          "-O2",
          "-Xclang",
          "-disable-llvm-passes",
          "-gline-tables-only",
          "-S",
          "-emit-llvm"};
}

/// Opens the file anew, here and in a child that has yet to exec.
std::string pathOf(const Descriptor &file) {
  return phrase("/proc/self/fd/{0}", file.get());
}

} // namespace

bool isSourceFile(StringRef path) { return !compilerFor(path).empty(); }

std::string llvmProgram(StringRef name) {
  return phrase("{0}/{1}", INLINESCOPE_LLVM_PROGRAMS, name);
}

Compilation::Compilation(StringRef source, llvm::ArrayRef<std::string> flags,
                         std::function<void()> wake)
    : output(::memfd_create("ir", MFD_CLOEXEC)),
      messages(::memfd_create("messages", MFD_CLOEXEC)) {
  StringRef program = compilerFor(source);
  bool isFortran = program == "flang";
  input = {.name = source.str() + (isFortran ? ".fir" : ".ll"),
           .isLlvmIr = !isFortran,
           .source = source.str(),
           .command = {llvmProgram(program)}};
  llvm::append_range(input.command,
                     isFortran ? flangFlags(flags) : clangFlags());
  llvm::append_range(input.command, flags);
  llvm::append_values(input.command, asFileArgument(source), "-o", "-");
  failure = toString(start(/*writesModules=*/isFortran));

  std::promise<void> exit;
  exited = exit.get_future();
  watcher = std::async(std::launch::async, [pid = compiler.Pid,
                                            exit = std::move(exit),
                                            wake = std::move(wake)]() mutable {
    // The owner reaps it, so the id is never a stranger's when it kills.
    if (siginfo_t status; pid != 0)
      llvm::sys::RetryAfterSignal(-1, ::waitid, P_PID, pid, &status,
                                  WEXITED | WNOWAIT);
    exit.set_value();
    if (wake)
      wake();
  });
}

llvm::Error Compilation::start(bool writesModules) {
  std::vector<StringRef> words(input.command.begin(), input.command.end());
  if (std::error_code error =
          llvm::sys::fs::access(input.source, llvm::sys::fs::AccessMode::Exist))
    return userError("cannot open {0}: {1}", input.source, error.message());
  if (!llvm::sys::fs::can_execute(words.front()))
    return userError("opening {0} takes {1}, which is not installed",
                     input.source, words.front());
  if (writesModules) {
    if (std::error_code error =
            llvm::sys::fs::createUniqueDirectory("inlinescope", moduleFolder))
      return userError("cannot make a temporary folder for flang's modules: "
                       "{0}",
                       error.message());
    llvm::append_values(words, "-module-dir", moduleFolder);
  }
  std::string why;
  compiler = llvm::sys::ExecuteNoWait(
      words.front(), words, std::nullopt,
      {StringRef(), pathOf(output), pathOf(messages)}, /*MemoryLimit=*/0, &why);
  if (compiler.Pid == 0)
    return userError("cannot run {0}: {1}", words.front(), why);
  return llvm::Error::success();
}

Compilation::~Compilation() {
  if (compiler.Pid != 0)
    ::kill(compiler.Pid, SIGKILL);
  watcher.wait();
  if (compiler.Pid != 0)
    llvm::sys::Wait(compiler, std::nullopt);
  if (!moduleFolder.empty())
    std::ignore = llvm::sys::fs::remove_directories(moduleFolder);
}

bool Compilation::done() const {
  return exited.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Compilation::wait() const { exited.wait(); }

std::variant<Input, Problem> Compilation::take() {
  if (!failure.empty())
    return Problem{failure};
  wait();
  std::string signal;
  int status =
      llvm::sys::Wait(std::exchange(compiler, {}), std::nullopt, &signal)
          .ReturnCode;
  llvm::Expected<Input> printed =
      Input::read(pathOf(status == 0 ? output : messages));
  if (!printed)
    return Problem{phrase("cannot read what {0} made of {1}: {2}",
                          compilerFor(input.source), input.source,
                          toString(printed.takeError()))};
  if (status == 0) {
    input.contents = std::move(printed->contents);
    return std::move(input);
  }
  std::string message =
      phrase("{0} could not compile {1}{2}{3}", compilerFor(input.source),
             input.source, signal.empty() ? "" : ": ", signal);
  return Problem{.message = message,
                 .flag = "--compile-flags",
                 .rendered = phrase("{0}error: {1}\nnote: the command was {2}\n"
                                    "note: --compile-flags adds to it\n",
                                    printed->contents, message,
                                    shellLine(input.command))};
}

} // namespace inlinescope
