#pragma once

#include <memory>
#include <string>

#include "io/formats/contract/reader.h"
#include "io/formats/records/record_cutter.h"

namespace nimsum {

enum class JsonLayout : std::uint8_t {
  lines,          // a record on each line
  sequence,       // records one after another, in any indentation
  array,          // [record, ...]
  wrapped_array,  // {"games": [record, ...]}
};

// The objects and arrays around a wrapped array, without what comes before it in each.
struct JsonWrapper {
  std::string opening;  // such as {"runs":[{"games":
  std::string path;     // of the array within that, such as runs.0.games
};

// For an array, the input stands behind its opening bracket.
std::unique_ptr<RecordCutter> make_json_cutter(Input& input, const ReadOptions& options,
                                               JsonLayout layout, const JsonWrapper& wrapper);

// The object around an array of games must be good JSON, and say nothing about the games. The text
// is such an object, with the array at `path` emptied. Throws BadRecord.
void check_wrapper(const std::string& text, std::string_view path);

}  // namespace nimsum
