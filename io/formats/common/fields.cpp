#include "io/formats/common/fields.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {

namespace {

std::array<std::pair<std::string_view, const Column*>, 3> other_part_names() {
  return {{{"heap", &column::pile}, {"remove", &column::take}, {"stones", &column::take}}};
}

// Stated columns go by their order in the table.
std::pair<std::size_t, std::ptrdiff_t> sort_key(const FieldPath& source) {
  return {rank_of(source.field),
          source.field == Field::stated ? source.column - columns().data() : 0};
}

// The offset of the first step that is `*`.
std::size_t find_star(std::string_view path) { return str::format(".{}.", path).find(".*."); }

}  // namespace

const Column* part_named(std::string_view name) {
  // As `solve` writes them.
  if (is_word(name, "pile")) return &column::pile;
  if (is_word(name, "take")) return &column::take;
  if (is_word(name, "left")) return &column::left;
  for (const Column& each : columns()) {
    if (each.role == Role::part && equal_ignoring_case(name, each.name)) return &each;
  }
  for (const auto& [other, part] : other_part_names()) {
    if (equal_ignoring_case(name, other)) return part;
  }
  return nullptr;
}

std::optional<Field> rule_field_like(std::string_view name) {
  constexpr auto kOtherNames = std::to_array<std::pair<Field, std::string_view>>({
      {Field::game,
       "gametype gamename gamerule gamerules gamevariant gamekind rule ruleset variant"},
      {Field::misere, "lastloses lastmoveloses laststoneloses"},
      {Field::limit, "maxtake maxremove maxremoval maxpick takelimit movelimit maxperturn"},
      {Field::set, "subtractionset subtractset takeset moveset allowedtakes allowedmoves"},
  });
  std::string letters = lowered(name.substr(0, 64));
  std::erase_if(letters, [](char c) { return !is_letter(c) && is_ascii(c); });
  if (letters.find("misere") != std::string::npos ||
      letters.find("mis\u00E8re") != std::string::npos)
    return Field::misere;
  for (const auto& [field, names] : kOtherNames) {
    if (std::ranges::count(split_words(names, " "), letters) > 0) return field;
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
FieldPaths FieldPaths::of_answers(std::span<const Column* const> shown) {
  FieldPaths paths = of_reply_objects(shown);
  std::erase_if(paths.paths_, [](const FieldPath& source) { return source.path == "stones"; });
  return paths;
}

FieldPaths FieldPaths::of_reply_objects(std::span<const Column* const> shown) {
  FieldPaths paths({Field::id, Field::answer}, false);
  const auto add_column = [&paths](Field field, std::string_view name, const Column& stated) {
    paths.add({.field = field, .path = std::string(name), .column = &stated});
  };
  add_column(Field::piles, column::piles.name, column::piles);
  for (const Column& each : columns()) {
    if (each.role == Role::requested && std::ranges::count(shown, &each) == 0) continue;
    if (each.role != Role::input && each.role != Role::label && each.role != Role::lesson)
      add_column(Field::stated, each.name, each);
  }
  for (const auto& [name, part] : other_part_names()) add_column(Field::stated, name, *part);
  return paths;
}

FieldPath FieldPaths::default_named(std::string_view assignment) const {
  const std::size_t equals = assignment.find('=');
  const FieldPaths defaults = for_games_ ? of_games() : of_answers();
  std::string names;
  for (const FieldPath& source : defaults.all()) {
    if (source.index > 0) continue;
    if (equals != std::string_view::npos &&
        equal_ignoring_case(source.path, assignment.substr(0, equals)))
      return source;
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
  const FieldPath usual = default_named(assignment);
  const Field field = usual.field;
  const bool list =
      field == Field::answer || (for_games_ && (field == Field::piles || field == Field::set));
  const std::vector<std::string_view> paths = split_words(text, list ? "," : "");
  if (for_games_ && field == Field::piles && paths.empty()) throw Error("piles cannot be ignored");
  std::erase_if(paths_,
                [&usual](const FieldPath& path) { return sort_key(path) == sort_key(usual); });
  assigned_[rank_of(field)] = true;
  for (std::string_view path : paths) {
    path = trimmed(path);
    FieldPath source{field, std::string(path), true, paths.size() > 1};
    source.column = usual.column;
    if (const std::size_t star = find_star(path); star != std::string::npos) {
      if (field != Field::answer || star == 0)
        throw Error("* stands only in the path of an answer, behind the name of a list");
      if (paths.size() > 1) throw Error("a path with * cannot be joined with others");
      source.path.resize(star - 1);
      source.each = path.substr(star);
    }
    add(std::move(source));
  }
}

void FieldPaths::add(FieldPath path) {
  const auto later = std::ranges::upper_bound(paths_, sort_key(path), {}, sort_key);
  path.index = later - std::ranges::lower_bound(paths_, sort_key(path), {}, sort_key);
  paths_.insert(later, std::move(path));
}

void FieldPaths::ignore_unassigned(Field field) {
  std::erase_if(paths_,
                [field](const FieldPath& path) { return path.field == field && !path.assigned; });
}

void FieldPaths::ignore(Field field) {
  std::erase_if(paths_, [field](const FieldPath& path) { return path.field == field; });
}

void FieldPaths::make_optional(Field field) {
  for (FieldPath& path : paths_) path.assigned = path.assigned && path.field != field;
}

void FieldPaths::replace(Field field) {
  ignore(field);
  assigned_[rank_of(field)] = true;
}

std::span<const FieldPath> FieldPaths::of(Field field) const {
  const auto is_of_it = [field](const FieldPath& path) { return path.field == field; };
  const auto first = std::ranges::find_if(paths_, is_of_it);
  return {first, std::find_if_not(first, paths_.end(), is_of_it)};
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

Value Fields::answer(Bytes& scratch) const {
  const FieldValue* first = find(Field::answer);
  if (first == nullptr || !first->source->one_of_several)
    return first == nullptr ? Value() : first->value;
  Bytes part;
  scratch.clear();
  for (const auto& [source, value] : found) {
    if (source->field != Field::answer || value.is_null()) continue;
    if (!scratch.empty()) append(scratch, ' ');
    append(scratch, value.text(part));
  }
  return {ValueKind::cell, view(scratch)};
}

bool Fields::states(const Column& column) const {
  return std::ranges::any_of(found, [&column](const FieldValue& entry) {
    return entry.source->column == &column && !entry.value.is_null();
  });
}

void select_fields(Value object, const FieldPaths& paths, Fields& fields) {
  fields.found.clear();
  for (const FieldPath& source : paths.all()) {
    if (const std::optional<Value> value =
            source.path.empty() ? object : object.find(source.path)) {
      fields.found.push_back({&source, *value});
    } else if (source.one_of_several && source.field != Field::answer) {
      throw BadRecord(str::format("the record has no {}, which --field names", quote(source.path)));
    }
  }
}

}  // namespace nimsum
