// NumPy's .npy format, for input only. A 1-D integer array is one game, and a 2-D array has one
// game per row. npy_reader.cpp parses the header and passes the rows to a Framer
// (io/formats/numbers). This header declares the entry point for the table of formats.
#pragma once

#include "io/formats/common/format.h"

namespace nimsum {

std::unique_ptr<Dialect> sniff_npy(const Probe& probe);

}  // namespace nimsum
