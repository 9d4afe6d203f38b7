// Hive partitioning: the folders of a path that are named `column=value`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

struct Partition {
  std::string name;
  std::string json;  // the value, as JSON
};

// Returns the partitions in `path`, outermost first. Throws Error if one is not UTF-8, or if two
// assign different values to the same column.
std::vector<Partition> partitions_in(std::string_view path);

}  // namespace nimsum
