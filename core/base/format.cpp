#define FMT_HEADER_ONLY
#include "core/base/format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nimsum {

std::string str::vformat(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

std::string listed(std::span<const std::string_view> words) {
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace nimsum
