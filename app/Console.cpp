#include "app/Console.h"

#include "core/trace/Wording.h"

#include "llvm/Support/FileSystem.h"

namespace inlinescope {
namespace {

/// How much of a long source line is shown on each side of the caret.
constexpr size_t quoteMargin = 80;

bool isControl(char c) {
  return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7f';
}

bool continuesCharacter(char c) { return (c & 0xC0) == 0x80; }

} // namespace

Console::Console(int descriptor) : stream(descriptor, /*shouldClose=*/false) {
  stream.enable_colors(stream.has_colors() &&
                       llvm::StringRef(std::getenv("NO_COLOR")).empty());
  stream.SetBufferSize(1 << 16);
}

Console::~Console() { llvm::consumeError(finish()); }

void Console::quoteFrom(const Input &input) {
  buffers[input.name] =
      input.isBytecode()
          ? 0
          : sources.AddNewSourceBuffer(
                llvm::MemoryBuffer::getMemBuffer(input.contents), {});
}

Console &Console::write(llvm::StringRef text, Tone tone) {
  using Colour = llvm::raw_ostream::Colors;
  constexpr Colour colours[] = {Colour::RESET,   Colour::SAVEDCOLOR,
                                Colour::GREEN,   Colour::RED,
                                Colour::MAGENTA, Colour::CYAN};
  if (tone != Tone::Plain)
    stream.changeColor(colours[static_cast<size_t>(tone)], /*Bold=*/true);
  while (!text.empty()) {
    llvm::StringRef plain = text.take_until(isControl);
    stream << plain;
    stream.write_escaped(text.substr(plain.size(), 1), /*UseHexEscapes=*/true);
    text = text.substr(plain.size() + 1);
  }
  if (tone != Tone::Plain)
    stream.resetColor();
  return *this;
}

Console &Console::line(llvm::StringRef text, Tone tone) {
  write(text, tone).stream << '\n';
  return *this;
}

Console &Console::heading(const SourceLocation &location, llvm::StringRef label,
                          Tone tone) {
  if (location.known())
    write(location.str() + ": ", Tone::Strong);
  return write(label.str() + ": ", tone);
}

unsigned Console::bufferOf(Name file) {
  auto [entry, isNew] = buffers.try_emplace(file.view(), 0);
  // A location is only text, and may name a device or a pipe.
  if (isNew && llvm::sys::fs::is_regular_file(file.view()))
    if (auto buffer = llvm::MemoryBuffer::getFile(file.view()))
      entry->second = sources.AddNewSourceBuffer(std::move(*buffer), {});
  return entry->second;
}

Console &Console::quote(const SourceLocation &location) {
  unsigned buffer = location.line > 0 ? bufferOf(location.file) : 0;
  const char *start =
      buffer ? sources.FindLocForLineAndColumn(buffer, location.line, 0)
                   .getPointer()
             : nullptr;
  if (!start)
    return *this;
  llvm::StringRef rest(start,
                       sources.getMemoryBuffer(buffer)->getBufferEnd() - start);
  size_t column = std::max(location.column, 1U) - 1;
  llvm::StringRef text =
      rest.take_front(column + quoteMargin + 1).take_until([](char c) {
        return c == '\n' || c == '\r';
      });
  if (column > text.size())
    return *this;

  llvm::StringRef before = text.take_front(column);
  llvm::StringRef after = text.drop_front(column);
  std::string shown = before.str();
  if (before.size() > quoteMargin)
    shown = "..." +
            before.take_back(quoteMargin).drop_while(continuesCharacter).str();
  std::string indent;
  for (char c : shown)
    if (!continuesCharacter(c))
      indent += c == '\t' ? '\t' : ' ';
  bool clipped = after.size() > quoteMargin;
  while (clipped && after.size() > 1 && continuesCharacter(after.back()))
    after = after.drop_back();
  write("  ").write(shown).write(after.drop_back(clipped));
  line(clipped ? "..." : "");
  return write("  " + indent).line("^", Tone::Good);
}

llvm::Error Console::finish() {
  stream.flush();
  std::error_code error = stream.error();
  stream.clear_error();
  if (error)
    return userError("cannot write to standard output: {0}", error.message());
  return llvm::Error::success();
}

} // namespace inlinescope
