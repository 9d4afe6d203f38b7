#pragma once

#include <memory>

#include "io/stream/source.h"

namespace nimsum {

// Reads a source on a thread of its own, a few blocks ahead. An unpacker then never pauses, and its
// history stays in one core's cache. The source must not be one that can stall.
std::unique_ptr<Source> in_background(std::unique_ptr<Source> source);

}  // namespace nimsum
