// Reads NumPy arrays. Each row is framed like a line of text, at the array's own width.

#include <algorithm>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/npy/npy_format.h"
#include "io/formats/npy/npy_header.h"
#include "io/formats/numbers/framer.h"

namespace nimsum {
namespace {

// Whole rows, or a piece of one that is longer than a block.
struct RowBlock {
  Bytes bytes;
  std::uint64_t first = 0;  // the index of its first value, counted along the rows
  bool whole_rows = false;
  bool last = false;
  std::string error;
};

class NpyReading {
 public:
  NpyReading(Input& input, const ReadOptions& options)
      : header(read_npy_header(input)),
        framer(make_framer({options, Layout::lines, false})),
        input_(input),
        start_(input_.offset()),
        block_values_(std::max<std::size_t>(options.pace.block_size / header.width, 1)),
        total_(header.rows * header.columns) {}

  void cut(RowBlock& block) {
    block.first = done_;
    block.whole_rows = header.columns <= block_values_;
    const std::uint64_t columns = std::max<std::uint64_t>(header.columns, 1);
    const std::uint64_t values =
        block.whole_rows ? std::min(block_values_ / columns * columns, total_ - done_)
                         : std::min({block_values_, columns - done_ % columns, total_ - done_});
    block.bytes.resize(0);
    if (header.by_columns) {
      gather(block.bytes, values);
    } else {
      input_.read_all(block.bytes, values * header.width);
    }
    done_ += values;
    if (block.bytes.size() < values * header.width) {
      block.error =
          str::format("the array is cut off: {} announced, {} found", counted(total_, "value"),
                      (input_.offset() - start_) / header.width);
    } else if (done_ == total_ && !input_.peek(1).empty()) {
      block.error = "bytes are left over after the array";
    }
    block.last = done_ == total_ || !block.error.empty();
    if (const auto& error = input_.error(); block.last && error) block.error = error->cause;
  }

  [[nodiscard]] Place place_of(std::uint64_t index) const {
    return Place::byte(start_ + stored_index(index) * header.width);
  }
  [[nodiscard]] Place end() const { return Place::byte(input_.offset()); }

  const NpyHeader header;
  const std::unique_ptr<Framer> framer;

 private:
  [[nodiscard]] std::uint64_t stored_index(std::uint64_t index) const {
    if (!header.by_columns) return index;
    return index % header.columns * header.rows + index / header.columns;
  }

  // No row of an array stored by columns is complete before its last column.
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

  bool cut() override {
    reader_.cut(block_);
    if (!block_.error.empty()) error_place_ = reader_.end();
    return !block_.last;
  }

  void decode(Batch& /*batch*/) override {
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
    if (!block_.error.empty() && !batch.failed()) batch.add_error({block_.error}, error_place_);
  }

  Place locate(Origin number) override { return reader_.place_of(block_.first + number); }

 private:
  template <class T>
  void decode_as() {
    std::span<T> values(reinterpret_cast<T*>(block_.bytes.data()), block_.bytes.size() / sizeof(T));
    for (std::size_t i = 0; header_.big_endian && i < values.size(); ++i) {
      values[i] = static_cast<T>(__builtin_bswap64(values[i]) >> (64 - 8 * sizeof(T)));
    }
    if (header_.is_signed) values = before_negatives(values);
    numbers_ = std::span<const T>(values);
  }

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
    error_place_ = locate(index);
    return values.first(index);
  }

  NpyReading& reader_;
  const NpyHeader& header_;
  RowBlock block_;
  Numbers numbers_;
  Place error_place_;
};

struct NpyDialect final : Dialect {
  std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const override {
    return std::make_unique<SharingReader<NpyReading, NpyDecoder>>(input, options);
  }
};

}  // namespace

// A magic number that is cut short still counts, so that the damage is named.
std::unique_ptr<Dialect> sniff_npy(const Probe& probe) {
  if (probe.wanted != Evidence::magic) return nullptr;
  const bool magic = probe.head.starts_with(kNpyMagic.substr(0, 1)) &&
                     kNpyMagic.starts_with(probe.head.first(kNpyMagic.size()));
  return magic || probe.forced() ? std::make_unique<NpyDialect>() : nullptr;
}

}  // namespace nimsum
