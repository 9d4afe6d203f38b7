// This folder is the command-line layer's interface to the operating system. Commands open their
// inputs and outputs through Files, and write messages and progress through Console (console.h).
// paths.h expands {stem} and keeps outputs from overwriting inputs, cores.h counts the usable
// cores, and child.h runs the program that `stress` tests.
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

// Opens the paths that a command uses. A path is either a real file or a buffer in memory. The
// buffers let one command run other commands, any number of times, without touching the disk.
class Files {
 public:
  // Maps the path to a buffer in memory, and returns the buffer. Commands then read or overwrite it
  // like a file. Must not be called while a command runs.
  std::string& in_memory(const std::string& path) { return buffers_[path]; }

  // `open` and `create` throw Error, and are thread-safe.
  [[nodiscard]] std::unique_ptr<Source> open(const std::string& path) const;
  // Returns a sink for the output of this format's writers. The output is compressed if the path's
  // extension calls for it.
  [[nodiscard]] std::unique_ptr<Sink> create(const std::string& path, const Format& format);

  // The threads that read and write these files.
  ThreadPool& pool() { return pool_; }

  // Returns nullopt unless the path is a regular file or a buffer in memory.
  [[nodiscard]] std::optional<std::uint64_t> size_of(const std::string& path) const;

  // Returns whether the path certainly does not exist. Other failures, as of permission, return
  // false.
  [[nodiscard]] bool is_missing(const std::string& path) const;

 private:
  std::map<std::string, std::string> buffers_;
  ThreadPool pool_;
};

}  // namespace nimsum
