// Finding where JSON values end by their quotes and brackets alone, to cut records out of a file
// for simdjson. Nothing here validates.
#pragma once

#include <cstddef>
#include <string_view>

namespace nimsum {

inline constexpr std::size_t kDeepestJson = 64;
inline constexpr std::size_t kUnfinished = std::string_view::npos;

// The offset of the first byte from `at` on that is no white space, or the text's size.
std::size_t skip_space(std::string_view text, std::size_t at);

// The end of the string that opens at `begin`, or kUnfinished. A line break ends it too.
std::size_t json_string_end(std::string_view text, std::size_t begin);

struct JsonExtent {
  std::size_t end = kUnfinished;
  std::size_t depth = 0;  // of the brackets that are open where the scan stopped

  [[nodiscard]] bool too_deep() const { return depth > kDeepestJson; }
};

// Where the value at `begin` ends. The scan also stops where it has become too deep.
JsonExtent json_value_end(std::string_view text, std::size_t begin);

// The same for a value that began earlier, and has `depth` brackets open at `at`.
JsonExtent json_brackets_end(std::string_view text, std::size_t at, std::size_t depth);

}  // namespace nimsum
