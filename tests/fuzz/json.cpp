// The JSON cutters, and patterns and plain lists against simdjson.
#include "tests/fuzz/fuzz.h"

namespace nimsum::test {

void fuzz_json(FuzzInput& input) {
  ReadOptions options = input.options(&format_named("json"));
  if (input.choose(4) == 1) options.requested.fields.assign("piles=a.0,b", "--field");
  input.compare_paths(options);
}

}  // namespace nimsum::test
