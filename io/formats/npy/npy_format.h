// NumPy's arrays, for the table of formats.
#pragma once

#include "io/formats/common/format.h"

namespace nimsum {

std::unique_ptr<Dialect> sniff_npy(const Probe& probe);

}  // namespace nimsum
