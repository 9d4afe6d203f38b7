// Reads NumPy arrays. Each row is framed like a line of text, and values keep their integer width.

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/npy/npy_format.h"
#include "io/formats/numbers/framer.h"
#include "io/stream/head.h"
#include "io/stream/input.h"

namespace nimsum {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

// The array's type and shape, from the file's header. A 1-D array counts as one row.
struct NpyHeader {
  std::size_t width = 0;
  bool is_signed = false;
  bool big_endian = false;
  bool by_columns = false;  // Fortran order
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
};

[[noreturn]] void refuse(const std::string& cause) { throw BadData(cause, Location::byte(0)); }
[[noreturn]] void refuse_damaged() { refuse("the .npy header is damaged"); }

std::string_view peek_header(Input& input, std::size_t size) {
  if (input.peek(size).size() >= size) return input.window().substr(0, size);
  input.throw_if_failed();
  refuse("the .npy header is cut off");
}

// Returns the text that starts at the value of `key`. The header is a Python dictionary literal.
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
  constexpr auto kNames = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"f", "floats"},
      {"c", "complex numbers"},
      {"b", "booleans"},
      {"O", "Python objects"},
      {"US", "strings"},
      {"Mm", "dates or times"},
  });
  for (const auto& [kinds, name] : kNames) {
    if (kinds.find(kind) != std::string_view::npos) return name;
  }
  return "records";
}

// Parses a dtype string such as '<i8'.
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
  if (Uint128{header.rows} * header.columns * header.width > kLargestPile) refuse_damaged();
  if (header.columns == 0 && sizes.size() == 2 && header.rows > 0)
    refuse("the array's rows are empty");
}

// Consumes the header. Throws BadData unless it describes an array of integers.
NpyHeader read_npy_header(Input& input) {
  const std::string_view start = peek_header(input, 12);
  if (!start.starts_with(kNpyMagic)) refuse("not a .npy file");
  const int version = static_cast<unsigned char>(start[6]);
  if (version < 1 || version > 3) {
    refuse(str::format("the .npy file has version {}, and only 1 to 3 are read", version));
  }
  const std::size_t begin = version == 1 ? 10 : 12;
  const std::size_t size =
      version == 1 ? load<std::uint16_t>(&start[8]) : load<std::uint32_t>(&start[8]);
  if (size > kHeadSize) refuse_damaged();
  const std::string_view text = peek_header(input, begin + size).substr(begin);

  NpyHeader header;
  read_type(value_of(text, "descr"), header);
  read_shape(value_of(text, "shape"), header);
  const std::string_view order = value_of(text, "fortran_order");
  if (!order.starts_with("True") && !order.starts_with("False")) refuse_damaged();
  header.by_columns = order.starts_with("True") && header.rows > 1 && header.columns > 1;
  input.consume(begin + size);
  return header;
}

// Whole rows, or a part of a row that is longer than a block.
struct RowBlock {
  Bytes bytes;
  std::uint64_t first = 0;  // the index of its first value, in row-major order
  // The bytes that `cut` skipped, for `decode` to read in parallel.
  std::optional<ByteRange> unread;
  bool whole_rows = false;
  bool last = false;
  std::string error;
};

// The state that the decoders of one .npy input share. It cuts the array into blocks.
class NpyReading {
 public:
  NpyReading(Input& input, const ReadOptions& options)
      : header(read_npy_header(input)),
        framer(make_framer({options, Layout::lines, false})),
        input_(input),
        start_(input_.offset()),
        block_values_(std::max<std::size_t>(options.tuning.block_size / header.width, 1)),
        total_(header.rows * header.columns) {}

  void cut(RowBlock& block, std::uint64_t end) {
    block.first = done_;
    block.whole_rows = header.columns <= block_values_;
    const std::uint64_t values = values_up_to(end, block.whole_rows);
    const ByteRange range{input_.offset(), input_.offset() + values * header.width};
    block.bytes.resize(0);
    block.unread.reset();
    if (header.by_columns) {
      gather(block.bytes, values);
    } else if (range.end < input_.seekable_size()) {
      input_.skip(block.unread.emplace(range).size());
    } else {
      input_.read_all(block.bytes, range.size());
    }
    done_ += values;
    if (!block.unread && block.bytes.size() < range.size()) {
      block.error =
          str::format("the array is cut off: {} announced, {} found", counted(total_, "value"),
                      (input_.offset() - start_) / header.width);
    } else if (done_ == total_ && !input_.peek(1).empty()) {
      block.error = "bytes are left over after the array";
    }
    block.last = done_ == total_ || !block.error.empty();
    if (const auto& error = input_.error(); block.last && error) block.error = error->cause;
  }

  // Reads the bytes that `cut` skipped. Throws Error. Thread-safe.
  void read(ByteRange range, Bytes& out) const { input_.read_exactly_at(range, out); }

  [[nodiscard]] Location location_of(std::uint64_t index) const {
    return Location::byte(start_ + stored_index(index) * header.width);
  }
  [[nodiscard]] Location end() const { return Location::byte(input_.offset()); }

  const NpyHeader header;
  const std::unique_ptr<Framer> framer;

 private:
  // Returns how many values the next block holds: enough whole rows to pass the offset `end`, or
  // the next part of a long row.
  [[nodiscard]] std::uint64_t values_up_to(std::uint64_t end, bool whole_rows) const {
    const std::uint64_t columns = std::max<std::uint64_t>(header.columns, 1);
    if (!whole_rows) return std::min({block_values_, columns - done_ % columns, total_ - done_});
    const std::uint64_t wanted = (end - input_.offset()) / header.width;
    return std::min((wanted / columns + 1) * columns, total_ - done_);
  }

  [[nodiscard]] std::uint64_t stored_index(std::uint64_t index) const {
    if (!header.by_columns) return index;
    return index % header.columns * header.rows + index / header.columns;
  }

  // Appends the next values of a column-major array in row-major order. Loads the whole array
  // first, since no row is complete until the last column has been read.
  void gather(Bytes& out, std::uint64_t values) {
    if (done_ == 0) input_.read_all(all_, total_ * header.width);
    if (all_.size() < total_ * header.width) return;
    for (std::uint64_t index = done_; index < done_ + values; ++index) {
      append(out, view(all_).substr(stored_index(index) * header.width, header.width));
    }
  }

  Input& input_;
  std::uint64_t start_;
  std::uint64_t block_values_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  Bytes all_;
};

class NpyDecoder final : public Decoder {
 public:
  explicit NpyDecoder(NpyReading& reader) : reader_(reader), header_(reader.header) {}

  bool cut(std::uint64_t end) override {
    reader_.cut(block_, end);
    if (!block_.error.empty()) error_location_ = reader_.end();
    return !block_.last;
  }

  void decode(Batch& /*batch*/) override {
    if (block_.unread) read(*block_.unread);
    if (header_.width == 1) decode_as<std::uint8_t>();
    if (header_.width == 2) decode_as<std::uint16_t>();
    if (header_.width == 4) decode_as<std::uint32_t>();
    if (header_.width == 8) decode_as<std::uint64_t>();
  }

  void frame(Batch& batch) override {
    NumberBlock block{numbers_};
    const auto size = static_cast<std::uint32_t>(size_of(numbers_));
    if (block_.whole_rows) {
      block.line_length = static_cast<std::uint32_t>(header_.columns);
    } else if (size > 0 && (block_.first + size) % header_.columns == 0) {
      block.line_ends = {&size, 1};
    }
    reader_.framer->frame(block, batch, *this);
    if (!block_.error.empty() && !batch.failed()) batch.add_error({block_.error}, error_location_);
  }

  Location locate(Origin number) override { return reader_.location_of(block_.first + number); }

 private:
  void read(ByteRange range) {
    try {
      reader_.read(range, block_.bytes);
    } catch (const Error& error) {
      block_.bytes.clear();
      block_.error = error.what();
      error_location_ = Location::byte(range.begin);
    }
  }

  template <class T>
  void decode_as() {
    std::span<T> values(reinterpret_cast<T*>(block_.bytes.data()), block_.bytes.size() / sizeof(T));
    for (std::size_t i = 0; header_.big_endian && i < values.size(); ++i) {
      values[i] = static_cast<T>(__builtin_bswap64(values[i]) >> (64 - 8 * sizeof(T)));
    }
    if (header_.is_signed) values = before_negatives(values);
    numbers_ = std::span<const T>(values);
  }

  // Returns the values before the first negative one, and records an error if there is one.
  template <class T>
  std::span<T> before_negatives(std::span<T> values) {
    const auto is_negative = [](T value) { return static_cast<std::make_signed_t<T>>(value) < 0; };
    T any = 0;
    for (const T value : values) any |= value;
    if (!is_negative(any)) return values;
    const auto index = static_cast<Origin>(std::find_if(values.begin(), values.end(), is_negative) -
                                           values.begin());
    block_.error = str::format("the value {} is negative",
                               std::int64_t{static_cast<std::make_signed_t<T>>(values[index])});
    error_location_ = locate(index);
    return values.first(index);
  }

  NpyReading& reader_;
  const NpyHeader& header_;
  RowBlock block_;
  Numbers numbers_;
  Location error_location_;
};

struct NpyDialect final : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const override {
    return std::make_unique<SharingReader<NpyReading, NpyDecoder>>(input, options);
  }
};

}  // namespace

// A truncated magic number also matches, so that the error reports a damaged .npy file.
std::unique_ptr<Dialect> sniff_npy(const Probe& probe) {
  if (probe.wanted != Evidence::magic) return nullptr;
  const bool magic = probe.head.starts_with(kNpyMagic.substr(0, 1)) &&
                     kNpyMagic.starts_with(probe.head.first(kNpyMagic.size()));
  return magic || probe.forced() ? std::make_unique<NpyDialect>() : nullptr;
}

}  // namespace nimsum
