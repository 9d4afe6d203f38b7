// Paths on the command line.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

// The path as messages show it: on one line, and with a name for standard input.
std::string shown_path(std::string_view path);
// In small letters, without its point and any .gz or .zst.
std::string ending_of(std::string_view path);

// A path that may stand for a different file beside each input.
class PathPattern {
 public:
  explicit PathPattern(std::string_view pattern) : pattern_(pattern) {}

  [[nodiscard]] bool per_input() const;
  // Throws Error if it needs a name and the input has none.
  [[nodiscard]] std::string path_for(const std::string& input) const;
  // One path for each input, or one for all.
  [[nodiscard]] std::vector<std::string> paths_for(std::span<const std::string> inputs) const;

 private:
  std::string pattern_;
};

// Throws Error if an output is one of the inputs, or the same file as another output.
void check_outputs(std::span<const std::string> outputs, std::span<const std::string> inputs);
}  // namespace nimsum
