// A JSON or CSV record as named fields. A game and an answer are both read from these.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/base/value.h"

namespace nimsum {

// clang-format off
enum class Field : std::uint8_t {
  // Of a game. The id is first, so that the row of a bad record has it.
  id, game, misere, piles, limit, set, answer,
  // What --by, --keep and --extract name, and the takes that --extract finds.
  label, kept, text, played,
  // Of an answer, which may also have an id, piles, and another answer inside.
  verdict, win, move, after, grundy, count, moves, pile, size, take, left,
};
// clang-format on

inline constexpr std::size_t kFieldCount = static_cast<std::size_t>(Field::left) + 1;

std::string_view name_of(Field field);

// `pile`, `size`, `take` or `left`, by any of their names.
std::optional<Field> part_field_named(std::string_view name);

// A key, column or dotted path to read a field from. A list may have several: one for each number.
struct FieldPath {
  Field field;
  std::string path;       // empty for the whole record
  bool assigned = false;  // by a flag, so that its absence is worth a word
  bool one_of_several = false;
  bool extracted = false;     // `path` is the name of a pattern's group
  std::size_t index = 0;      // among the paths of its field
  bool joins_labels = false;  // it is all of --by, taken as one name
  std::string each;           // the rest of an answer's path, from its first `*` on
};

// The fields to look for, in the order of `Field`. By default each has its own name as its path.
class FieldPaths {
 public:
  static FieldPaths of_games();
  static FieldPaths of_answers();
  static FieldPaths of_reply_objects();

  // NAME=PATH[,PATH...], or NAME= to ignore the field. Throws Error.
  void assign(std::string_view assignment);
  // Behind any other paths of its field.
  void add(FieldPath path);
  void ignore(Field field);
  // Its absence is then worth no word.
  void make_optional(Field field);
  // For a field that comes from elsewhere.
  void replace(Field field);

  [[nodiscard]] const std::vector<FieldPath>& all() const { return paths_; }
  [[nodiscard]] std::span<const FieldPath> of(Field field) const;
  [[nodiscard]] const FieldPath* first(Field field) const;
  [[nodiscard]] bool for_games() const { return for_games_; }

  // Where the array of records lies in a JSON object, if a flag says so.
  [[nodiscard]] const std::optional<std::string>& records() const { return records_; }

  // Whether a flag has named this field, or any.
  [[nodiscard]] bool assigned(Field field) const {
    return assigned_[static_cast<std::size_t>(field)];
  }
  [[nodiscard]] bool any_assigned() const { return assigned_.any(); }

  // Whether any field is read, and not just copied, from this column or top-level key.
  [[nodiscard]] bool reads(std::string_view name) const;

 private:
  FieldPaths(std::initializer_list<Field> fields, bool for_games);
  [[nodiscard]] Field field_named(std::string_view assignment) const;

  std::vector<FieldPath> paths_;
  std::optional<std::string> records_;
  std::bitset<kFieldCount> assigned_;
  bool for_games_;
};

struct FieldValue {
  const FieldPath* source;
  Value value;
};

// One record, whatever its format.
struct Fields {
  std::vector<FieldValue> found;  // in the order of `Field`, with nulls and empty cells

  // The keys or columns that no field is read from. Empty if an earlier record had the same.
  std::vector<std::string> unread;

  // The field's first value that is not null.
  [[nodiscard]] const FieldValue* find(Field field) const;
};

// Finds the fields of an object. Throws BadRecord, and then leaves those found so far.
void select_fields(Value object, const FieldPaths& paths, Fields& fields);

}  // namespace nimsum
