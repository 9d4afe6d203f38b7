#include "core/kernels/targets.h"

#include <array>

#include "core/base/fast_path.h"
#include "io/base/json_text.h"
#include "io/scan/find.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/scan/long_text.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// Maps the character after a backslash to the character that the escape stands for.
constexpr auto kMeanings = [] {
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::string_view kMeant = "\"\\/\b\f\n\r\t";
  std::array<char, 256> meanings{};
  for (std::size_t i = 0; i < kLetters.size(); ++i)
    meanings[static_cast<unsigned char>(kLetters[i])] = kMeant[i];
  return meanings;
}();

// Copies kPadding bytes at a time, which may overshoot `size` but avoids most branches on it.
HWY_INLINE char* copy_in_steps(const char* from, std::size_t size, char* out) {
  const hn::ScalableTag<std::uint8_t> d;
  std::size_t done = 0;
  do {
    for (std::size_t i = 0; i < kPadding; i += hn::MaxLanes(d), done += hn::MaxLanes(d)) {
      hn::StoreU(hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(from + done)), d,
                 reinterpret_cast<std::uint8_t*>(out + done));
    }
  } while (done < size);
  return out + size;
}

// Decodes the escapes of a JSON string, and returns the end of the output. It first lists all the
// backslashes of a tile (2 KiB of text), because branching on where the next one lies would usually
// be mispredicted.
char* unescape(std::string_view text, char* out) {
  constexpr std::size_t kTile = 2048;
  std::array<std::uint32_t, kTile + 2> backslashes;
  std::size_t done = 0;
  for (std::size_t at = 0; at < text.size();) {
    std::uint32_t* end = backslashes.data();
    for (const std::size_t stop = std::min(at + kTile, text.size()); at < stop;
         at += Bytes64::kSize)
      end = append_offsets<2>(Bytes64(&text[at]).equal('\\') & first_bytes(stop - at), at, end);
    for (const std::size_t backslash : std::span(backslashes.data(), end)) {
      if (backslash < done) continue;  // this backslash is part of the previous escape
      out = copy_in_steps(text.data() + done, backslash - done, out);
      if (const char letter = text[backslash + 1]; letter != 'u') {
        *out++ = kMeanings[static_cast<unsigned char>(letter)];
        done = backslash + 2;
      } else {
        std::string_view rest = text.substr(backslash);
        out = consume_json_escape(rest, out);
        done = text.size() - rest.size();
      }
    }
  }
  return copy_in_steps(text.data() + done, text.size() - done, out);
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

std::string_view long_text(Simd simd, Value value, Bytes& scratch) {
  const bool escaped = value.kind() == ValueKind::string && value.escaped();
  const auto kernel = escaped ? NIMSUM_KERNEL(simd, unescape) : nullptr;
  if (!count_use(FastPath::unescape, kernel != nullptr)) return value.text(scratch);
  const std::string_view text = value.raw().substr(1, value.raw().size() - 2);
  scratch.clear();
  // Unescaping never makes the text longer.
  scratch.extend_to(kernel(text, scratch.room(text.size())));
  return view(scratch);
}

}  // namespace nimsum
#endif
