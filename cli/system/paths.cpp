#include "cli/system/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <optional>
#include <set>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/stream/compression.h"

namespace nimsum {
namespace {

constexpr std::string_view kStem = "{stem}";

std::string_view stem_of(std::string_view path) {
  path = without_compression(path);
  const std::size_t name = path.rfind('/') + 1;
  const std::size_t point = path.rfind('.');
  return point != std::string_view::npos && point > name ? path.substr(0, point) : path;
}

// Tells regular files apart, whatever paths lead to them.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::string& path, int standard) {
  struct stat status {};
  const int result = path == "-" ? ::fstat(standard, &status) : ::stat(path.c_str(), &status);
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

}  // namespace

std::string shown_path(std::string_view path) {
  if (path == "-") return "<stdin>";
  Bytes shown;
  put_escaped(shown, path);
  return std::string(view(shown));
}

std::string ending_of(std::string_view path) {
  const std::string_view ending = without_compression(path).substr(stem_of(path).size());
  return ending.empty() ? "" : lowered(ending.substr(1));
}

bool PathPattern::per_input() const { return pattern_.find(kStem) != std::string::npos; }

std::string PathPattern::path_for(const std::string& input) const {
  if (per_input() && input == "-") throw Error("{stem} needs an input file, and this is none");
  const std::string_view stem = stem_of(input);
  std::string path = pattern_;
  for (std::size_t at = 0; (at = path.find(kStem, at)) != std::string::npos; at += stem.size()) {
    path.replace(at, kStem.size(), stem);
  }
  return path;
}

std::vector<std::string> PathPattern::paths_for(std::span<const std::string> inputs) const {
  if (!per_input()) return {pattern_};
  std::vector<std::string> paths;
  for (const std::string& input : inputs) paths.push_back(path_for(input));
  return paths;
}

void check_outputs(std::span<const std::string> outputs, std::span<const std::string> inputs) {
  std::optional<std::set<std::pair<dev_t, ino_t>>> read;
  std::set<std::string> written;
  for (const std::string& output : outputs) {
    const std::string name = output == "-" ? "standard output" : shown_path(output);
    const bool stream = output == "-" || output.starts_with("/dev/");
    if (!stream && !written.insert(std::filesystem::path(output).lexically_normal()).second) {
      throw Error(name + ": two outputs would go to this file");
    }
    const auto identity = identity_of(output, STDOUT_FILENO);
    if (!identity) continue;
    if (!read) {
      read.emplace();
      for (const std::string& input : inputs) {
        if (const auto file = identity_of(input, STDIN_FILENO)) read->insert(*file);
      }
    }
    if (read->contains(*identity)) throw Error(name + ": the output would replace an input");
  }
}

}  // namespace nimsum
