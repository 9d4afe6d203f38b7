#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>

namespace nimsum {

namespace str {

std::string vformat(fmt::string_view pattern, fmt::format_args values);

// fmt::format, with fmt's code compiled in one place. Its shared library would slow every start,
// and its headers every build.
template <class... Values>
std::string format(fmt::format_string<const Values&...> pattern, const Values&... values) {
#if FMT_VERSION >= 100000  // The conversion is deprecated, and fmt 9 has no get().
  return str::vformat(pattern.get(), fmt::make_format_args(values...));
#else
  return str::vformat(pattern, fmt::make_format_args(values...));
#endif
}

}  // namespace str

// With commas between.
std::string listed(std::span<const std::string_view> words);

}  // namespace nimsum
