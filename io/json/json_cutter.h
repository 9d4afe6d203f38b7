#pragma once

#include <memory>
#include <string>

#include "io/records/reader.h"
#include "io/records/record_cutter.h"

namespace nimsum {

enum class JsonLayout : std::uint8_t {
  lines,          // a record on each line
  sequence,       // records one after another, in any indentation
  array,          // [record, ...]
  wrapped_array,  // {"games": [record, ...]}
};

// For an array, the input stands behind its opening bracket.
std::unique_ptr<RecordCutter> make_json_cutter(Input& input, const ReadOptions& options,
                                               JsonLayout layout);

// The object around an array of games must be good JSON, and say nothing about the games. The text
// is such an object, with the array at `path` emptied. Throws BadRecord.
void check_wrapper(const std::string& text, std::string_view path);

}  // namespace nimsum
