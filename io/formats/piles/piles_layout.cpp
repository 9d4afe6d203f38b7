#include "io/formats/piles/piles_layout.h"

#include <xxhash.h>
#ifdef NIMSUM_HAS_XXHASH_DISPATCH
#include <xxh_x86dispatch.h>  // makes XXH3 use the widest vectors that the CPU has
#endif

#include <cstddef>

namespace nimsum::piles {

std::uint32_t checksum_of(const FileHeader& header) {
  return XXH32(&header, offsetof(FileHeader, check), 0);
}

std::uint32_t checksum_of(BlockHeader header, std::uint64_t number) {
  header.check = 0;
  return XXH32(&header, sizeof header, static_cast<std::uint32_t>(number));
}

std::uint64_t checksum_of(std::string_view payload) {
  return XXH3_64bits(payload.data(), payload.size());
}

}  // namespace nimsum::piles
