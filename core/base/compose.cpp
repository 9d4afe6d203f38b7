#define FMT_HEADER_ONLY
#include "core/base/compose.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nimsum {

std::string compose_from(fmt::string_view format, fmt::format_args values) {
  return fmt::vformat(format, values);
}

std::string listed(std::span<const std::string_view> words) {
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace nimsum
