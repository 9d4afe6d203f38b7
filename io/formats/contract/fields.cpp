#include "io/formats/contract/fields.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {

namespace {

constexpr auto kOtherNames = std::to_array<std::pair<std::string_view, Field>>(
    {{"heap", Field::pile}, {"remove", Field::take}, {"stones", Field::take}});

// The offset of the first step that is `*`.
std::size_t find_star(std::string_view path) { return str::format(".{}.", path).find(".*."); }

}  // namespace

std::string_view name_of(Field field) {
  static constexpr std::array<std::string_view, kFieldCount> kNames{
      "id",     "game",      "misere", "piles",   "limit", "set",  "answer", "--by",
      "--keep", "--extract", "played", "verdict", "win",   "move", "after",  "grundy",
      "count",  "moves",     "pile",   "size",    "take",  "left"};
  return kNames.at(static_cast<std::size_t>(field));
}

std::optional<Field> part_field_named(std::string_view name) {
  // As `solve` writes them.
  if (is_word(name, "pile")) return Field::pile;
  if (is_word(name, "take")) return Field::take;
  if (is_word(name, "left")) return Field::left;
  for (const Field field : {Field::pile, Field::take, Field::left, Field::size}) {
    if (equal_ignoring_case(name, name_of(field))) return field;
  }
  for (const auto& [other, field] : kOtherNames) {
    if (equal_ignoring_case(name, other)) return field;
  }
  return std::nullopt;
}

FieldPaths::FieldPaths(std::initializer_list<Field> fields, bool for_games)
    : for_games_(for_games) {
  for (const Field field : fields) add({field, std::string(name_of(field))});
}

FieldPaths FieldPaths::of_games() {
  using enum Field;
  return {{id, game, misere, piles, limit, set, answer}, true};
}

// In a file of answers, `stones` is as likely to be the position as the take.
FieldPaths FieldPaths::of_answers() {
  FieldPaths paths = of_reply_objects();
  std::erase_if(paths.paths_, [](const FieldPath& source) { return source.path == "stones"; });
  return paths;
}

FieldPaths FieldPaths::of_reply_objects() {
  using enum Field;
  FieldPaths paths(
      {id, piles, answer, verdict, win, move, after, grundy, count, moves, pile, size, take, left},
      false);
  for (const auto& [name, field] : kOtherNames) paths.add({field, std::string(name)});
  return paths;
}

Field FieldPaths::field_named(std::string_view assignment) const {
  const std::size_t equals = assignment.find('=');
  const FieldPaths defaults = for_games_ ? of_games() : of_answers();
  std::string names;
  for (const FieldPath& source : defaults.all()) {
    if (source.index > 0) continue;
    if (equals != std::string_view::npos &&
        equal_ignoring_case(source.path, assignment.substr(0, equals)))
      return source.field;
    names += str::format("{}, ", source.path);
  }
  throw Error(
      str::format("{} is not NAME=PATH with a NAME among {}and games", quote(assignment), names));
}

void FieldPaths::assign(std::string_view assignment) {
  const std::string_view text = assignment.substr(assignment.find('=') + 1);
  if (lowered(assignment).starts_with("games=") && !text.empty()) {
    records_ = text;
    return;
  }
  const Field field = field_named(assignment);
  const bool list = for_games_ && (field == Field::piles || field == Field::set);
  const std::vector<std::string_view> paths = split_words(text, list ? "," : "");
  if (for_games_ && field == Field::piles && paths.empty()) throw Error("piles cannot be ignored");
  replace(field);
  for (std::string_view path : paths) {
    path = trimmed(path);
    FieldPath source{field, std::string(path), true, paths.size() > 1};
    if (const std::size_t star = find_star(path); star != std::string::npos) {
      if (field != Field::answer || star == 0)
        throw Error("* stands only in the path of an answer, behind the name of a list");
      source.path.resize(star - 1);
      source.each = path.substr(star);
    }
    add(std::move(source));
  }
}

void FieldPaths::add(FieldPath path) {
  path.index = of(path.field).size();
  const auto later = std::ranges::upper_bound(paths_, path.field, {}, &FieldPath::field);
  paths_.insert(later, std::move(path));
}

void FieldPaths::ignore(Field field) {
  std::erase_if(paths_, [field](const FieldPath& path) { return path.field == field; });
}

void FieldPaths::make_optional(Field field) {
  for (FieldPath& path : paths_) path.assigned = path.assigned && path.field != field;
}

void FieldPaths::replace(Field field) {
  ignore(field);
  assigned_[static_cast<std::size_t>(field)] = true;
}

std::span<const FieldPath> FieldPaths::of(Field field) const {
  return {std::ranges::lower_bound(paths_, field, {}, &FieldPath::field),
          std::ranges::upper_bound(paths_, field, {}, &FieldPath::field)};
}

const FieldPath* FieldPaths::first(Field field) const {
  return of(field).empty() ? nullptr : of(field).data();
}

bool FieldPaths::reads(std::string_view name) const {
  return std::ranges::any_of(paths_, [name](const FieldPath& source) {
    const std::string_view path = source.path;
    return source.field != Field::kept && equal_ignoring_case(path.substr(0, name.size()), name) &&
           (path.size() == name.size() || path[name.size()] == '.');
  });
}

const FieldValue* Fields::find(Field field) const {
  for (const FieldValue& entry : found) {
    if (entry.source->field == field && !entry.value.is_null()) return &entry;
  }
  return nullptr;
}

void select_fields(Value object, const FieldPaths& paths, Fields& fields) {
  fields.found.clear();
  for (const FieldPath& source : paths.all()) {
    if (const std::optional<Value> value =
            source.path.empty() ? object : object.find(source.path)) {
      fields.found.push_back({&source, *value});
    } else if (source.one_of_several) {
      throw BadRecord(str::format("the record has no {}, which --field names", quote(source.path)));
    }
  }
}

}  // namespace nimsum
