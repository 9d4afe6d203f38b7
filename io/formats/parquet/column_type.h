#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/types.h"
#include "io/base/value.h"

namespace nimsum {

// The narrowest DuckDB type that holds all the values of a column exactly, or else JSON. DuckDB's
// own guess would take a large integer for a double, and some text for a date.
class ColumnType {
 public:
  // The type of the example, which gives way if the first real value is of another kind.
  static ColumnType like(Value example);

  void widen(Value value) { widen(value, 0); }

  // Whether any further values would make the same type of both.
  [[nodiscard]] bool same_as(const ColumnType& other) const;
  [[nodiscard]] std::string in_sql() const;

 private:
  enum class Kind : std::uint8_t { unknown, boolean, number, text, list, record, mixed };

  // `lists` is the number of lists that the value is in.
  void widen(Value value, std::size_t lists);
  void widen_number(std::string_view number);
  void widen_members(Value object, std::size_t lists);
  bool becomes(Kind kind);
  void make_default();
  [[nodiscard]] std::size_t leaves() const;
  [[nodiscard]] std::string_view number_in_sql() const;

  std::string name_;  // of a member
  Kind kind_ = Kind::unknown;
  bool is_default_ = false;        // the kind is only an example's so far
  std::vector<ColumnType> inner_;  // the members, or the one type of the elements
  std::uint64_t objects_ = 0;      // that a record has seen
  std::uint64_t last_object_ = 0;  // of those, the last that had this member
  Pile largest_ = 0;               // of the whole numbers, without their sign
  bool negative_ = false;
  bool fractions_ = false;
};

}  // namespace nimsum
