// A buffer of bytes, padded for kernels.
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

// For room that has been made.
inline char* write_text(char* out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

// For a short text that is followed by padding. Copying whole steps spares a call, and most
// branches on its length.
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

// As `==`, which a compiler may leave as two calls.
template <std::size_t kSize>  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
bool is_word(std::string_view text, const char (&word)[kSize]) {
  return text.size() == kSize - 1 && std::memcmp(text.data(), word, kSize - 1) == 0;
}

// For short texts, where a call of memcmp costs more than the work. Both are padded.
inline bool same_bytes(const char* a, const char* b, std::size_t size) {
  for (; size >= 8; a += 8, b += 8, size -= 8) {
    if (load<std::uint64_t>(a) != load<std::uint64_t>(b)) return false;
  }
  const std::uint64_t wanted = (std::uint64_t{1} << (8 * size)) - 1;
  return ((load<std::uint64_t>(a) ^ load<std::uint64_t>(b)) & wanted) == 0;
}

}  // namespace nimsum
