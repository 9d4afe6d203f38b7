// Reads a file through mmap, without copying it out of the page cache.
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

// Memory-mapped bytes of a file, valid while this object exists. They have no padding, and another
// process may change them at any moment. Code that reads them must not assume that a byte has the
// same value twice, and its results can be trusted only after `Input::check` has passed.
struct Mapped {
  std::string_view bytes;
  std::shared_ptr<const Mapping> mapping;

  [[nodiscard]] bool empty() const { return bytes.empty(); }
  // Whether a page could not be read, in which case the mapping was replaced with zeros.
  [[nodiscard]] bool lost_pages() const;
};

// The bytes of a block: mapped from the file where possible, and otherwise a copy.
struct BlockBytes {
  Mapped mapped;
  Bytes copy;

  [[nodiscard]] std::string_view text() const { return mapped.empty() ? view(copy) : mapped.bytes; }

  // Switches to a copy, for code that needs padding or bytes that cannot change. The caller must
  // still pass `mapped` to `Input::check`.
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

  // Returns an empty result unless all the bytes can be mapped. Thread-safe.
  Mapped map(std::uint64_t offset, std::size_t size);

 private:
  // Returns the mapping at `offset`. If there is none, registers and returns `fresh`, which may be
  // null.
  std::shared_ptr<const Mapping> find_or_add(std::uint64_t offset,
                                             const std::shared_ptr<const Mapping>& fresh);

  int descriptor_;
  std::uint64_t size_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::weak_ptr<const Mapping>> in_use_;  // by offset
  std::shared_ptr<const Mapping> latest_;  // keeps the furthest mapping alive between blocks
  // Set once a mapping fails, as when the file system refuses or memory is short. Stops retries.
  std::atomic<bool> failed_ = false;
};

}  // namespace nimsum
