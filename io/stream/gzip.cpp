// Reads gzip with ISA-L, which is over twice as fast as zlib. Writes gzip with zlib, which produces
// smaller files.
#define ZLIB_CONST
#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <new>

#include "io/stream/compression.h"
#include "io/stream/decompress.h"

namespace nimsum {
namespace {

// Sets the input and output buffers of a zlib or ISA-L stream, whose members have the same names.
// The const_cast is safe because neither library writes to its input.
template <class Stream>
void set_stream_buffers(Stream& stream, std::string_view in, std::span<char> out) {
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
    set_stream_buffers(state_, in, out);
    const std::size_t offered = state_.avail_in;
    const std::size_t room = state_.avail_out;
    const int status = isal_inflate(&state_);
    inside_member_ = state_.block_state != ISAL_BLOCK_FINISH;
    // After an error, ISA-L 2.30 may leave `avail_in` underflowed, so nothing counts as consumed.
    const std::size_t used = status == ISAL_DECOMP_OK ? offered - state_.avail_in : 0;
    return {used, room - state_.avail_out,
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
    set_stream_buffers(state_, in.substr(0, kLongestHeader), {});
    const std::size_t offered = state_.avail_in;
    const int status = isal_read_gzip_header(&state_, &header);
    if (status == ISAL_END_INPUT && offered < kLongestHeader) return {};
    if (status != ISAL_DECOMP_OK) return {.damage = kUndecodable};
    state_.crc_flag = ISAL_GZIP_NO_HDR_VER;
    inside_member_ = true;
    return {.used = offered - state_.avail_in};
  }

  // Skips zero bytes after a gzip member, since tar and tape drives pad files with zeros.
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

// Writes one gzip member. Each chunk is deflated with the preceding 32 KiB as its dictionary, and
// is flushed to a byte boundary. The chunks therefore concatenate into one stream, which is barely
// larger than if it had been compressed serially.
class GzipEncoder final : public StreamEncoder {
 public:
  explicit GzipEncoder(std::unique_ptr<Sink> out) : out_(std::move(out)) {}

  [[nodiscard]] ChunkOptions chunk_options() const override {
    return {.size = std::size_t{256} << 10, .history = std::size_t{1} << MAX_WBITS};
  }
  std::unique_ptr<ChunkEncoder> make_chunk_encoder() override {
    return std::make_unique<Deflater>(*this);
  }

  void finish() override {
    const std::array trailer{static_cast<std::uint32_t>(crc_), static_cast<std::uint32_t>(size_)};
    out_->write({std::bit_cast<std::array<char, sizeof trailer>>(trailer).data(), sizeof trailer});
    out_->finish();
  }

  [[nodiscard]] bool is_terminal() const override { return out_->is_terminal(); }

 private:
  class Deflater final : public ChunkEncoder {
   public:
    explicit Deflater(GzipEncoder& file) : file_(file) {
      if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8,
                       Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
      }
    }
    ~Deflater() override { deflateEnd(&stream_); }

    void encode(std::string_view history, std::string_view chunk, bool last) override {
      // The RFC 1952 header: deflate method, no flags, no timestamp, OS = Unix.
      constexpr std::string_view kHeader("\x1F\x8B\x08\0\0\0\0\0\0\x03", 10);
      constexpr std::size_t kFlushBytes = 16;
      deflated_.clear();
      deflateReset(&stream_);
      if (history.empty()) {
        append(deflated_, kHeader);
      } else {
        deflateSetDictionary(&stream_, reinterpret_cast<const Bytef*>(history.data()),
                             static_cast<uInt>(history.size()));
      }
      const std::size_t room = deflateBound(&stream_, chunk.size()) + kFlushBytes;
      set_stream_buffers(stream_, chunk, {deflated_.room(room), room});
      crc_ = crc32(0, stream_.next_in, stream_.avail_in);
      size_ = chunk.size();
      deflate(&stream_, last ? Z_FINISH : Z_SYNC_FLUSH);
      assert(stream_.avail_in == 0 && stream_.avail_out > 0);
      deflated_.extend_to(reinterpret_cast<const char*>(stream_.next_out));
    }

    void write() override {
      file_.crc_ = crc32_combine(file_.crc_, crc_, static_cast<z_off_t>(size_));
      file_.size_ += size_;
      file_.out_->write(view(deflated_));
    }

   private:
    GzipEncoder& file_;
    z_stream stream_{};
    Bytes deflated_;
    uLong crc_ = 0;
    std::size_t size_ = 0;
  };

  std::unique_ptr<Sink> out_;
  uLong crc_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace

std::unique_ptr<Source> make_gzip_source(Input input) {
  return std::make_unique<GzipSource>(std::move(input));
}

std::unique_ptr<StreamEncoder> make_gzip_encoder(std::unique_ptr<Sink> out) {
  return std::make_unique<GzipEncoder>(std::move(out));
}

}  // namespace nimsum
