#include "io/error.h"

#include <cerrno>
#include <system_error>

#include "core/compose.h"

namespace nimsum {

std::string Place::spelled() const {
  return line == 0 ? compose("{}", column) : compose("{}:{}", line, column);
}

Error system_failure(std::string_view what) {
  const int code = errno;
  Error error(compose("{}: {}", what, std::generic_category().message(code)));
  return error;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown = "'";
  for (const char c : text.substr(0, kLongest)) {
    if (c >= ' ' && c <= '~') {
      shown += c;
    } else {
      shown += compose("\\x{:02x}", static_cast<unsigned char>(c));
    }
  }
  return shown + (text.size() > kLongest ? "...'" : "'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return compose("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace nimsum
