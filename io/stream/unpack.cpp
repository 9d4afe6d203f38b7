#include "io/stream/unpack.h"

#include "io/chars.h"
#include "io/error.h"

namespace nimsum {
namespace {

class Utf16 final : public Converter {
 public:
  Utf16(Input inner, bool big_endian) : Converter(std::move(inner)), big_endian_(big_endian) {}

 private:
  Step convert(std::string_view in, std::span<char> out) override {
    Step step;
    while (made_.size() < out.size() && in.size() - step.used >= 2) {
      char32_t code = unit(in, step.used);
      if (is_surrogate(code, 0xD800) && in.size() - step.used < 4) break;
      step.used += 2;
      if (is_surrogate(code, 0xD800) && is_surrogate(unit(in, step.used), 0xDC00)) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (unit(in, step.used) & 0x3FF));
        step.used += 2;
      }
      put_utf8(made_, is_surrogate(code, 0xD800) || is_surrogate(code, 0xDC00) ? 0xFFFD : code);
    }
    step.made = view(made_).copy(out.data(), out.size());
    const std::string spill(view(made_).substr(step.made));
    made_.clear();
    put(made_, spill);
    return step;
  }

  [[nodiscard]] std::string unfinished(std::string_view left) const override {
    return left.empty() ? "" : "the UTF-16 text ends inside a character";
  }

  static bool is_surrogate(char32_t code, char32_t half) { return (code & ~0x3FFU) == half; }

  [[nodiscard]] char32_t unit(std::string_view in, std::size_t at) const {
    const auto value = load<std::uint16_t>(in.data() + at);
    return big_endian_ ? __builtin_bswap16(value) : value;
  }

  bool big_endian_;
  Bytes made_;  // between calls, the end of a character that did not fit
};

}  // namespace

std::optional<std::size_t> Converter::read(std::span<char> out) {
  if (!damage_.empty()) throw BadData(damage_);
  if (hungry_ && !inner_.fill()) {
    inner_.throw_if_failed();
    const std::string cause = unfinished(inner_.window());
    if (!cause.empty()) throw BadData(cause);
    return std::nullopt;
  }
  Step step = convert(inner_.window(), out);
  inner_.consume(step.used);
  damage_ = std::move(step.damage);
  hungry_ = step.used == 0 && step.made == 0 && damage_.empty();
  return step.made;
}

Input as_utf8(Input input) {
  if (input.starts_with("\xEF\xBB\xBF")) {
    input.consume(3);
    return input;
  }
  const bool big_endian = input.starts_with("\xFE\xFF");
  if (!big_endian && !input.starts_with("\xFF\xFE")) return input;
  input.consume(2);
  return Input(std::make_unique<Utf16>(std::move(input), big_endian));
}

}  // namespace nimsum
