#include "io/records/fields.h"

#include <algorithm>
#include <array>

#include "core/base/compose.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {

std::string_view name_of(Field field) {
  static constexpr std::array<std::string_view, kFieldCount> kNames{
      "id",   "game",  "misere", "piles", "limit", "set",  "answer", "--by", "verdict",
      "move", "after", "grundy", "count", "moves", "pile", "size",   "take", "left"};
  return kNames.at(static_cast<std::size_t>(field));
}

FieldPaths::FieldPaths(std::initializer_list<Field> fields) {
  for (const Field field : fields) add({field, std::string(name_of(field))});
}

FieldPaths FieldPaths::of_games() {
  using enum Field;
  return FieldPaths({id, game, misere, piles, limit, set, answer});
}

FieldPaths FieldPaths::of_answers() {
  using enum Field;
  return FieldPaths(
      {id, piles, answer, verdict, move, after, grundy, count, moves, pile, size, take, left});
}

void FieldPaths::assign(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const FieldPaths defaults = of_games();
  const auto named = std::ranges::find_if(defaults.all(), [&](const FieldPath& path) {
    return equal_ignoring_case(path.path, assignment.substr(0, equals));
  });
  if (equals == std::string_view::npos || named == defaults.all().end()) {
    throw Error(compose(
        "{} is not NAME=PATH with a NAME among piles, id, game, misere, limit, set and answer",
        quote(assignment)));
  }
  const Field field = named->field;
  const std::string_view text = assignment.substr(equals + 1);
  const std::vector<std::string_view> paths =
      split_words(text, field == Field::piles || field == Field::set ? "," : "");
  if (field == Field::piles && paths.empty()) throw Error("piles cannot be ignored");
  ignore(field);
  for (const std::string_view path : paths)
    add({field, std::string(trimmed(path)), true, paths.size() > 1});
  assigned_[static_cast<std::size_t>(field)] = true;
}

void FieldPaths::add(FieldPath path) {
  const auto later = std::ranges::upper_bound(paths_, path.field, {}, &FieldPath::field);
  paths_.insert(later, std::move(path));
}

void FieldPaths::ignore(Field field) {
  std::erase_if(paths_, [field](const FieldPath& path) { return path.field == field; });
}

const FieldPath* FieldPaths::first(Field field) const {
  const auto found = std::ranges::find(paths_, field, &FieldPath::field);
  return found == paths_.end() ? nullptr : &*found;
}

bool FieldPaths::reads(std::string_view name) const {
  return std::ranges::any_of(paths_, [name](const FieldPath& source) {
    const std::string_view path = source.path;
    return equal_ignoring_case(path.substr(0, name.size()), name) &&
           (path.size() == name.size() || path[name.size()] == '.');
  });
}

const Value* Fields::find(Field field) const {
  for (const auto& [source, value] : found) {
    if (source->field == field) return value.is_null() ? nullptr : &value;
  }
  return nullptr;
}

void select_fields(Value object, const FieldPaths& paths, Fields& fields) {
  fields.found.clear();
  for (const FieldPath& source : paths.all()) {
    if (const std::optional<Value> value = object.find(source.path)) {
      fields.found.push_back({&source, *value});
    } else if (source.one_of_several) {
      throw BadRecord(compose("the record has no {}, which --field names", quote(source.path)));
    }
  }
}

}  // namespace nimsum
