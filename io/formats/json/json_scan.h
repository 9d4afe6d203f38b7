// Vector scans of JSON. Each text is followed by kPadding readable bytes.
#pragma once

#include <string_view>

#include "core/base/simd.h"
#include "io/base/value.h"
#include "io/scan/plain_numbers.h"

namespace nimsum {

// A stretch of fixed text in a pattern, and what comes behind it.
struct PatternStep {
  enum class Then : std::uint8_t { scalar, plain_list, end };

  std::uint32_t text = 0;  // an offset into the patterns' text
  std::uint32_t length = 0;
  std::uint32_t next = 0;         // the step behind the value; at the end, the pattern's number
  std::uint32_t alternative = 0;  // the step to try in place of this one, or 0
  Then then = Then::end;
  ListStyle style{};  // of the last list that came behind it
};

// All are null for Simd::scalar.
struct JsonScans {
  explicit JsonScans(Simd simd);

  // Follows the steps from the first on, and writes a node for each value between them. Gives the
  // step that ended the record, or null if the record is not good JSON of any of these patterns.
  const PatternStep* (*match)(PatternStep* steps, const char* text, std::string_view record,
                              ValueNode* values);

  // The length of the array or object that the text begins with. It is 0 wherever
  // `json_brackets_end` would find the text unfinished, too deep or broken.
  std::size_t (*brackets)(std::string_view text);
};

}  // namespace nimsum
