#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>

namespace nimsum {

std::string compose_from(fmt::string_view format, fmt::format_args values);

// fmt::format, with fmt's code compiled in one place. Its shared library would slow every start,
// and its headers every build.
template <class... Values>
std::string compose(fmt::format_string<const Values&...> format, const Values&... values) {
#if FMT_VERSION >= 100000  // The conversion is deprecated, and fmt 9 has no get().
  return compose_from(format.get(), fmt::make_format_args(values...));
#else
  return compose_from(format, fmt::make_format_args(values...));
#endif
}

// With commas between.
std::string listed(std::span<const std::string_view> words);

}  // namespace nimsum
