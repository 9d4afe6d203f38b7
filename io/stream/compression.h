// Compression and decompression of gzip and zstd.
#pragma once

#include <memory>
#include <string_view>

#include "io/stream/chunked_sink.h"
#include "io/stream/input.h"

namespace nimsum {

std::unique_ptr<Source> make_gzip_source(Input input);
std::unique_ptr<Source> make_zstd_source(Input input);
std::unique_ptr<StreamEncoder> make_gzip_encoder(std::unique_ptr<Sink> out);
std::unique_ptr<StreamEncoder> make_zstd_encoder(std::unique_ptr<Sink> out);

// The path without a final .gz or .zst.
std::string_view without_compression(std::string_view path);
// If the path ends in .gz or .zst, wraps `sink` in a compressor that runs on the pool's threads.
// Otherwise returns `sink` itself.
std::unique_ptr<Sink> compressed_for(std::string_view path, std::unique_ptr<Sink> sink,
                                     ThreadPool& pool);

}  // namespace nimsum
