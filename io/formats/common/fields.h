// A JSON or CSV record as a list of named fields. The caller lists the paths to look for in
// FieldPaths, and the format's parser returns the values that it finds there as Fields.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/base/value.h"

namespace nimsum {

// The meaning of a value in a record. Fields are read in this order: the id comes first so that a
// bad record can still be identified, and the rule comes before the piles.
// clang-format off
enum class Field : std::uint8_t {
  // The standard fields, which have names in the file formats.
  id, game, misere, piles, limit, set, answer,
  // Extra columns, which a reader passes on without interpreting them.
  extra_text,  // copied to Batch::extra_texts, as text
  extra_json,  // copied to Batch::extra_members, as a name and a JSON value
  extra,       // not copied; the caller reads the value from Fields
};
// clang-format on

inline constexpr auto kStandardFieldNames =
    std::to_array<std::string_view>({"id", "game", "misere", "piles", "limit", "set", "answer"});

constexpr std::size_t field_index(Field field) { return static_cast<std::size_t>(field); }
inline constexpr std::size_t kFieldCount = field_index(Field::extra) + 1;

constexpr bool is_standard(Field field) { return field_index(field) < kStandardFieldNames.size(); }
// Whether the field is an extra column that a reader copies into the batch.
constexpr bool is_copied(Field field) {
  return field == Field::extra_text || field == Field::extra_json;
}
// Whether the field is part of the rule or of the position.
constexpr bool defines_game(Field field) {
  return is_standard(field) && field != Field::id && field != Field::answer;
}

// The field must be a standard one.
constexpr std::string_view name_of(Field field) {
  return kStandardFieldNames.at(field_index(field));
}

// Returns the rule field that a key or column name resembles, such as `misere` for `is_misere`.
// Readers warn of such a name, because a rule that is silently ignored gives wrong verdicts.
std::optional<Field> rule_field_like(std::string_view name);

// A key, column name or dotted path to read a field from. A list of numbers may have several
// paths, one for each number.
struct FieldPath {
  Field field;
  std::string path;  // empty for the whole record
  // The option through which the user named this path, for messages. Empty for a default path.
  std::string_view named_by;
  bool one_of_several = false;  // the field has other paths, whose values are combined
  bool extracted = false;       // `path` is the name of a group in a regular expression
  std::size_t index = 0;        // this path's position among the paths of its field
  // An answer's path may select every element of a list. For `choices.*.text`, `path` is "choices"
  // and this is "*.text".
  std::string wildcard;
  // A number that the caller chooses, to recognize which extra column a value belongs to.
  std::size_t tag = 0;

  // Whether the user named this path, and so should be warned if no record has it.
  [[nodiscard]] bool assigned() const { return !named_by.empty(); }
};

// The paths to look for in each record, sorted by field and then by tag.
class FieldPaths {
 public:
  // Returns the paths for records of games: every standard field, under its own name. Each record
  // must hold a position.
  static FieldPaths of_games();
  // Returns the given paths, for records that need not hold a position.
  static FieldPaths of_other_records(std::vector<FieldPath> defaults);

  // Parses NAME=PATH[,PATH...], and reads the field NAME from those paths instead of from its own
  // name. `NAME=` ignores the field. Throws Error.
  void assign(std::string_view assignment, std::string_view named_by);
  // Adds a path after any others with the same field and tag.
  void add(FieldPath path);
  void ignore(Field field);
  void ignore_unassigned(Field field);
  // Turns off the warning that is given if no record has this field.
  void make_optional(Field field);
  // An empty path copies every column of a table. This leaves out pile1, pile2, ..., which would be
  // stale or ambiguous in an output row that has its own list `piles`.
  void omit_pile_columns() { copies_pile_columns_ = false; }
  // Stops looking for the field, because the caller supplies its value.
  void replace(Field field);

  [[nodiscard]] const std::vector<FieldPath>& all() const { return paths_; }
  [[nodiscard]] std::span<const FieldPath> of(Field field) const;
  [[nodiscard]] const FieldPath* first(Field field) const;
  [[nodiscard]] bool requires_position() const { return requires_position_; }
  [[nodiscard]] bool copies_pile_columns() const { return copies_pile_columns_; }

  // The path of the array of records inside a JSON object, if the user gave one.
  [[nodiscard]] const std::optional<std::string>& records() const { return records_; }

  // Whether `assign` or `replace` was called for this field.
  [[nodiscard]] bool assigned(Field field) const { return assigned_[field_index(field)]; }
  // Whether the user named any path, other than for a column that is merely copied to the batch.
  [[nodiscard]] bool any_assigned() const;

  // Whether this column or top-level key is used for anything but a copy in Field::extra_json.
  [[nodiscard]] bool reads(std::string_view name) const;

 private:
  FieldPaths(std::vector<FieldPath> defaults, bool requires_position);
  [[nodiscard]] const FieldPath& find_default_path(std::string_view assignment) const;

  std::vector<FieldPath> paths_;
  std::vector<FieldPath> defaults_;  // the names that `assign` accepts
  std::optional<std::string> records_;
  std::bitset<kFieldCount> assigned_;
  bool requires_position_;
  bool copies_pile_columns_ = true;
};

struct FieldValue {
  const FieldPath* source;
  Value value;
};

// The values found in one record, whatever its format.
struct Fields {
  std::vector<FieldValue> found;  // in the order of their paths, including nulls and empty cells

  std::vector<std::string> unread;  // the keys or columns that no field is read from
  bool repeats_keys = false;        // the parser knows that an earlier record had the same `unread`

  // Returns the field's first value that is not null, or nullptr.
  [[nodiscard]] const FieldValue* find(Field field) const;
  // Returns the field's value, or a null Value. If the field has several paths, their values are
  // joined with spaces in `scratch`.
  [[nodiscard]] Value joined(Field field, Bytes& scratch) const;
};

// Looks up each path in a JSON object. May throw BadRecord, in which case `fields` keeps the values
// found so far.
void select_fields(Value object, const FieldPaths& paths, Fields& fields);

}  // namespace nimsum
