#include "io/base/error.h"

#include <cerrno>
#include <system_error>

#include "core/base/format.h"
#include "io/base/unicode.h"

namespace nimsum {

Error system_failure(std::string_view what) {
  const int code = errno;
  Error error(str::format("{}: {}", what, std::generic_category().message(code)));
  return error;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown = "'";
  while (!text.empty() && shown.size() <= kLongest) {
    const auto [code, length] = first_char(text);
    const bool invisible = (code >= 0x2000 && code <= 0x200F) || code == 0x2028 || code == 0x2029 ||
                           ascii_form(code) == ' ';
    const bool printable = length == 1 ? code >= ' ' && code <= '~' : code > 0xA0 && !invisible;
    for (const char c : text.substr(0, length)) {
      shown +=
          printable ? std::string(1, c) : str::format("\\x{:02x}", static_cast<unsigned char>(c));
    }
    text.remove_prefix(length);
  }
  return shown + (text.empty() ? "'" : "...'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return str::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace nimsum
