#include "cli/system/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <optional>
#include <utility>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/stream/compression.h"
#include "io/stream/sink.h"

namespace nimsum {
namespace {

constexpr std::string_view kStem = "{stem}";

std::string_view stem_of(std::string_view path) {
  path = without_compression(path);
  const std::size_t name = path.rfind('/') + 1;
  const std::size_t point = path.rfind('.');
  return point != std::string_view::npos && point > name ? path.substr(0, point) : path;
}

using Identity = OutputGuard::Identity;

// Returns nullopt for a device or a pipe, which inputs and outputs may safely share. `standard` is
// the descriptor that "-" stands for.
std::optional<Identity> identity_of(const std::string& path, int standard) {
  struct stat status {};
  if ((path == "-" ? ::fstat(standard, &status) : ::stat(path.c_str(), &status)) == 0) {
    return S_ISREG(status.st_mode) ? std::optional(Identity(status.st_dev, status.st_ino, ""))
                                   : std::nullopt;
  }
  const std::filesystem::path target = link_target(path);
  if (path == "-" || ::stat((target.parent_path() / ".").c_str(), &status) != 0)
    return std::nullopt;
  return Identity(status.st_dev, status.st_ino, target.filename());
}

}  // namespace

std::string shown_path(std::string_view path) {
  if (path == "-") return "<stdin>";
  Bytes shown;
  append_escaped(shown, path);
  return std::string(view(shown));
}

std::string extension_of(std::string_view path) {
  const std::string_view extension = without_compression(path).substr(stem_of(path).size());
  return extension.empty() ? "" : lowered(extension.substr(1));
}

bool PathPattern::per_input() const { return pattern_.find(kStem) != std::string::npos; }

std::string PathPattern::path_for(const std::string& input) const {
  if (per_input() && input == "-") throw Error("{stem} needs an input file, and this is none");
  return replaced(pattern_, kStem, stem_of(input));
}

std::vector<std::string> PathPattern::paths_for(std::span<const std::string> inputs) const {
  if (!per_input()) return {pattern_};
  std::vector<std::string> paths;
  for (const std::string& input : inputs) paths.push_back(path_for(input));
  return paths;
}

void OutputGuard::add_output(const std::string& path) {
  const std::optional<Identity> file = identity_of(path, STDOUT_FILENO);
  if (!file) return;
  const std::string name = path == "-" ? "standard output" : shown_path(path);
  const bool is_open = descriptor_named(link_target(path)).has_value();
  // Two outputs may share an open descriptor, since one is then written after the other.
  if (const auto [earlier, first] = written_.emplace(*file, is_open);
      !first && !(is_open && earlier->second)) {
    throw Error(name + ": two outputs would go to this file");
  }
  if (!std::get<std::string>(*file).empty()) return;
  for (const std::string& input : std::exchange(unchecked_inputs_, {})) {
    if (const auto identity = identity_of(input, STDIN_FILENO)) read_.insert(*identity);
  }
  if (read_.contains(*file)) throw Error(name + ": the output would replace an input");
}

bool is_terminal_input(const std::string& path) {
  const bool standard = path == "-" || path == "/dev/stdin";
  return standard ? ::isatty(STDIN_FILENO) != 0 : path == "/dev/tty";
}

}  // namespace nimsum
