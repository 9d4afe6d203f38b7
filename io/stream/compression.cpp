#include "io/stream/compression.h"

#include "io/base/ascii.h"
#include "io/stream/parquet.h"
#include "io/stream/source.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

// Packs chunks of one size, so that the bytes do not depend on how they were handed in.
class PackingSink final : public Sink {
 public:
  PackingSink(std::unique_ptr<Packer> packer, std::unique_ptr<Sink> out)
      : packer_(std::move(packer)), out_(std::move(out)) {}

  void write(std::string_view bytes) override {
    while (!bytes.empty()) {
      const std::string_view piece = bytes.substr(0, kPackedChunk - chunk_.size());
      append(chunk_, piece);
      bytes.remove_prefix(piece.size());
      if (chunk_.size() < kPackedChunk) return;
      packer_->pack(view(chunk_), false, *out_);
      chunk_.clear();
    }
  }

  void finish() override {
    packer_->pack(view(chunk_), true, *out_);
    out_->finish();
  }

  [[nodiscard]] bool is_terminal() const override { return out_->is_terminal(); }

 private:
  std::unique_ptr<Packer> packer_;
  std::unique_ptr<Sink> out_;
  Bytes chunk_;
};

// A file may also begin with any of the 16 kinds of skippable frame.
bool is_zstd(Input& input) {
  for (char kind = 0x50; kind <= 0x5F; ++kind) {
    if (input.starts_with(std::string{kind, 0x2A, 0x4D, 0x18})) return true;
  }
  return input.starts_with("\x28\xB5\x2F\xFD");
}

}  // namespace

Input decompressed(Input input, bool aside, std::string_view path) {
  const bool gzip = input.starts_with("\x1F\x8B");
  if (!gzip && !is_zstd(input)) return from_parquet(std::move(input), path);
  std::unique_ptr<Source> source = (gzip ? make_gzip_source : make_zstd_source)(std::move(input));
  return from_parquet(Input(aside ? in_background(std::move(source)) : std::move(source)), path);
}

std::string_view without_compression(std::string_view path) {
  const std::string name = lowered(path);
  if (name.ends_with(".gz")) path.remove_suffix(3);
  if (name.ends_with(".zst")) path.remove_suffix(4);
  return path;
}

std::unique_ptr<Sink> compressed_for(std::string_view path, std::unique_ptr<Sink> sink) {
  const std::string ending = lowered(path.substr(without_compression(path).size()));
  if (ending.empty()) return sink;
  return std::make_unique<PackingSink>(ending == ".gz" ? make_gzip_packer() : make_zstd_packer(),
                                       std::move(sink));
}

}  // namespace nimsum
