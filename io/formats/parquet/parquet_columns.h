#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats/parquet/column_type.h"

namespace nimsum {

// Infers the names and types of a Parquet file's columns from its JSON rows. A key that DuckDB
// cannot use as a column name is renamed. Once the limit on columns is reached, further keys are
// stored together in one JSON column.
class ParquetColumns {
 public:
  // Updates the columns for the row, and appends the row to `out` with its keys renamed to the
  // columns' names.
  void add_row(Value row, Bytes& out);

  [[nodiscard]] bool empty() const { return columns_.empty(); }
  // Whether both objects would treat any further rows identically.
  [[nodiscard]] bool same_as(const ParquetColumns& other) const;
  // Returns a JSON object that maps each column's name to its SQL type.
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
    const Entry* column;  // null if the member goes into the overflow column
  };

  Entry* column_for(std::string_view key, Value row);
  [[nodiscard]] std::list<Entry>::iterator insertion_point(std::string_view key);
  [[nodiscard]] std::string unused_name(std::string_view key) const;
  void append_renamed(Bytes& out);

  std::list<Entry> columns_;
  std::string overflow_name_;  // the JSON column for excess keys; empty until it is needed
  std::uint64_t rows_ = 0;
  std::vector<Member> members_;  // the members of the current row
};

}  // namespace nimsum
