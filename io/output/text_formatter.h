#pragma once

#include <string>

#include "io/output/result_formatter.h"
#include "io/output/style.h"

namespace nimsum {

MoveSyntax move_syntax_of(const Style& style);

// Formats results as text, using the templates of a Style.
class TextFormatter : public ResultFormatter {
 public:
  enum class Ending : std::uint8_t { none, line };

  TextFormatter(const Style& style, std::string file, Ending ending, Simd simd = Simd::scalar);
};

}  // namespace nimsum
