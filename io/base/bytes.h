// io/base holds the utilities that the rest of io builds on. This header defines `Bytes`, the byte
// buffer used throughout. It has padding (kPadding accessible bytes on each side), so SIMD kernels
// can load whole vectors at its ends. Text is handled by ascii.h, unicode.h, lines.h, escape.h and
// regex.h; numbers by number.h (parsing) and digits.h (formatting); and the values of records by
// value.h and json_text.h. Diagnostics use error.h, location.h and hints.h. thread_pool.h has the
// worker threads.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/base/buffer.h"

namespace nimsum {

static_assert(std::endian::native == std::endian::little);

using Bytes = Buffer<char>;

inline std::string_view view(const Bytes& bytes) { return {bytes.data(), bytes.size()}; }

[[gnu::always_inline]] inline void append(Bytes& out, char c) { out.push_back(c); }

inline void append(Bytes& out, std::string_view text) {
  if (text.empty()) return;
  char* end = out.room(text.size());
  std::memcpy(end, text.data(), text.size());
  out.extend_to(end + text.size());
}

// Copies the text to `out`, which must have enough capacity. Returns the end of the copy.
inline char* write_text(char* out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

// Appends a short text, which must be followed by padding. Copying kStep bytes at a time avoids a
// call to memcpy and most branches on the length.
template <std::size_t kStep>
[[gnu::always_inline]] inline void append_padded(Bytes& out, std::string_view text) {
  static_assert(kStep <= kPadding);
  char* end = out.room(text.size());
  std::size_t done = 0;
  do {
    std::memcpy(end + done, text.data() + done, kStep);
  } while ((done += kStep) < text.size());
  out.extend_to(end + text.size());
}

template <class T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

// Equivalent to `text == word`, which a compiler may leave as two function calls.
template <std::size_t kSize>  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
bool is_word(std::string_view text, const char (&word)[kSize]) {
  return text.size() == kSize - 1 && std::memcmp(text.data(), word, kSize - 1) == 0;
}

// Compares short byte ranges, for which calling memcmp would cost more than the comparison. Both
// ranges must be followed by padding.
inline bool same_bytes(const char* a, const char* b, std::size_t size) {
  for (; size >= 8; a += 8, b += 8, size -= 8) {
    if (load<std::uint64_t>(a) != load<std::uint64_t>(b)) return false;
  }
  const std::uint64_t wanted = (std::uint64_t{1} << (8 * size)) - 1;
  return ((load<std::uint64_t>(a) ^ load<std::uint64_t>(b)) & wanted) == 0;
}

}  // namespace nimsum
