#include "io/formats/common/fields.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {

namespace {

std::pair<std::size_t, std::size_t> sort_key(const FieldPath& source) {
  return {field_index(source.field), source.tag};
}

// Returns the offset of the first `*` step in a dotted path, or npos.
std::size_t find_star(std::string_view path) { return str::format(".{}.", path).find(".*."); }

}  // namespace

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

FieldPaths::FieldPaths(std::vector<FieldPath> defaults, bool requires_position)
    : defaults_(std::move(defaults)), requires_position_(requires_position) {
  for (const FieldPath& source : defaults_) add(source);
}

FieldPaths FieldPaths::of_games() {
  using enum Field;
  std::vector<FieldPath> defaults;
  for (const Field field : {id, game, misere, piles, limit, set, answer})
    defaults.push_back({field, std::string(name_of(field))});
  return {std::move(defaults), true};
}

FieldPaths FieldPaths::of_other_records(std::vector<FieldPath> defaults) {
  return {std::move(defaults), false};
}

const FieldPath& FieldPaths::find_default_path(std::string_view assignment) const {
  const std::size_t equals = assignment.find('=');
  std::string names;
  for (const FieldPath& source : defaults_) {
    if (equals != std::string_view::npos &&
        equal_ignoring_case(source.path, assignment.substr(0, equals)))
      return source;
    names += str::format("{}, ", source.path);
  }
  throw Error(
      str::format("{} is not NAME=PATH with a NAME among {}and games", quote(assignment), names));
}

void FieldPaths::assign(std::string_view assignment, std::string_view named_by) {
  const std::string_view text = assignment.substr(assignment.find('=') + 1);
  if (lowered(assignment).starts_with("games=") && !text.empty()) {
    records_ = text;
    return;
  }
  const FieldPath& usual = find_default_path(assignment);
  const Field field = usual.field;
  const bool list = field == Field::answer ||
                    (requires_position_ && (field == Field::piles || field == Field::set));
  const std::vector<std::string_view> paths = split_words(text, list ? "," : "");
  if (requires_position_ && field == Field::piles && paths.empty())
    throw Error("piles cannot be ignored");
  std::erase_if(paths_,
                [&usual](const FieldPath& path) { return sort_key(path) == sort_key(usual); });
  assigned_[field_index(field)] = true;
  for (std::string_view path : paths) {
    path = trimmed(path);
    FieldPath source{field, std::string(path), named_by, paths.size() > 1};
    source.tag = usual.tag;
    if (const std::size_t star = find_star(path); star != std::string::npos) {
      if (field != Field::answer || star == 0)
        throw Error("* stands only in the path of an answer, behind the name of a list");
      if (paths.size() > 1) throw Error("a path with * cannot be joined with others");
      source.path.resize(star - 1);
      source.wildcard = path.substr(star);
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
                [field](const FieldPath& path) { return path.field == field && !path.assigned(); });
}

void FieldPaths::ignore(Field field) {
  std::erase_if(paths_, [field](const FieldPath& path) { return path.field == field; });
}

void FieldPaths::make_optional(Field field) {
  for (FieldPath& path : paths_) {
    if (path.field == field) path.named_by = {};
  }
}

void FieldPaths::replace(Field field) {
  ignore(field);
  assigned_[field_index(field)] = true;
}

std::span<const FieldPath> FieldPaths::of(Field field) const {
  const auto is_of_it = [field](const FieldPath& path) { return path.field == field; };
  const auto first = std::ranges::find_if(paths_, is_of_it);
  return {first, std::find_if_not(first, paths_.end(), is_of_it)};
}

const FieldPath* FieldPaths::first(Field field) const {
  return of(field).empty() ? nullptr : of(field).data();
}

bool FieldPaths::any_assigned() const {
  return assigned_.any() || std::ranges::any_of(of(Field::extra), &FieldPath::assigned);
}

bool FieldPaths::reads(std::string_view name) const {
  return std::ranges::any_of(paths_, [name](const FieldPath& source) {
    const std::string_view path = source.path;
    return source.field != Field::extra_json &&
           equal_ignoring_case(path.substr(0, name.size()), name) &&
           (path.size() == name.size() || path[name.size()] == '.');
  });
}

const FieldValue* Fields::find(Field field) const {
  for (const FieldValue& entry : found) {
    if (entry.source->field == field && !entry.value.is_null()) return &entry;
  }
  return nullptr;
}

Value Fields::joined(Field field, Bytes& scratch) const {
  const FieldValue* first = find(field);
  if (first == nullptr || !first->source->one_of_several)
    return first == nullptr ? Value() : first->value;
  Bytes part;
  scratch.clear();
  for (const auto& [source, value] : found) {
    if (source->field != field || value.is_null()) continue;
    if (!scratch.empty()) append(scratch, ' ');
    append(scratch, value.text(part));
  }
  return {ValueKind::cell, view(scratch)};
}

void select_fields(Value object, const FieldPaths& paths, Fields& fields) {
  fields.found.clear();
  for (const FieldPath& source : paths.all()) {
    if (const std::optional<Value> value =
            source.path.empty() ? object : object.find(source.path)) {
      fields.found.push_back({&source, *value});
    } else if (source.one_of_several && source.field != Field::answer) {
      throw BadRecord(
          str::format("the record has no {}, which {} names", quote(source.path), source.named_by));
    }
  }
}

}  // namespace nimsum
