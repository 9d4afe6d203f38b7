// Reading a file where it lies in the page cache, with no copy.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

class Mapping;

// Bytes of a file, which last as long as this does. They have no padding, and another program may
// change them at any moment. So only code that trusts no byte twice may look at them, and what it
// finds counts only once `Input::check` has passed.
struct Mapped {
  std::string_view bytes;
  std::shared_ptr<const Mapping> mapping;

  [[nodiscard]] bool empty() const { return bytes.empty(); }
  // Whether a page could not be read. Zeros then stand in for it.
  [[nodiscard]] bool lost_pages() const;
};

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
    copy.clear();
  }
};

// Maps a few MiB of a file at a time, so that memory does not grow with the file.
class FileMapper {
 public:
  FileMapper(int descriptor, std::uint64_t size) : descriptor_(descriptor), size_(size) {}

  // Empty unless all the bytes can be mapped. Thread-safe.
  Mapped map(std::uint64_t offset, std::size_t size);

 private:
  // The mapping at this offset. If there is none, `fresh` becomes it, and may be null.
  std::shared_ptr<const Mapping> find_or_add(std::uint64_t offset,
                                             const std::shared_ptr<const Mapping>& fresh);

  int descriptor_;
  std::uint64_t size_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::weak_ptr<const Mapping>> in_use_;  // by offset
  std::shared_ptr<const Mapping> latest_;  // kept between one block and the next
  std::atomic<bool> refused_ = false;      // by the file system, or for want of memory
};

}  // namespace nimsum
