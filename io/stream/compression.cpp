#include "io/stream/compression.h"

#include "io/base/ascii.h"
#include "io/stream/chunked_sink.h"
#include "io/stream/decompress.h"
#include "io/stream/parquet.h"
#include "io/stream/source.h"

namespace nimsum {
namespace {

// A zstd file begins with a normal frame or with one of the 16 kinds of skippable frame.
bool is_zstd(Input& input) {
  for (char kind = 0x50; kind <= 0x5F; ++kind) {
    if (input.starts_with(std::string{kind, 0x2A, 0x4D, 0x18})) return true;
  }
  return input.starts_with("\x28\xB5\x2F\xFD");
}

}  // namespace

Input decompressed(Input input, std::string_view path) {
  const bool gzip = input.starts_with("\x1F\x8B");
  if (!gzip && !is_zstd(input)) return from_parquet(std::move(input), path);
  return from_parquet(Input((gzip ? make_gzip_source : make_zstd_source)(std::move(input))), path);
}

std::string_view without_compression(std::string_view path) {
  const std::string name = lowered(path);
  if (name.ends_with(".gz")) path.remove_suffix(3);
  if (name.ends_with(".zst")) path.remove_suffix(4);
  return path;
}

std::unique_ptr<Sink> compressed_for(std::string_view path, std::unique_ptr<Sink> sink,
                                     ThreadPool& pool) {
  const std::string ending = lowered(path.substr(without_compression(path).size()));
  if (ending.empty()) return sink;
  return make_chunked_sink(
      (ending == ".gz" ? make_gzip_encoder : make_zstd_encoder)(std::move(sink)), pool);
}

}  // namespace nimsum
