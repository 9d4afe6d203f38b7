// Judge text in every layout, and the choice of format and layout.
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nimsum;
  test::FuzzInput input(data, size);
  ReadOptions options = input.options(nullptr);
  if (const std::size_t layout = input.choose(6); layout < 4)
    options.layout = static_cast<Layout>(layout);
  if (input.choose(2) == 1) options.longest_line = 32;
  if (input.choose(4) == 1 && options.rules->default_game()->name() == "nim") {
    options.record =
        Record(options.layout == Layout::lines ? "skip pile pile skip" : "n skip piles");
  }
  input.compare_paths(options);
  return 0;
}
