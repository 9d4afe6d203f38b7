#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "io/base/thread_pool.h"
#include "io/formats/common/format.h"
#include "io/stream/sink.h"
#include "io/stream/source.h"

namespace nimsum {

// What the paths of a command lead to: the system's files, or bytes that are held in memory. Those
// let one command run others, any number of times, without touching the disk.
class Files {
 public:
  // From now on the path stands for these bytes, which a command may read or replace. Not to be
  // called while a command runs.
  std::string& in_memory(const std::string& path) { return held_[path]; }

  // These two throw Error, and are thread-safe.
  [[nodiscard]] std::unique_ptr<Source> open(const std::string& path) const;
  // For what the writers of that format write. It is compressed if the path's ending says so.
  [[nodiscard]] std::unique_ptr<Sink> create(const std::string& path, const Format& format);

  // The threads that read and write these files.
  ThreadPool& pool() { return pool_; }

  // Nothing for a pipe or a device.
  [[nodiscard]] std::optional<std::uint64_t> size_of(const std::string& path) const;

  // Whether there is surely nothing at the path.
  [[nodiscard]] bool lacks(const std::string& path) const;

 private:
  std::map<std::string, std::string> held_;
  ThreadPool pool_;
};

}  // namespace nimsum
