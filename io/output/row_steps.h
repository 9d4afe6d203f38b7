// A row of output, compiled into steps: literal text, numbers and cells of any other text. Values
// come in columns, for a tile of rows at a time.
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

// So many rows, with their digits, stay in the first-level cache.
inline constexpr std::size_t kTileRows = 128;

// Rows may be of eight kinds, such as won and lost, each with a bit of its own. A step is part of
// the rows whose bits it has.
using RowKinds = std::uint8_t;
inline constexpr RowKinds kAllRows = 0xFF;

using NumberColumn = std::array<Pile, kTileRows>;

// Text for some rows of a tile.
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
  Bytes suffix;  // the literal text behind each cell, which its RowFormat fills in
};

struct LiteralStep {
  std::array<std::string, 8> texts;  // for each kind of row
};

struct NumberStep {
  const NumberColumn* column;
  Bytes suffix;  // the literal text behind it, which is copied along with the digits
};

struct CellStep {
  CellColumn* column;
};

struct RowStep {
  RowKinds kinds;
  std::variant<LiteralStep, NumberStep, CellStep> source;
  Bytes scratch;  // the kernel's copy of the literal text, with room for any digits
};

// Appends a row for each of `kinds`, and the size of `out` after each to `ends`, unless that is
// null. The first step is literal. Gives false, having done nothing, for Simd::scalar.
bool write_rows_in_bulk(Simd simd, std::span<RowStep> steps, std::span<const RowKinds> kinds,
                        Bytes& out, std::size_t* ends);

}  // namespace nimsum
