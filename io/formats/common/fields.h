// A JSON or CSV record as named fields. A game and an answer are both read from these.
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
#include "io/output/columns.h"

namespace nimsum {

// A record is read in this order. The id is first, so that the row of a bad record has it, and the
// rule is known before the piles.
// clang-format off
enum class Field : std::uint8_t {
  // Of a game. An answer may also have an id, piles, and another answer inside.
  id, game, misere, piles, limit, set, answer,
  // What --by, --keep and --extract name, and the takes that --extract finds.
  label, kept, text, played,
  // A column of results that an answer states.
  stated,
};
// clang-format on

inline constexpr auto kFieldNames =
    std::to_array<std::string_view>({"id", "game", "misere", "piles", "limit", "set", "answer",
                                     "--by", "--keep", "--extract", "played", "result"});
inline constexpr std::size_t kFieldCount = kFieldNames.size();

constexpr std::size_t rank_of(Field field) { return static_cast<std::size_t>(field); }
constexpr std::string_view name_of(Field field) { return kFieldNames.at(rank_of(field)); }
static_assert(rank_of(Field::stated) + 1 == kFieldCount);

// Whether it is the rule or the position.
constexpr bool defines_game(Field field) {
  return field == Field::game || field == Field::misere || field == Field::piles ||
         field == Field::limit || field == Field::set;
}

// Whether --field can move it in a record of a game.
constexpr bool is_standard(Field field) {
  return defines_game(field) || field == Field::id || field == Field::answer;
}

// `pile`, `size`, `take` or `left`, by any of their names; or null.
const Column* part_named(std::string_view name);

// The field that a key or column seems to stand for, as `is_misere` does for `misere`. A rule that
// is silently ignored would give wrong verdicts.
std::optional<Field> rule_field_like(std::string_view name);

// A key, column or dotted path to read a field from. A list may have several: one for each number.
struct FieldPath {
  Field field;
  std::string path;       // empty for the whole record
  bool assigned = false;  // by a flag, so that its absence is worth a word
  bool one_of_several = false;
  bool extracted = false;          // `path` is the name of a pattern's group
  std::size_t index = 0;           // among the paths of its field
  std::string each;                // the rest of an answer's path, from its first `*` on
  const Column* column = nullptr;  // that an answer states in it
};

// The fields to look for, by their rank. By default each has its own name as its path.
class FieldPaths {
 public:
  static FieldPaths of_games();
  // `shown` are the columns that --show names.
  static FieldPaths of_answers(std::span<const Column* const> shown = {});
  static FieldPaths of_reply_objects(std::span<const Column* const> shown);

  // NAME=PATH[,PATH...], or NAME= to ignore the field. Throws Error.
  void assign(std::string_view assignment);
  // Behind any other paths of its field.
  void add(FieldPath path);
  void ignore(Field field);
  void ignore_unassigned(Field field);
  // Its absence is then worth no word.
  void make_optional(Field field);
  // For rows that get a list `piles`. Beside it, a table's pile1, pile2, ... would be stale or
  // ambiguous, so --keep all leaves them out.
  void keep_no_pile_columns() { keeps_pile_columns_ = false; }
  // For a field that comes from elsewhere.
  void replace(Field field);

  [[nodiscard]] const std::vector<FieldPath>& all() const { return paths_; }
  [[nodiscard]] std::span<const FieldPath> of(Field field) const;
  [[nodiscard]] const FieldPath* first(Field field) const;
  [[nodiscard]] bool for_games() const { return for_games_; }
  [[nodiscard]] bool keeps_pile_columns() const { return keeps_pile_columns_; }

  // Where the array of records lies in a JSON object, if a flag says so.
  [[nodiscard]] const std::optional<std::string>& records() const { return records_; }

  // Whether a flag has named this field, or any.
  [[nodiscard]] bool assigned(Field field) const { return assigned_[rank_of(field)]; }
  [[nodiscard]] bool any_assigned() const { return assigned_.any(); }

  // Whether any field is read, and not just copied, from this column or top-level key.
  [[nodiscard]] bool reads(std::string_view name) const;

 private:
  FieldPaths(std::initializer_list<Field> fields, bool for_games);
  [[nodiscard]] FieldPath default_named(std::string_view assignment) const;

  std::vector<FieldPath> paths_;
  std::optional<std::string> records_;
  std::bitset<kFieldCount> assigned_;
  bool for_games_;
  bool keeps_pile_columns_ = true;
};

struct FieldValue {
  const FieldPath* source;
  Value value;
};

// One record, whatever its format.
struct Fields {
  std::vector<FieldValue> found;  // by their rank, with nulls and empty cells

  // The keys or columns that no field is read from. Empty if an earlier record had the same.
  std::vector<std::string> unread;

  // The field's first value that is not null.
  [[nodiscard]] const FieldValue* find(Field field) const;
  // Several fields are joined by spaces, in `scratch`. Null if there is none.
  [[nodiscard]] Value answer(Bytes& scratch) const;
  [[nodiscard]] bool states(const Column& column) const;
};

// Finds the fields of an object. Throws BadRecord, and then leaves those found so far.
void select_fields(Value object, const FieldPaths& paths, Fields& fields);

}  // namespace nimsum
