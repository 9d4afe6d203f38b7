#include "io/stream/decompress.h"

#include <iconv.h>

#include <cassert>
#include <cerrno>

#include "core/base/serial_time.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

class Utf16 final : public Converter {
 public:
  // With the encoding name "UTF-16", iconv reads the byte-order mark itself.
  explicit Utf16(Input inner) : Converter(std::move(inner)), state_(iconv_open("UTF-8", "UTF-16")) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1) throw system_failure("cannot read UTF-16");
  }
  ~Utf16() override { iconv_close(state_); }

 private:
  Step convert(std::string_view in, std::span<char> out) override {
    char* from = const_cast<char*>(in.data());
    char* to = out.data();
    std::size_t unread = in.size();
    std::size_t room = out.size();
    const bool failed = iconv(state_, &from, &unread, &to, &room) == SIZE_MAX && errno == EILSEQ;
    return {in.size() - unread, out.size() - room, failed ? "the UTF-16 text is damaged" : ""};
  }

  [[nodiscard]] std::string unfinished(std::string_view left) const override {
    return left.empty() ? "" : "the UTF-16 text ends inside a character";
  }

  iconv_t state_;
};

}  // namespace

std::optional<std::size_t> Converter::read(std::span<char> out) {
  assert(out.size() >= kSmallestRead);
  const ExcludedFromSerialTime unpacking;
  if (!damage_.empty()) throw BadData(damage_);
  if (needs_input_ && !inner_.fill()) {
    inner_.throw_if_failed();
    const std::string cause = unfinished(inner_.window());
    if (!cause.empty()) throw BadData(cause);
    return std::nullopt;
  }
  Step step = convert(inner_.window(), out);
  inner_.consume(step.used);
  damage_ = std::move(step.damage);
  needs_input_ = step.used == 0 && step.made == 0 && damage_.empty();
  return step.made;
}

Input as_utf8(Input input) {
  if (input.starts_with("\xEF\xBB\xBF")) {
    input.consume(3);
    return input;
  }
  if (!input.starts_with("\xFE\xFF") && !input.starts_with("\xFF\xFE")) return input;
  return Input(std::make_unique<Utf16>(std::move(input)));
}

}  // namespace nimsum
