// Hive partitioning: the folders of a path that are named `column=value`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

struct Partition {
  std::string name;
  std::string json;  // its value
};

// The outermost first. Throws Error if one is not UTF-8, or two give a column different values.
std::vector<Partition> partitions_in(std::string_view path);

}  // namespace nimsum
