#include "io/stream/partitions.h"

#include <algorithm>
#include <filesystem>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/base/number.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// A % without two hexadecimal digits stands for itself.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const bool escape =
        text.size() >= 3 && text[0] == '%' && hex_value(text[1]) < 16 && hex_value(text[2]) < 16;
    decoded += escape ? static_cast<char>(16 * hex_value(text[1]) + hex_value(text[2])) : text[0];
    text.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

// Rejects leading zeros, so that an id such as 007 stays a string and keeps them.
bool is_canonical_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::optional<Pile> size = read_digits(text.substr(negative ? 1 : 0));
  return size && text[negative ? 1 : 0] != '0' ? !negative || *size >> 63 == 0 : text == "0";
}

std::string partition_value_as_json(std::string_view text) {
  if (text == "__HIVE_DEFAULT_PARTITION__") return "null";
  std::string word = lowered(text);
  if (word == "null" || word == "true" || word == "false" || is_canonical_integer(word))
    return word;
  Bytes json;
  append_json_string(json, text);
  return std::string(view(json));
}

}  // namespace

std::vector<Partition> partitions_in(std::string_view path) {
  std::vector<Partition> partitions;
  for (const auto& step : std::filesystem::path(path).lexically_normal().parent_path()) {
    const std::string_view folder = step.native();
    if (std::ranges::count(folder, '=') != 1 || folder.starts_with('=')) continue;
    const std::string name = percent_decoded(folder.substr(0, folder.find('=')));
    const std::string value = percent_decoded(folder.substr(folder.find('=') + 1));
    if (!is_utf8(name) || !is_utf8(value))
      throw Error(str::format("the folder {} is a column, and is not UTF-8", quote(folder)));
    const std::string json = partition_value_as_json(value);
    const auto earlier = std::ranges::find_if(partitions, [&name](const Partition& each) {
      return equal_ignoring_case(each.name, name);
    });
    if (earlier == partitions.end()) {
      partitions.push_back({name, json});
    } else if (earlier->json != json) {
      throw Error(str::format("two folders give the column {} different values", quote(name)));
    }
  }
  return partitions;
}

}  // namespace nimsum
