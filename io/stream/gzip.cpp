#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <new>

#include "io/base/error.h"
#include "io/stream/compression.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;

void aim(z_stream& stream, std::string_view in, std::span<char> out) {
  constexpr std::size_t kMost = std::size_t{1} << 30;
  stream.next_in = reinterpret_cast<const Bytef*>(in.data());
  stream.avail_in = static_cast<uInt>(std::min(in.size(), kMost));
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(std::min(out.size(), kMost));
}

class GzipSource final : public Converter {
 public:
  explicit GzipSource(Input inner) : Converter(std::move(inner)) {
    if (inflateInit2(&stream_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  ~GzipSource() override { inflateEnd(&stream_); }

 private:
  Step convert(std::string_view in, std::span<char> out) override {
    // tar and tapes pad a file with zeros.
    if (!inside_member_ && in.starts_with('\0'))
      return {std::min(in.find_first_not_of('\0'), in.size()), 0, {}};
    aim(stream_, in, out);
    const uInt offered = stream_.avail_in;
    const uInt room = stream_.avail_out;
    const int status = inflate(&stream_, Z_NO_FLUSH);
    Step step{offered - stream_.avail_in, room - stream_.avail_out, {}};
    inside_member_ = status != Z_STREAM_END && (inside_member_ || step.used > 0);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status == Z_STREAM_END) {
      inflateReset(&stream_);  // a file may hold several members
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
      step.damage = std::string("damaged gzip data: ") +
                    (stream_.msg != nullptr ? stream_.msg : "bad header");
    }
    return step;
  }

  [[nodiscard]] std::string unfinished(std::string_view /*left*/) const override {
    return inside_member_ ? "the gzip data is cut off" : "";
  }

  z_stream stream_{};
  bool inside_member_ = false;
};

class GzipPacker final : public Packer {
 public:
  GzipPacker() {
    if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  ~GzipPacker() override { deflateEnd(&stream_); }

  void pack(std::string_view bytes, bool last, Sink& out) override {
    do {
      aim(stream_, bytes, packed_);
      deflate(&stream_, last ? Z_FINISH : Z_NO_FLUSH);
      bytes.remove_prefix(bytes.size() - stream_.avail_in);
      out.write({packed_.data(), packed_.size() - stream_.avail_out});
    } while (stream_.avail_out == 0);
  }

 private:
  z_stream stream_{};
  std::array<char, kPackedChunk> packed_{};
};

}  // namespace

Input gunzipped(Input input) { return Input(std::make_unique<GzipSource>(std::move(input))); }
std::unique_ptr<Packer> make_gzip_packer() { return std::make_unique<GzipPacker>(); }

}  // namespace nimsum
