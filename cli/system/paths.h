// Paths on the command line.
#pragma once

#include <sys/types.h>

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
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

// Keeps outputs from replacing inputs or each other, however their paths are spelled.
class OutputGuard {
 public:
  // A file's device and inode. One that does not exist yet has its folder's, and its name.
  using Identity = std::tuple<dev_t, ino_t, std::string>;

  explicit OutputGuard(std::vector<std::string> inputs) : unchecked_inputs_(std::move(inputs)) {}

  // Throws Error if the path leads to an input, or to an earlier output.
  void add_output(const std::string& path);

 private:
  std::vector<std::string> unchecked_inputs_;  // looked up only when an output exists already
  std::set<Identity> read_;
  std::map<Identity, bool> written_;  // and whether through a descriptor that is open already
};

// Whether what is read from the path is being typed at a terminal.
bool is_terminal_input(const std::string& path);

}  // namespace nimsum
