#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats/parquet/column_type.h"

namespace nimsum {

// The columns of a Parquet file, as its rows bring them. A key that DuckDB cannot take for a name
// gets another, and the keys past the most columns that a file may have share one of the type JSON.
class ParquetColumns {
 public:
  // Appends the row to `out` with the columns' names for its keys.
  void add_row(Value row, Bytes& out);

  [[nodiscard]] bool empty() const { return columns_.empty(); }
  // Whether any further rows would fare alike in both.
  [[nodiscard]] bool same_as(const ParquetColumns& other) const;
  // A JSON object, from each name to its type in SQL.
  [[nodiscard]] std::string types_as_json() const;

 private:
  struct Entry {
    std::string key;
    std::string name;
    ColumnType type;
    std::uint64_t last_row = 0;
  };
  struct Member {
    Value key;
    Value value;
    const Entry* column;  // null if it has none of its own
  };

  Entry* column_for(std::string_view key, Value row);
  [[nodiscard]] std::list<Entry>::iterator place_for(std::string_view key);
  [[nodiscard]] std::string unused_name(std::string_view key) const;
  void append_renamed(Bytes& out);

  std::list<Entry> columns_;
  std::string overflow_name_;  // empty until that column is needed
  std::uint64_t rows_ = 0;
  std::vector<Member> members_;  // of the current row
};

}  // namespace nimsum
