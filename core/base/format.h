#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>

namespace nimsum {

namespace str {

std::string vformat(fmt::string_view pattern, fmt::format_args values);

// Like fmt::format, but fmt's implementation is compiled only in format.cpp. Linking fmt's shared
// library would slow startup, and including its full headers everywhere would slow the build.
template <class... Values>
std::string format(fmt::format_string<const Values&...> pattern, const Values&... values) {
#if FMT_VERSION >= 100000  // fmt 10 deprecates the implicit conversion; fmt 9 has no get().
  return str::vformat(pattern.get(), fmt::make_format_args(values...));
#else
  return str::vformat(pattern, fmt::make_format_args(values...));
#endif
}

}  // namespace str

// Joins the words with commas, as in "a, b, c".
std::string listed(std::span<const std::string_view> words);

}  // namespace nimsum
