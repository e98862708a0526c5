#include "tests/support/Tools.h"

#include "core/trace/Wording.h"
#include "tests/support/Scratch.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

namespace inlinescope {
namespace {

constexpr unsigned patienceSeconds = 300;

std::string contentsOf(llvm::StringRef path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

void hideDisplay() {
  ::unsetenv("DISPLAY");
  ::unsetenv("WAYLAND_DISPLAY");
}

} // namespace

llvm::json::Object Exit::json() const {
  auto value = llvm::expectedToOptional(llvm::json::parse(out));
  if (!value || !value->getAsObject())
    throw std::runtime_error("not a JSON object: " + out + err);
  return std::move(*value->getAsObject());
}

Exit execute(llvm::StringRef program, const Words &arguments,
             llvm::StringRef input) {
  Scratch scratch;
  std::string in = scratch.path("in");
  std::string out = scratch.path("out");
  std::string err = scratch.path("err");
  std::error_code code;
  llvm::raw_fd_ostream(in, code) << input;

  std::vector<llvm::StringRef> words{program};
  llvm::append_range(words, arguments);
  std::string failure;
  int status =
      llvm::sys::ExecuteAndWait(program, words, std::nullopt, {in, out, err},
                                patienceSeconds, /*MemoryLimit=*/0, &failure);
  return {status, contentsOf(out), contentsOf(err) + failure};
}

Exit inlinescope(const Words &arguments, llvm::StringRef input) {
  hideDisplay();
  return execute(programPath, arguments, input);
}

Exit shell(llvm::StringRef line, llvm::StringRef folder) {
  hideDisplay();
  return execute("/bin/bash",
                 {"-o", "pipefail", "-c",
                  phrase("cd \"$0\" && PATH=$1:$PATH || exit\n{0}", line),
                  folder.str(), INLINESCOPE_BIN_DIR});
}

Exit llvmTool(llvm::StringRef name, const Words &arguments,
              llvm::StringRef input) {
  // Some are meant to crash, and naming their frames takes seconds.
  ::setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/1);
  return execute(phrase("{0}/bin/{1}", INLINESCOPE_LLVM_DIR, name), arguments,
                 input);
}

std::string at(const llvm::json::Object &object, llvm::StringRef path) {
  auto [first, rest] = path.split('/');
  const llvm::json::Value *value = object.get(first);
  while (value && !rest.empty()) {
    std::tie(first, rest) = rest.split('/');
    const llvm::json::Array *array = value->getAsArray();
    if (size_t index = 0; array && llvm::to_integer(first, index))
      value = index < array->size() ? &(*array)[index] : nullptr;
    else
      value = value->getAsObject() ? value->getAsObject()->get(first) : nullptr;
  }
  if (!value)
    return "absent";
  std::optional<llvm::StringRef> text = value->getAsString();
  return text ? text->str() : phrase("{0}", *value);
}

} // namespace inlinescope
