// gzip and zstd, in both directions.
#pragma once

#include <memory>
#include <string_view>

#include "io/stream/input.h"
#include "io/stream/sink.h"

namespace nimsum {

inline constexpr std::size_t kPackedChunk = std::size_t{128} << 10;

class Packer {
 public:
  virtual ~Packer() = default;
  virtual void pack(std::string_view bytes, bool last, Sink& out) = 0;
};

std::unique_ptr<Source> make_gzip_source(Input input);
std::unique_ptr<Source> make_zstd_source(Input input);
std::unique_ptr<Packer> make_gzip_packer();
std::unique_ptr<Packer> make_zstd_packer();

// The path without a final .gz or .zst.
std::string_view without_compression(std::string_view path);
// Compresses what goes into `sink` if the path's ending says so.
std::unique_ptr<Sink> compressed_for(std::string_view path, std::unique_ptr<Sink> sink);

}  // namespace nimsum
