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
  // Returns whether the caller will look inside the top-level member with this key. The key
  // includes its quotes and escapes. To save memory in a large record, the other members are
  // validated but appear empty.
  using KeyFilter = std::function<bool(std::string_view key)>;

  // `simd` selects the kernel that recognizes plain lists (arrays of bare whole numbers). With
  // Simd::scalar, every list is parsed as an ordinary array.
  explicit JsonParser(Simd simd = Simd::scalar, KeyFilter wanted = nullptr);
  JsonParser(const JsonParser&) = delete;
  JsonParser& operator=(const JsonParser&) = delete;
  ~JsonParser();

  // The text must be trimmed and followed by kPadding readable bytes. The result is valid until the
  // next call. Throws BadRecord.
  Value parse(std::string_view text);

 private:
  class Walk;

  void check_brackets(std::string_view text);

  Simd simd_;
  KeyFilter wanted_;
  std::unique_ptr<Walk> walk_;
};

}  // namespace nimsum
