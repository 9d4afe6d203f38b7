#define ZLIB_CONST
#include <zlib.h>
#ifdef NIMSUM_HAS_ISAL
#include <isa-l/igzip_lib.h>
#endif

#include <algorithm>
#include <array>
#include <new>

#include "io/stream/compression.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;

// Both libraries name these members alike. Neither writes to its input.
template <class Stream>
void aim(Stream& stream, std::string_view in, std::span<char> out) {
  constexpr std::size_t kMost = std::size_t{1} << 30;
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(in.data()));
  stream.avail_in = static_cast<uInt>(std::min(in.size(), kMost));
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(std::min(out.size(), kMost));
}

enum class Inflated : std::uint8_t { some, whole_member, bad_checksum, bad_data };

struct Zlib : z_stream {
  Zlib() : z_stream{} {
    if (inflateInit2(this, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  Zlib(const Zlib&) = delete;
  Zlib& operator=(const Zlib&) = delete;
  ~Zlib() { inflateEnd(this); }

  void begin_member() { inflateReset(this); }

  Inflated run(int flush = Z_NO_FLUSH) {
    const int status = inflate(this, flush);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status == Z_STREAM_END) return Inflated::whole_member;
    if (status == Z_OK || status == Z_BUF_ERROR) return Inflated::some;
    const std::string_view cause = msg != nullptr ? msg : "";
    const bool in_trailer = cause.ends_with("data check") || cause.ends_with("length check");
    return in_trailer ? Inflated::bad_checksum : Inflated::bad_data;
  }
};

#ifdef NIMSUM_HAS_ISAL
// ISA-L inflates over twice as fast as zlib. But it misreads a header that comes in two pieces, so
// zlib reads those.
class Inflater : public inflate_state {
 public:
  Inflater() : inflate_state{} { begin_member(); }

  void begin_member() {
    isal_inflate_init(this);
    crc_flag = ISAL_GZIP_NO_HDR_VER;
    header_.begin_member();
    in_header_ = true;
  }

  Inflated run() {
    if (in_header_ && !read_header()) return Inflated::bad_data;
    if (in_header_) return Inflated::some;
    const int status = isal_inflate(this);
    if (status == ISAL_INCORRECT_CHECKSUM) return Inflated::bad_checksum;
    if (status != ISAL_DECOMP_OK) return Inflated::bad_data;
    return block_state == ISAL_BLOCK_FINISH ? Inflated::whole_member : Inflated::some;
  }

 private:
  bool read_header() {
    constexpr int kBeforeBlock = 128;
    header_.next_in = next_in;
    header_.avail_in = avail_in;
    header_.next_out = next_out;
    const Inflated outcome = header_.run(Z_BLOCK);
    next_in += avail_in - header_.avail_in;
    avail_in = header_.avail_in;
    in_header_ = (header_.data_type & kBeforeBlock) == 0;
    return outcome == Inflated::some;
  }

  Zlib header_;
  bool in_header_ = true;
};
#else
using Inflater = Zlib;
#endif

class GzipSource final : public Converter {
 public:
  using Converter::Converter;

 private:
  Step convert(std::string_view in, std::span<char> out) override {
    if (!inside_member_ && !in.starts_with('\x1F')) return between_members(in);
    inside_member_ = true;
    aim(inflater_, in, out);
    const uInt offered = inflater_.avail_in;
    const uInt room = inflater_.avail_out;
    const Inflated outcome = inflater_.run();
    Step step{offered - inflater_.avail_in, room - inflater_.avail_out, {}};
    if (outcome == Inflated::bad_checksum) step.damage = "damaged gzip data: incorrect data check";
    if (outcome == Inflated::bad_data) step.damage = kUndecodable;
    if (outcome == Inflated::whole_member) {
      inside_member_ = false;
      inflater_.begin_member();
    }
    return step;
  }

  // tar and tapes pad a file with zeros.
  static Step between_members(std::string_view in) {
    const std::size_t zeros = std::min(in.find_first_not_of('\0'), in.size());
    return {zeros, 0, zeros == 0 && !in.empty() ? kUndecodable : ""};
  }

  [[nodiscard]] std::string unfinished(std::string_view /*left*/) const override {
    return inside_member_ ? "the gzip data is cut off" : "";
  }

  static constexpr const char* kUndecodable = "damaged gzip data: it cannot be decoded";

  Inflater inflater_;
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

std::unique_ptr<Source> make_gzip_source(Input input) {
  return std::make_unique<GzipSource>(std::move(input));
}
std::unique_ptr<Packer> make_gzip_packer() { return std::make_unique<GzipPacker>(); }

}  // namespace nimsum
