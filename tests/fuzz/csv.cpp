// The CSV header, cutter and cells.
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimsum;
  test::FuzzInput input(data, size);
  ReadOptions options = input.options(&format_named("csv"));
  if (input.choose(4) == 1) options.wanted.fields.assign("piles=a,b");
  input.compare_paths(options);
  return 0;
}
