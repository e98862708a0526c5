#include "core/trace/Wire.h"

#include "core/trace/Wording.h"

#include "llvm/BinaryFormat/MsgPackReader.h"
#include "llvm/BinaryFormat/MsgPackWriter.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Errno.h"

#include <unistd.h>

namespace inlinescope {
namespace {

namespace msgpack = llvm::msgpack;

constexpr size_t lengthBytes = sizeof(uint32_t);

template <typename T>
concept Record = requires(T value) { value.fields(); };
template <typename T>
concept Enum = std::is_enum_v<T>;

class Encoder {
public:
  explicit Encoder(std::string &out) : stream(out), writer(stream) {
    stream.SetBuffer(buffer, sizeof buffer);
  }

  void put(std::integral auto value) {
    writer.write(static_cast<int64_t>(value));
  }
  void put(Enum auto value) { put(llvm::to_underlying(value)); }
  void put(const std::string &text) { writer.write(llvm::StringRef(text)); }
  void put(Name name) { writer.write(name.view()); }
  void put(const Record auto &record) {
    std::apply([&](const auto &...field) { (put(field), ...); },
               record.fields());
  }
  template <typename T>
  void put(const std::vector<T> &items) {
    put(static_cast<uint32_t>(items.size()));
    for (const T &item : items)
      put(item);
  }
  template <typename T>
  void put(const std::optional<T> &value) {
    put(value.has_value());
    if (value)
      put(*value);
  }
  template <typename... T>
  void put(const std::variant<T...> &value) {
    put(static_cast<uint32_t>(value.index()));
    std::visit([&](const auto &chosen) { put(chosen); }, value);
  }

private:
  /// `llvm::raw_string_ostream` appends to its string a byte at a time.
  struct Stream : llvm::raw_string_ostream {
    using raw_string_ostream::raw_string_ostream;
    using raw_string_ostream::SetBuffer;
    ~Stream() override { flush(); }
  };

  char buffer[512];
  Stream stream;
  msgpack::Writer writer;
};

/// Each `get` returns false where the bytes are not such a value.
class Decoder {
public:
  explicit Decoder(llvm::StringRef bytes) : reader(bytes) {}

  template <std::integral T>
  bool get(T &value) {
    if (!advance() || (object.Kind != msgpack::Type::Int &&
                       object.Kind != msgpack::Type::UInt))
      return false;
    value = static_cast<T>(object.Int);
    return static_cast<int64_t>(value) == object.Int;
  }
  template <Enum T>
  bool get(T &value) {
    std::underlying_type_t<T> number = 0;
    if (!get(number) || number > llvm::to_underlying(T::Last))
      return false;
    value = static_cast<T>(number);
    return true;
  }
  template <typename T>
    requires std::same_as<T, std::string> || std::same_as<T, Name>
  bool get(T &text) {
    if (!advance() || object.Kind != msgpack::Type::String)
      return false;
    text = T(object.Raw);
    return true;
  }
  bool get(Record auto &record) {
    return std::apply([&](auto &...field) { return (get(field) && ...); },
                      record.fields());
  }
  template <typename T>
  bool get(std::vector<T> &items) {
    uint32_t size = 0;
    if (!get(size))
      return false;
    // The size is not trusted with an allocation.
    items.reserve(std::min(size, 16U));
    while (items.size() < size)
      if (!get(items.emplace_back()))
        return false;
    return true;
  }
  template <typename T>
  bool get(std::optional<T> &value) {
    bool present = false;
    return get(present) && (!present || get(value.emplace()));
  }
  template <typename... T>
  bool get(std::variant<T...> &value) {
    uint32_t index = 0;
    uint32_t candidate = 0;
    return get(index) &&
           ((candidate++ == index && get(value.template emplace<T>())) || ...);
  }

  bool advance() {
    return llvm::expectedToOptional(reader.read(object)).value_or(false);
  }

private:
  msgpack::Reader reader;
  msgpack::Object object;
};

template <typename Message>
void encodeFrame(const Message &message, std::string &out) {
  size_t start = out.size();
  out.append(lengthBytes, '\0');
  Encoder(out).put(message);
  llvm::support::endian::write32le(&out[start],
                                   out.size() - start - lengthBytes);
}

template <typename Message>
llvm::Expected<Message> decodeFrame(llvm::StringRef frame) {
  Message message;
  Decoder decoder(frame.substr(lengthBytes));
  if (!decoder.get(message) || decoder.advance())
    return userError("a message is malformed");
  return message;
}

} // namespace

void encode(const Request &request, std::string &out) {
  encodeFrame(request, out);
}

void encode(const Reply &reply, std::string &out) { encodeFrame(reply, out); }

llvm::Expected<Request> decodeRequest(llvm::StringRef frame) {
  return decodeFrame<Request>(frame);
}

llvm::Expected<Reply> decodeReply(llvm::StringRef frame) {
  return decodeFrame<Reply>(frame);
}

bool FrameBuffer::readFrom(int descriptor) {
  char chunk[256 << 10];
  ssize_t size =
      llvm::sys::RetryAfterSignal(-1, ::read, descriptor, +chunk, sizeof chunk);
  if (size > 0)
    append({chunk, static_cast<size_t>(size)});
  return size > 0;
}

void FrameBuffer::append(llvm::StringRef more) {
  bytes.erase(0, std::exchange(consumed, 0));
  bytes += more;
}

std::optional<llvm::StringRef> FrameBuffer::next() {
  llvm::StringRef rest = llvm::StringRef(bytes).drop_front(consumed);
  if (rest.size() < lengthBytes)
    return std::nullopt;
  size_t size = lengthBytes + llvm::support::endian::read32le(rest.data());
  if (rest.size() < size)
    return std::nullopt;
  consumed += size;
  return rest.take_front(size);
}

llvm::StringRef FrameBuffer::takeWholeFrames() {
  size_t start = consumed;
  while (next()) {
  }
  return llvm::StringRef(bytes).slice(start, consumed);
}

} // namespace inlinescope
