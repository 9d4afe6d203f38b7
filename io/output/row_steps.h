// The compiled form of an output row: a sequence of steps, each of which writes literal text, a
// number, or a cell of preformatted text. Values are supplied in columns, for one tile of rows at a
// time.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <variant>

#include "core/base/simd.h"
#include "core/model/types.h"
#include "io/base/bytes.h"

namespace nimsum {

// The number of rows in a tile. It is small enough that a tile's values and digits stay in the
// first-level cache.
inline constexpr std::size_t kTileRows = 128;

// A bit set of up to eight kinds of row, such as won and lost. Each row has one bit set, and a step
// applies to the rows whose bit is in the step's set.
using RowKinds = std::uint8_t;
inline constexpr RowKinds kAllRows = 0xFF;

using NumberColumn = std::array<Pile, kTileRows>;

// Preformatted text for one column of a tile. Rows that do not use the column need no text.
struct CellColumn {
  struct Range {
    std::size_t start = 0;
    std::size_t size = 0;
  };

  // Calls `write(text)` to append the cell of one row.
  template <class Write>
  void set(std::size_t row, const Write& write) {
    const std::size_t start = text.size();
    write(text);
    if (!suffix.empty()) append_padded<16>(text, view(suffix));
    ranges[row] = {start, text.size() - start};
  }

  Bytes text;
  std::array<Range, kTileRows> ranges;
  Bytes suffix;  // literal text to append to each cell; set by RowFormat
};

struct LiteralStep {
  std::array<std::string, 8> texts;  // one for each kind of row
};

struct NumberStep {
  const NumberColumn* column;
  Bytes suffix;  // the literal text after the number, which is copied together with the digits
};

struct CellStep {
  CellColumn* column;
};

struct RowStep {
  RowKinds kinds;
  std::variant<LiteralStep, NumberStep, CellStep> source;
  Bytes scratch;  // the kernel's copy of the literal text, with space for the digits of a number
};

// Appends one row for each element of `kinds`, using a vector kernel. If `ends` is not null, it
// receives the size of `out` after each row. The first step must be a LiteralStep. With
// Simd::scalar, does nothing and returns false.
bool write_rows_in_bulk(Simd simd, std::span<RowStep> steps, std::span<const RowKinds> kinds,
                        Bytes& out, std::size_t* ends);

}  // namespace nimsum
