// Judge text in every layout, and the choice of format and layout.
#include "tests/fuzz/fuzz.h"

namespace nimsum::test {

void fuzz_text(FuzzInput& input) {
  ReadOptions options = input.options(nullptr);
  if (const std::size_t layout = input.choose(6); layout < 4)
    options.shape.layout = static_cast<Layout>(layout);
  if (input.choose(2) == 1) options.tuning.longest_line = 32;
  if (input.choose(4) == 1 && options.rules->default_game()->name() == "nim") {
    options.shape.record =
        Record(options.shape.layout == Layout::lines ? "skip pile pile skip" : "n skip piles");
  }
  input.compare_paths(options);
}

}  // namespace nimsum::test
