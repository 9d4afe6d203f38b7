#include "io/formats/npy/npy_header.h"

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/stream/head.h"

namespace nimsum {
namespace {

[[noreturn]] void refuse(const std::string& cause) { throw BadData(cause, Place::byte(0)); }
[[noreturn]] void refuse_damaged() { refuse("the .npy header is damaged"); }

std::string_view need(Input& input, std::size_t size) {
  if (input.peek(size).size() >= size) return input.window().substr(0, size);
  input.throw_if_failed();
  refuse("the .npy header is cut off");
}

// The text from a key's value on, in a header that is a Python dictionary.
std::string_view value_of(std::string_view header, std::string_view key) {
  for (const char mark : {'\'', '"'}) {
    const std::size_t at = header.find(str::format("{0}{1}{0}", mark, key));
    if (at == std::string_view::npos) continue;
    const std::string_view rest = trimmed(header.substr(at + key.size() + 2));
    if (rest.starts_with(':') && rest.size() > 1) return trimmed(rest.substr(1));
  }
  refuse_damaged();
}

std::string_view kind_name(char kind) {
  switch (kind) {
    case 'f':
      return "floats";
    case 'c':
      return "complex numbers";
    case 'b':
      return "booleans";
    case 'O':
      return "Python objects";
    case 'U':
    case 'S':
      return "strings";
    case 'M':
    case 'm':
      return "dates or times";
    default:
      return "records";
  }
}

// Such as '<i8'.
void read_type(std::string_view text, NpyHeader& header) {
  if (text.size() < 5) refuse_damaged();
  const char kind = text[0] == '[' ? 'V' : text[2];
  if (kind != 'i' && kind != 'u') {
    refuse(str::format("the array holds {}; save it with an integer dtype", kind_name(kind)));
  }
  header.is_signed = kind == 'i';
  header.big_endian = text[1] == '>';
  header.width = static_cast<std::size_t>(text[3] - '0');
  if (text[4] != text[0] || header.width > 8 || !std::has_single_bit(header.width) ||
      std::string_view("<>|=").find(text[1]) == std::string_view::npos) {
    refuse_damaged();
  }
}

void read_shape(std::string_view text, NpyHeader& header) {
  const std::size_t close = text.find(')');
  if (!text.starts_with('(') || close == std::string_view::npos) refuse_damaged();
  std::vector<Pile> sizes;
  for (const std::string_view word : split_words(text.substr(1, close - 1), ", L")) {
    const std::optional<Pile> size = read_digits(word);
    if (!size) refuse_damaged();
    sizes.push_back(*size);
  }
  if (sizes.empty() || sizes.size() > 2) {
    refuse(str::format("the array has {}; give one game as 1-D, or one a row as 2-D",
                       counted(sizes.size(), "dimension")));
  }
  header.rows = sizes.size() == 2 ? sizes[0] : 1;
  header.columns = sizes.back();
  if (header.columns > kMostPiles)
    refuse(str::format("a game may have at most {} piles", kMostPiles));
  if (Wide{header.rows} * header.columns * header.width > kLargestPile) refuse_damaged();
  if (header.columns == 0 && sizes.size() == 2 && header.rows > 0)
    refuse("the array's rows are empty");
}

}  // namespace

NpyHeader read_npy_header(Input& input) {
  const std::string_view start = need(input, 12);
  if (!start.starts_with(kNpyMagic)) refuse("not a .npy file");
  const int version = static_cast<unsigned char>(start[6]);
  if (version < 1 || version > 3) {
    refuse(str::format("the .npy file has version {}, and only 1 to 3 are read", version));
  }
  const std::size_t begin = version == 1 ? 10 : 12;
  const std::size_t size =
      version == 1 ? load<std::uint16_t>(&start[8]) : load<std::uint32_t>(&start[8]);
  if (size > kHeadSize) refuse_damaged();
  const std::string_view text = need(input, begin + size).substr(begin);

  NpyHeader header;
  read_type(value_of(text, "descr"), header);
  read_shape(value_of(text, "shape"), header);
  const std::string_view order = value_of(text, "fortran_order");
  if (!order.starts_with("True") && !order.starts_with("False")) refuse_damaged();
  header.by_columns = order.starts_with("True") && header.rows > 1 && header.columns > 1;
  input.consume(begin + size);
  return header;
}

}  // namespace nimsum
