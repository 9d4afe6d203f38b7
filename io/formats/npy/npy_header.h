#pragma once

#include <cstdint>

#include "io/stream/input.h"

namespace nimsum {

inline constexpr std::string_view kNpyMagic = "\x93NUMPY";

// What a NumPy file says of its array. A 1-D array is one row.
struct NpyHeader {
  std::size_t width = 0;
  bool is_signed = false;
  bool big_endian = false;
  bool by_columns = false;  // Fortran order
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
};

// Consumes the header. Throws BadData unless it is that of an array of integers.
NpyHeader read_npy_header(Input& input);

}  // namespace nimsum
