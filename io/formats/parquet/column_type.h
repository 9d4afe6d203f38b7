#pragma once

#include <string>
#include <vector>

#include "core/model/types.h"
#include "io/base/value.h"

namespace nimsum {

// The narrowest DuckDB type that holds all the values of a column exactly. DuckDB's own guess
// would take a large integer for a double, and some text for a date.
class ColumnType {
 public:
  void widen(Value value);

  [[nodiscard]] std::string in_sql() const;
  // For the type of whole records: the `columns` of read_json. Empty if they have none.
  [[nodiscard]] std::string columns_in_sql() const;

 private:
  enum class Kind : std::uint8_t { unknown, boolean, number, text, list, record, mixed };

  bool becomes(Kind kind);
  void widen_number(std::string_view number);
  void widen_members(Value object);
  [[nodiscard]] std::string_view number_in_sql() const;

  std::string name_;
  Kind kind_ = Kind::unknown;
  std::vector<ColumnType> inner_;  // the members, or the one type of the elements
  Pile largest_ = 0;               // of the whole numbers, without their sign
  bool negative_ = false;
  bool fractions_ = false;
};

}  // namespace nimsum
