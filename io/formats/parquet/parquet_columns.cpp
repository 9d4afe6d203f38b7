#include "io/formats/parquet/parquet_columns.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/json_text.h"
#include "io/formats/common/fields.h"
#include "io/formats/parquet/own_columns.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostColumns = 1000;

// Whether the key is a standard field other than the id. Readers look for these, so such a key
// matches its column in any case, and gets a column even beyond kMostColumns.
bool is_key_of_game(std::string_view key) {
  using enum Field;
  return std::ranges::any_of(
      std::array{game, misere, piles, limit, set, answer},
      [key](Field field) { return equal_ignoring_case(key, name_of(field)); });
}

}  // namespace

void ParquetColumns::add_row(Value row, Bytes& out) {
  ++rows_;
  members_.clear();
  Bytes scratch;
  bool renamed = false;
  row.for_each_member([&](Value key, Value value) {
    const std::string_view text = key.text(scratch);
    Entry* column = column_for(text, row);
    renamed = renamed || column == nullptr || column->name != text;
    members_.push_back({key, value, column});
    if (column == nullptr) return;
    column->last_row = rows_;
    column->type.widen(value);
  });
  if (renamed) return append_renamed(out);
  append(out, row.raw());
}

ParquetColumns::Entry* ParquetColumns::column_for(std::string_view key, Value row) {
  for (Entry& column : columns_) {
    if (column.last_row != rows_ && column.key == key) return &column;
  }
  const bool of_game = is_key_of_game(key);
  for (Entry& column : columns_) {
    if (of_game && column.last_row != rows_ && equal_ignoring_case(column.key, key)) return &column;
  }
  if (columns_.size() >= kMostColumns && !of_game && !optional_column_rank(key) && key != "error")
    return nullptr;
  return &*columns_.insert(insertion_point(key),
                           {std::string(key), unused_name(key), initial_type(key, row)});
}

// Returns where to insert a new column. An optional column gets the same position whichever row has
// it first. Other columns go last, but before a final `error` column that this row lacks.
std::list<ParquetColumns::Entry>::iterator ParquetColumns::insertion_point(std::string_view key) {
  const std::optional<std::size_t> rank = optional_column_rank(key);
  if (!rank) {
    const bool after_errors =
        !columns_.empty() && columns_.back().key == "error" && columns_.back().last_row != rows_;
    return std::prev(columns_.end(), after_errors ? 1 : 0);
  }
  auto place = columns_.begin();
  while (!members_.empty() && place != columns_.end() && &*place++ != members_.back().column) {
  }
  return std::find_if(place, columns_.end(), [rank](const Entry& column) {
    return optional_column_rank(column.key).value_or(SIZE_MAX) > rank;
  });
}

// Returns a valid, unique column name for the key. A second `x` becomes `x.1`, as when reading CSV.
std::string ParquetColumns::unused_name(std::string_view key) const {
  std::string stem(key);
  std::erase(stem, '\0');
  if (stem.empty()) stem = "unnamed";
  std::string name = stem;
  const auto has_it = [&name](const Entry& column) {
    return equal_ignoring_case(column.name, name);
  };
  for (std::size_t i = 1;
       std::ranges::any_of(columns_, has_it) || equal_ignoring_case(overflow_name_, name); ++i)
    name = str::format("{}.{}", stem, i);
  return name;
}

void ParquetColumns::append_renamed(Bytes& out) {
  std::string overflow;
  for (char separator = '{'; const auto& [key, value, column] : members_) {
    if (column == nullptr) {
      overflow += str::format("{}{}:{}", overflow.empty() ? "" : ",", key.raw(), value.raw());
      continue;
    }
    append(out, std::exchange(separator, ','));
    append_json_string(out, column->name);
    append(out, ':');
    append(out, value.raw());
  }
  if (!overflow.empty()) {
    if (overflow_name_.empty()) overflow_name_ = unused_name("other_columns");
    append(out, str::format(R"(,"{}":{{{}}})", overflow_name_, overflow));
  }
  append(out, '}');
}

bool ParquetColumns::same_as(const ParquetColumns& other) const {
  return overflow_name_ == other.overflow_name_ &&
         std::ranges::equal(columns_, other.columns_, [](const Entry& a, const Entry& b) {
           return a.name == b.name && a.type.same_as(b.type);
         });
}

std::string ParquetColumns::types_as_json() const {
  Bytes json;
  for (const Entry& column : columns_) {
    append(json, json.empty() ? '{' : ',');
    append_json_string(json, column.name);
    append(json, ':');
    append_json_string(json, column.type.in_sql());
  }
  if (!overflow_name_.empty()) append(json, str::format(R"(,"{}":"JSON")", overflow_name_));
  append(json, '}');
  return std::string(view(json));
}

}  // namespace nimsum
