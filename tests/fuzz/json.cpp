// The JSON cutters, and patterns and plain lists against simdjson.
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimsum;
  test::FuzzInput input(data, size);
  ReadOptions options = input.options(&format_named("json"));
  if (input.choose(4) == 1) options.wanted.fields.assign("piles=a.0,b");
  input.compare_paths(options);
  return 0;
}
