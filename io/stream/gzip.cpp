// ISA-L reads gzip, over twice as fast as zlib does. zlib writes it, since its files are smaller.
#define ZLIB_CONST
#include <isa-l/igzip_lib.h>
#include <zlib.h>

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

class GzipSource final : public Converter {
 public:
  using Converter::Converter;

 private:
  Step convert(std::string_view in, std::span<char> out) override {
    if (!inside_member_) return in.starts_with('\x1F') ? read_header(in) : between_members(in);
    aim(state_, in, out);
    const std::size_t offered = state_.avail_in;
    const std::size_t room = state_.avail_out;
    const int status = isal_inflate(&state_);
    inside_member_ = state_.block_state != ISAL_BLOCK_FINISH;
    return {offered - state_.avail_in, room - state_.avail_out,
            status == ISAL_DECOMP_OK            ? ""
            : status == ISAL_INCORRECT_CHECKSUM ? "damaged gzip data: incorrect data check"
                                                : kUndecodable};
  }

  // ISA-L 2.30 misreads a header that is split between two calls. So nothing is consumed until one
  // call has seen all of it.
  Step read_header(std::string_view in) {
    constexpr std::size_t kLongestHeader = std::size_t{1} << 20;
    isal_gzip_header header{};
    isal_inflate_init(&state_);
    aim(state_, in.substr(0, kLongestHeader), {});
    const std::size_t offered = state_.avail_in;
    const int status = isal_read_gzip_header(&state_, &header);
    if (status == ISAL_END_INPUT && offered < kLongestHeader) return {};
    if (status != ISAL_DECOMP_OK) return {.damage = kUndecodable};
    state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
    inside_member_ = true;
    return {.used = offered - state_.avail_in};
  }

  // tar and tapes pad a file with zeros.
  static Step between_members(std::string_view in) {
    const std::size_t zeros = std::min(in.find_first_not_of('\0'), in.size());
    return {zeros, 0, zeros == 0 && !in.empty() ? kUndecodable : ""};
  }

  [[nodiscard]] std::string unfinished(std::string_view left) const override {
    return inside_member_ || !left.empty() ? "the gzip data is cut off" : "";
  }

  static constexpr const char* kUndecodable = "damaged gzip data: it cannot be decoded";

  inflate_state state_{};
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
