#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <new>

#include "io/base/error.h"
#include "io/stream/compression.h"
#include "io/stream/unpack.h"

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

class ZstdPacker final : public Packer {
 public:
  ZstdPacker() {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

  void pack(std::string_view bytes, bool last, Sink& out) override {
    ZSTD_inBuffer from{bytes.data(), bytes.size(), 0};
    std::size_t waiting = 0;
    do {
      ZSTD_outBuffer to{packed_.data(), packed_.size(), 0};
      waiting =
          ZSTD_compressStream2(context_.get(), &to, &from, last ? ZSTD_e_end : ZSTD_e_continue);
      if (ZSTD_isError(waiting) != 0) {
        throw Error(std::string("cannot compress: ") + ZSTD_getErrorName(waiting));
      }
      out.write({packed_.data(), to.pos});
    } while (last ? waiting != 0 : from.pos < from.size);
  }

 private:
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::array<char, kPackedChunk> packed_{};
};

}  // namespace

std::unique_ptr<Source> make_zstd_source(Input input) {
  return std::make_unique<ZstdSource>(std::move(input));
}
std::unique_ptr<Packer> make_zstd_packer() { return std::make_unique<ZstdPacker>(); }

}  // namespace nimsum
