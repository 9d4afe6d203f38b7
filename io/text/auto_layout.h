#pragma once

#include "io/reader.h"

namespace nimsum {

// The rule for `--layout auto`, which docs/input.md states. Adds a note where the reading is
// doubtful, and throws BadData where it is ambiguous.
Layout guess_layout(const ReaderSetup& setup);

}  // namespace nimsum
