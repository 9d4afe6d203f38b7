#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/types.h"
#include "io/base/value.h"

namespace nimsum {

// Infers the narrowest DuckDB type that holds all the values of a column exactly, falling back to
// JSON. DuckDB's own inference would read a large integer as a double, and some text as a date.
class ColumnType {
 public:
  // Returns the example's type as a default. It is replaced if the first real value is of another
  // kind.
  static ColumnType like(Value example);

  void widen(Value value) { widen(value, 0); }

  // Whether the two types would stay equal after being widened by the same values.
  [[nodiscard]] bool same_as(const ColumnType& other) const;
  [[nodiscard]] std::string in_sql() const;

 private:
  enum class Kind : std::uint8_t { unknown, boolean, number, text, list, record, mixed };

  // `lists` is the number of lists that enclose the value.
  void widen(Value value, std::size_t lists);
  void widen_number(std::string_view number);
  void widen_members(Value object, std::size_t lists);
  bool merge_kind(Kind kind);
  void make_default();
  [[nodiscard]] std::size_t leaves() const;
  [[nodiscard]] std::string_view number_in_sql() const;

  std::string name_;  // the member's name, if this is the type of a record's member
  Kind kind_ = Kind::unknown;
  bool is_default_ = false;        // `kind_` comes from an example, not from a real value
  std::vector<ColumnType> inner_;  // a record's member types, or a list's element type
  std::uint64_t objects_ = 0;      // for a record: how many objects it has seen
  // For a member: the last object that had it, to detect duplicates.
  std::uint64_t last_object_ = 0;
  Pile largest_ = 0;  // the largest absolute value of any integer
  bool negative_ = false;
  bool fractions_ = false;
};

}  // namespace nimsum
