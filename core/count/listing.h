#pragma once

#include "core/count/count.h"

namespace nimsum {

// Counts by solving every position, in batches. The counts are not reduced by the modulus. Throws
// GameError before starting if there are too many positions.
Counts count_by_listing(const CountRequest& request);

}  // namespace nimsum
