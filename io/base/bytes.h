// A buffer of bytes, padded for kernels.
#pragma once

#include <bit>
#include <cstring>
#include <string_view>

#include "core/base/buffer.h"

namespace nimsum {

static_assert(std::endian::native == std::endian::little);

using Bytes = Buffer<char>;

inline std::string_view view(const Bytes& bytes) { return {bytes.data(), bytes.size()}; }

inline void put(Bytes& out, char c) { out.push_back(c); }

inline void put(Bytes& out, std::string_view text) {
  if (text.empty()) return;
  char* end = out.room(text.size());
  std::memcpy(end, text.data(), text.size());
  out.extend_to(end + text.size());
}

template <class T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

}  // namespace nimsum
