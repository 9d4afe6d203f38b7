// The .npy header and rows.
#include "tests/fuzz/fuzz.h"

namespace nimsum::test {

void fuzz_npy(FuzzInput& input) { input.compare_paths(input.options(&format_named("npy"))); }

}  // namespace nimsum::test
