// The CSV header, cutter and cells.
#include "tests/fuzz/fuzz.h"

namespace nimsum::test {

void fuzz_csv(FuzzInput& input) {
  ReadOptions options = input.options(&format_named("csv"));
  if (input.choose(4) == 1) options.requested.fields.assign("piles=a,b", "--field");
  input.compare_paths(options);
}

}  // namespace nimsum::test
