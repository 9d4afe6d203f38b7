#include <zstd.h>
#include <zstd_errors.h>

#include <new>

#include "io/base/error.h"
#include "io/stream/compression.h"
#include "io/stream/decompress.h"

namespace nimsum {
namespace {

class ZstdSource final : public Converter {
 public:
  explicit ZstdSource(Input inner) : Converter(std::move(inner)) {
    if (!context_) throw std::bad_alloc();
  }

 private:
  Step convert(std::string_view in, std::span<char> out) override {
    ZSTD_inBuffer from{in.data(), in.size(), 0};
    ZSTD_outBuffer to{out.data(), out.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
    if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(status) != 0) {
      return {0, 0, std::string("cannot unpack the zstd data: ") + ZSTD_getErrorName(status)};
    }
    if (from.pos > 0 || to.pos > 0) inside_frame_ = status != 0;
    return {from.pos, to.pos, {}};
  }

  [[nodiscard]] std::string unfinished(std::string_view /*left*/) const override {
    return inside_frame_ ? "the zstd data is cut off" : "";
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  bool inside_frame_ = false;
};

// Compresses each chunk into its own zstd frame. Frames omit their content size, so that a one-shot
// decoder that reads only one frame rejects the file instead of silently returning just the first
// chunk.
class ZstdFrameEncoder final : public ChunkEncoder {
 public:
  explicit ZstdFrameEncoder(Sink& out) : out_(out) {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_contentSizeFlag, 0);
  }

  void encode(std::string_view /*history*/, std::string_view chunk, bool /*last*/) override {
    frame_.resize(ZSTD_compressBound(chunk.size()));
    const std::size_t size =
        ZSTD_compress2(context_.get(), frame_.data(), frame_.size(), chunk.data(), chunk.size());
    if (ZSTD_isError(size) != 0)
      throw Error(std::string("cannot compress: ") + ZSTD_getErrorName(size));
    frame_.resize(size);
  }

  void write() override { out_.write(view(frame_)); }

 private:
  Sink& out_;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  Bytes frame_;
};

class ZstdEncoder final : public StreamEncoder {
 public:
  explicit ZstdEncoder(std::unique_ptr<Sink> out) : out_(std::move(out)) {}

  [[nodiscard]] ChunkOptions chunk_options() const override {
    return {.size = std::size_t{1} << 20};
  }
  std::unique_ptr<ChunkEncoder> make_chunk_encoder() override {
    return std::make_unique<ZstdFrameEncoder>(*out_);
  }
  void finish() override { out_->finish(); }
  [[nodiscard]] bool is_terminal() const override { return out_->is_terminal(); }

 private:
  std::unique_ptr<Sink> out_;
};

}  // namespace

std::unique_ptr<Source> make_zstd_source(Input input) {
  return std::make_unique<ZstdSource>(std::move(input));
}

std::unique_ptr<StreamEncoder> make_zstd_encoder(std::unique_ptr<Sink> out) {
  return std::make_unique<ZstdEncoder>(std::move(out));
}

}  // namespace nimsum
