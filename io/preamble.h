#pragma once

#include <string>

#include "io/reader.h"

namespace nimsum {

// The lines above the data of a text, JSON or CSV file, and which of the three it is.
struct Preamble {
  InputFormat format = InputFormat::text;
  std::size_t length = 0;
  std::size_t titles = 0;
  std::string first_title;  // quoted
};

// Leaves the input where it was. Throws BadData for titles with no data below them.
Preamble read_preamble(Input& input, const ReadOptions& options);

}  // namespace nimsum
