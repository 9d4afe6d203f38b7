#pragma once

#include <string_view>

#include "io/base/bytes.h"
#include "io/stream/mapping.h"

namespace nimsum {

// The bytes of a block: the file's own where it can be mapped, and else a copy.
struct BlockBytes {
  Mapped mapped;
  Bytes copy;

  [[nodiscard]] std::string_view text() const { return mapped.empty() ? view(copy) : mapped.bytes; }

  // For code that needs padding, or bytes that stay as they are. The mapping is still to be
  // checked.
  void make_copy() {
    if (mapped.empty()) return;
    copy.clear();
    append(copy, mapped.bytes);
    mapped.bytes = {};
  }

  void clear() {
    mapped = {};
    copy.resize(0);
  }
};

}  // namespace nimsum
