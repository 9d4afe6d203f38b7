// SIMD scans of JSON. Every text must be followed by kPadding readable bytes.
#pragma once

#include <string_view>

#include "core/base/simd.h"
#include "io/base/value.h"
#include "io/scan/plain_numbers.h"

namespace nimsum {

// One step of a pattern (see JsonPatterns): some fixed text, and the kind of value that follows it.
struct PatternStep {
  enum class Then : std::uint8_t { scalar, plain_list, end };

  std::uint32_t text = 0;  // an offset into the patterns' text
  std::uint32_t length = 0;
  std::uint32_t next = 0;         // the step after the value; for Then::end, the pattern's index
  std::uint32_t alternative = 0;  // the step to try if this one does not match, or 0
  Then then = Then::end;
  ListStyle style{};  // the style of the last list that this step matched
};

// The scan functions for one SIMD level. With Simd::scalar they are null.
struct JsonScans {
  explicit JsonScans(Simd simd);

  // Matches the record against the steps, starting at the first, and writes a node to `values` for
  // each value. Returns the final step, or null if the record is invalid or matches no pattern.
  const PatternStep* (*match)(PatternStep* steps, const char* text, std::string_view record,
                              ValueNode* values);

  // Returns the length of the array or object at the start of the text. Returns 0 whenever
  // `json_brackets_end` would find it unfinished, too deep or broken.
  std::size_t (*brackets)(std::string_view text);
};

}  // namespace nimsum
