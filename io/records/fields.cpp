#include "io/records/fields.h"

#include <algorithm>

#include "core/compose.h"
#include "io/chars.h"

namespace nimsum {

std::string_view name_of(Field field) {
  constexpr std::array<std::string_view, kFields.size()> kNames{"piles", "id",  "game",   "misere",
                                                                "limit", "set", "answer", "--by"};
  return kNames.at(static_cast<std::size_t>(field));
}

FieldPaths::FieldPaths() {
  for (const Field field : kFields) {
    if (field != Field::label) paths_[static_cast<std::size_t>(field)].emplace_back(name_of(field));
  }
}

void FieldPaths::assign(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const auto* field = std::find_if(kFields.begin(), kFields.end() - 1, [&](Field candidate) {
    return same_but_for_case(name_of(candidate), assignment.substr(0, equals));
  });
  if (equals == std::string_view::npos || *field == Field::label) {
    throw Error(
        compose("{} is not NAME=PATH with a NAME among piles, id, game, misere, limit, "
                "set and answer",
                quote(assignment)));
  }
  const std::string_view paths = assignment.substr(equals + 1);
  const auto index = static_cast<std::size_t>(*field);
  const bool list = *field == Field::piles || *field == Field::set;
  paths_[index].clear();
  for (const std::string_view path : split(paths, list ? "," : "")) {
    paths_[index].emplace_back(trimmed(path));
  }
  assigned_[index] = true;
  if (*field == Field::piles && paths_[index].empty()) throw Error("piles cannot be ignored");
}

void FieldPaths::set_label(std::string path, bool expected) {
  paths_.back() = {std::move(path)};
  assigned_.back() = expected;
}

bool FieldPaths::reads(std::string_view name) const {
  return std::any_of(paths_.begin(), paths_.end(), [name](const std::vector<std::string>& paths) {
    return std::any_of(paths.begin(), paths.end(), [name](std::string_view path) {
      return same_but_for_case(path, name) ||
             same_but_for_case(path.substr(0, path.find('.')), name);
    });
  });
}

}  // namespace nimsum
