#pragma once

#include <memory>

#include "io/records/record_cutter.h"

namespace nimsum {

// Tells JSON Lines, an array of records, {"games":[...]} and pretty-printed records apart, and
// gives the cutter for it.
std::unique_ptr<RecordCutter> make_json_cutter(Input& input, std::size_t block_size);
std::unique_ptr<RecordCutter> make_json_lines_cutter(Input& input, std::size_t block_size);

}  // namespace nimsum
