#pragma once

#include "core/count/count.h"

namespace nimsum {

// Solves every position, a batch at a time. The counts are exact, whatever the modulus. Throws
// GameError at once if there are too many positions.
Counts count_by_listing(const CountRequest& request);

}  // namespace nimsum
