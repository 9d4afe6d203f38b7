// .piles, with the checksums mended so that the fuzzer gets past them.
#include "tests/fuzz/fuzz.h"

#include "io/formats/piles/piles_layout.h"

namespace nimsum::test {

void fuzz_piles(FuzzInput& input) {
  std::string& file = input.bytes;
  std::size_t at = sizeof(piles::FileHeader);
  for (std::uint64_t block = 0; at + sizeof(piles::BlockHeader) <= file.size(); ++block) {
    auto header = load<piles::BlockHeader>(&file[at]);
    const std::string_view payload =
        std::string_view(file).substr(at + sizeof header, piles::Sections(header).end);
    header.payload_check = piles::checksum_of(payload);
    header.check = checksum_of(header, block);
    piles::bytes_of(header).copy(&file[at], sizeof header);
    at += sizeof header + payload.size();
  }
  input.compare_paths(options_for());
}

}  // namespace nimsum::test
