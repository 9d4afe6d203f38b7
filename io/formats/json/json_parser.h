#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "core/base/simd.h"
#include "io/base/value.h"

namespace nimsum {

// Parses one array or object at a time with simdjson, and validates all of it.
class JsonParser {
 public:
  // Whether anything is read inside the record's member with this key, which is spelled as in JSON.
  // In a large record the others are checked, but seem empty: a node for each value takes much
  // room.
  using KeyFilter = std::function<bool(std::string_view key)>;

  // The kernel set finds plain lists; under Simd::scalar every list is an ordinary array.
  explicit JsonParser(Simd simd = Simd::scalar, KeyFilter wanted = nullptr);
  JsonParser(const JsonParser&) = delete;
  JsonParser& operator=(const JsonParser&) = delete;
  ~JsonParser();

  // Throws BadRecord. The text is trimmed and followed by kPadding readable bytes. The value lasts
  // until the next call.
  Value parse(std::string_view text);

 private:
  class Walk;

  void check_brackets(std::string_view text);

  Simd simd_;
  KeyFilter wanted_;
  std::unique_ptr<Walk> walk_;
};

}  // namespace nimsum
