// The JSON cutters, and the mould against simdjson.
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimsum;
  test::FuzzInput input(data, size);
  ReadOptions options = input.options(InputFormat::json);
  if (input.choose(4) == 1) options.fields.assign("piles=a.0,b");
  input.compare_paths(options);
  return 0;
}
