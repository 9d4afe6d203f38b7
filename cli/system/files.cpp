#include "cli/system/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "io/stream/compression.h"

namespace nimsum {

std::unique_ptr<Source> Files::open(const std::string& path) const {
  const auto buffer = buffers_.find(path);
  return buffer != buffers_.end() ? from_memory(buffer->second) : open_file(path);
}

std::unique_ptr<Sink> Files::create(const std::string& path, const Format& format) {
  const auto buffer = buffers_.find(path);
  if (buffer != buffers_.end()) buffer->second.clear();
  std::unique_ptr<Sink> sink = compressed_for(
      path, buffer != buffers_.end() ? to_memory(buffer->second) : open_sink(path), pool_);
  if (format.convert == nullptr) return sink;
  return format.convert(std::move(sink), path == "-" ? "standard output" : path, pool_);
}

std::optional<std::uint64_t> Files::size_of(const std::string& path) const {
  if (const auto buffer = buffers_.find(path); buffer != buffers_.end())
    return buffer->second.size();
  struct stat status {};
  const int result = path == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(path.c_str(), &status);
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

bool Files::is_missing(const std::string& path) const {
  return path != "-" && !buffers_.contains(path) && ::access(path.c_str(), F_OK) != 0 &&
         errno == ENOENT;
}

}  // namespace nimsum
