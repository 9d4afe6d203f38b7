// The .npy header and rows.
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimsum;
  test::FuzzInput input(data, size);
  input.compare_paths(input.options(&format_named("npy")));
  return 0;
}
