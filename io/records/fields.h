// A JSON or CSV record as named fields. A game and an answer are both read from these.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/base/value.h"

namespace nimsum {

// clang-format off
enum class Field : std::uint8_t {
  // Of a game. The id is first, so that the row of a bad record has it. --by names the label.
  id, game, misere, piles, limit, set, answer, label,
  // Of an answer, which may also have an id, piles, and another answer inside.
  verdict, move, after, grundy, count, moves, pile, size, take, left,
};
// clang-format on

inline constexpr std::size_t kFieldCount = static_cast<std::size_t>(Field::left) + 1;

std::string_view name_of(Field field);

// A key, column or dotted path to read a field from. A list may have several: one for each number.
struct FieldPath {
  Field field;
  std::string path;
  bool assigned = false;  // by a flag, so that its absence is worth a word
  bool one_of_several = false;
};

// The fields to look for, in the order of `Field`. By default each has its own name as its path.
class FieldPaths {
 public:
  static FieldPaths of_games();
  static FieldPaths of_answers();

  // NAME=PATH[,PATH...], or NAME= to ignore the field. Throws Error.
  void assign(std::string_view assignment);
  void add(FieldPath path);
  void ignore(Field field);

  [[nodiscard]] const std::vector<FieldPath>& all() const { return paths_; }
  [[nodiscard]] const FieldPath* first(Field field) const;
  [[nodiscard]] bool for_games() const { return first(Field::verdict) == nullptr; }

  // Whether --field has named this field, or any.
  [[nodiscard]] bool assigned(Field field) const {
    return assigned_[static_cast<std::size_t>(field)];
  }
  [[nodiscard]] bool any_assigned() const { return assigned_.any(); }

  // Whether any field is read from this column or top-level key.
  [[nodiscard]] bool reads(std::string_view name) const;

 private:
  explicit FieldPaths(std::initializer_list<Field> fields);

  std::vector<FieldPath> paths_;
  std::bitset<kFieldCount> assigned_;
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

  // The field's first value, unless that is null.
  [[nodiscard]] const Value* find(Field field) const;
};

// Finds the fields of an object. Throws BadRecord, and then leaves those found so far.
void select_fields(Value object, const FieldPaths& paths, Fields& fields);

}  // namespace nimsum
