#include "io/scan/long_text.h"

#include "core/kernels/targets.h"

#include "core/base/fast_path.h"
#include "io/base/json_text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/scan/long_text.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/chunk.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// Copies a whole chunk at the start of each, and again behind each escape.
char* unescape(std::string_view text, char* out) {
  std::size_t done = 0;
  for (std::size_t at = 0; at < text.size(); at += Chunk::kSize) {
    const std::size_t end = std::min(at + Chunk::kSize, text.size());
    Mask backslashes = Chunk(text.data() + at).equal('\\') & first_bytes(end - at);
    while (done < end) {
      backslashes &= ~first_bytes(done - at);
      const std::size_t stop = backslashes != 0 ? at + first_of(backslashes) : end;
      std::memcpy(out, text.data() + done, Chunk::kSize);
      out += stop - done;
      done = stop;
      if (backslashes == 0) break;
      const char escape = text[stop + 1];
      if (escape == 'n' || escape == '"' || escape == '\\') {
        *out++ = escape == 'n' ? '\n' : escape;
        done += 2;
      } else {
        std::string_view rest = text.substr(stop);
        out = take_json_escape(rest, out);
        done = text.size() - rest.size();
      }
    }
  }
  return out;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

std::string_view long_text(Simd simd, Value value, Bytes& scratch) {
  const bool escaped = value.kind() == ValueKind::string && value.escaped();
  const auto kernel = escaped ? NIMSUM_KERNEL(simd, unescape) : nullptr;
  if (!took(FastPath::unescape, kernel != nullptr)) return value.text(scratch);
  const std::string_view text = value.raw().substr(1, value.raw().size() - 2);
  scratch.clear();
  scratch.extend_to(
      kernel(text, scratch.room(text.size())));  // no escape is shorter than its meaning
  return view(scratch);
}

}  // namespace nimsum
#endif
