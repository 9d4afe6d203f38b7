#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "io/base/location.h"

namespace nimsum {

// Bad usage or failed I/O. The message is one line.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Bytes that do not mean what they should.
class BadData : public Error {
 public:
  explicit BadData(const std::string& cause, std::optional<Location> where = std::nullopt)
      : Error(cause), place(where) {}

  std::optional<Location> place;
};

// One record is bad, and those around it may be fine.
class BadRecord : public Error {
 public:
  explicit BadRecord(const std::string& cause, const char* where = nullptr)
      : Error(cause), at(where) {}

  const char* at;  // into the record, if the fault has a place of its own
};

// `what`, then the system's words for errno.
Error system_failure(std::string_view what);

// Input as it may stand in a message: in quotes, cut short, and with odd bytes escaped.
std::string quote(std::string_view text);

// "1 game", "2 games".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace nimsum
