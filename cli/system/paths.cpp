#include "cli/system/paths.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <tuple>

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

// Tells files apart, whatever paths lead to them. One that does not exist yet is known by its
// folder and its name.
using Identity = std::tuple<dev_t, ino_t, std::string>;

// Nothing for a device or a pipe, which may well be shared.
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

std::set<Identity> identities_of_inputs(std::span<const std::string> inputs) {
  std::set<Identity> files;
  for (const std::string& input : inputs) {
    if (const auto file = identity_of(input, STDIN_FILENO)) files.insert(*file);
  }
  return files;
}

}  // namespace

std::string shown_path(std::string_view path) {
  if (path == "-") return "<stdin>";
  Bytes shown;
  append_escaped(shown, path);
  return std::string(view(shown));
}

std::string ending_of(std::string_view path) {
  const std::string_view ending = without_compression(path).substr(stem_of(path).size());
  return ending.empty() ? "" : lowered(ending.substr(1));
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

void check_outputs(std::span<const std::string> outputs, std::span<const std::string> inputs) {
  std::set<Identity> read;
  std::map<Identity, bool> written;  // and whether through a descriptor that is open already
  for (const std::string& output : outputs) {
    const std::optional<Identity> file = identity_of(output, STDOUT_FILENO);
    if (!file) continue;
    const std::string name = output == "-" ? "standard output" : shown_path(output);
    const bool is_open = descriptor_named(link_target(output)).has_value();
    // Two writers to one open descriptor just follow each other.
    if (const auto [earlier, first] = written.emplace(*file, is_open);
        !first && !(is_open && earlier->second)) {
      throw Error(name + ": two outputs would go to this file");
    }
    if (!std::get<std::string>(*file).empty()) continue;
    if (read.empty()) read = identities_of_inputs(inputs);
    if (read.contains(*file)) throw Error(name + ": the output would replace an input");
  }
}

}  // namespace nimsum
