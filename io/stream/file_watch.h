#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <string>

namespace nimsum {

// Notices that a regular file is cut short or rewritten while it is read. It may grow, as a log
// does, so long as it still begins and went on as it did.
class FileWatch {
 public:
  // The status is the descriptor's, before anything is read.
  FileWatch(int descriptor, const struct stat& status);

  [[nodiscard]] std::uint64_t first_size() const { return first_.st_size; }

  // Throws Error unless the bytes that were read, up to `end`, are still the file's. Thread-safe.
  void check(std::uint64_t end) const;

 private:
  [[nodiscard]] struct stat status() const;
  [[nodiscard]] std::string edges() const;

  int descriptor_;
  struct stat first_;
  std::string first_edges_;
};

}  // namespace nimsum
