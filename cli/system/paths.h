// Helpers for the paths that are given on the command line.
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

// Formats a path for a message. Control characters are escaped, and "-" becomes "<stdin>".
std::string shown_path(std::string_view path);
// Returns the extension in lower case, ignoring any .gz or .zst: "csv" for "a.CSV.gz".
std::string extension_of(std::string_view path);

// A path that may contain {stem}, which stands for an input's path without its extension.
class PathPattern {
 public:
  explicit PathPattern(std::string_view pattern) : pattern_(pattern) {}

  [[nodiscard]] bool per_input() const;
  // Expands {stem}. Throws Error if the pattern has {stem} and the input is standard input.
  [[nodiscard]] std::string path_for(const std::string& input) const;
  // Returns a path for each input, or a single path if the pattern has no {stem}.
  [[nodiscard]] std::vector<std::string> paths_for(std::span<const std::string> inputs) const;

 private:
  std::string pattern_;
};

// Keeps outputs from overwriting inputs or each other, even through different paths to one file.
class OutputGuard {
 public:
  // A file's device and inode, and an empty string. For a file that does not exist yet, the device
  // and inode of its directory, and the file's name.
  using Identity = std::tuple<dev_t, ino_t, std::string>;

  explicit OutputGuard(std::vector<std::string> inputs) : unchecked_inputs_(std::move(inputs)) {}

  // Throws Error if the path refers to an input or to an earlier output.
  void add_output(const std::string& path);

 private:
  std::vector<std::string> unchecked_inputs_;  // looked up only if an output already exists
  std::set<Identity> read_;
  std::map<Identity, bool> written_;  // true if written through an already open descriptor
};

// Returns whether reading the path reads from a terminal.
bool is_terminal_input(const std::string& path);

}  // namespace nimsum
