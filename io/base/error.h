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

// Malformed or corrupt input, with the location of the problem if it is known.
class BadData : public Error {
 public:
  explicit BadData(const std::string& cause, std::optional<Location> where = std::nullopt)
      : Error(cause), location(where) {}

  std::optional<Location> location;
};

// An error confined to one record. The records around it may be valid.
class BadRecord : public Error {
 public:
  explicit BadRecord(const std::string& cause, const char* where = nullptr)
      : Error(cause), at(where) {}

  const char* at;  // points to the error within the record's text, or is null
};

// Returns an Error with the message "<what>: <description of errno>".
Error system_failure(std::string_view what);

// Formats input text for a message: quoted, truncated, and with unprintable bytes escaped.
std::string quote(std::string_view text);

// Formats a count with its noun: "1 game", "2 games".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace nimsum
