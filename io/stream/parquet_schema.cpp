#include "io/stream/parquet_schema.h"

#include <map>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"

namespace nimsum {
namespace {

// DuckDB reads a decimal type with more digits as a double, and then gets even small values wrong.
constexpr Pile kMostDecimalDigits = 38;
constexpr std::size_t kDeepestSchema = 1000;

struct SchemaElement {
  std::string name;
  std::string type;  // FLOAT, FLOAT16, or else the converted type, such as LIST or DECIMAL
  Pile digits = 0;   // the precision of a DECIMAL
  bool repeated = false;
  std::vector<SchemaElement> children;
};

std::string read_schema_line(Input& printed) {
  while (printed.window().find('\n') == std::string_view::npos && printed.fill()) {
  }
  const std::size_t end = printed.window().find('\n');
  if (end == std::string_view::npos) {
    printed.throw_if_failed();
    return {};
  }
  std::string line(printed.window().substr(0, end));
  printed.consume(end + 1);
  return line;
}

SchemaElement read_schema_element(Input& printed, std::size_t depth) {
  if (depth > kDeepestSchema) throw Error("the columns of this Parquet file are nested too deeply");
  const std::string line = read_schema_line(printed);
  const std::vector<std::string_view> cells = split_words(line, ",");
  if (cells.size() != 5) throw Error("duckdb did not print the schema of this Parquet file");
  SchemaElement element{.type = std::string(cells[1]),
                        .digits = read_digits(cells[2]).value_or(0),
                        .repeated = cells[3] == "REPEATED"};
  for (std::string_view hex = cells[4].substr(1); hex.size() >= 2; hex.remove_prefix(2))
    element.name += static_cast<char>(16 * hex_value(hex[0]) + hex_value(hex[1]));
  for (Pile left = read_digits(cells[0]).value_or(0); left > 0; --left)
    element.children.push_back(read_schema_element(printed, depth + 1));
  return element;
}

// `column` is the top-level column that the element is in, or null for the root.
void refuse_what_duckdb_misreads(const SchemaElement& element, const SchemaElement* column) {
  if (column != nullptr && element.type == "DECIMAL" && element.digits > kMostDecimalDigits) {
    throw Error(
        str::format("the column {} has decimals of {} digits, and DuckDB misreads more than {}",
                    quote(column->name), element.digits, kMostDecimalDigits));
  }
  std::map<std::string, std::string_view> names;
  for (const SchemaElement& child : element.children) {
    if (const auto [other, is_new] = names.emplace(lowered(child.name), child.name); !is_new) {
      throw Error(str::format("DuckDB cannot tell the names {} and {} apart{}; rename one",
                              quote(other->second), quote(child.name),
                              column != nullptr ? " in the column " + quote(column->name) : ""));
    }
    refuse_what_duckdb_misreads(child, column != nullptr ? column : &child);
  }
}

// Appends the FLOAT and FLOAT16 fields in `element` to `found`. `field.path` is the path to the
// element's value.
void find_narrow_floats(const SchemaElement& element, NarrowFloat field,
                        std::vector<NarrowFloat>& found) {
  if (element.repeated) field.path.emplace_back();
  field.precision = element.type == "FLOAT" ? 24 : element.type == "FLOAT16" ? 11 : 0;
  if (field.precision != 0) found.push_back(field);
  const bool is_map = element.type.starts_with("MAP");
  if ((is_map || element.type == "LIST") && element.children.size() == 1) {
    // The repeated child normally wraps each value. In lists from older writers it is the value
    // itself.
    const SchemaElement& entry = element.children[0];
    const bool wraps = is_map ? entry.children.size() == 2
                              : entry.children.size() == 1 && entry.name != "array" &&
                                    entry.name != element.name + "_tuple";
    if (wraps) field.path.emplace_back();
    return find_narrow_floats(wraps ? entry.children.back() : entry, std::move(field), found);
  }
  field.path.emplace_back();
  for (const SchemaElement& child : element.children) {
    field.path.back() = child.name;
    find_narrow_floats(child, field, found);
  }
}

}  // namespace

ParquetSchema read_parquet_schema(Input& printed) {
  const SchemaElement root = read_schema_element(printed, 0);
  refuse_what_duckdb_misreads(root, nullptr);
  ParquetSchema schema;
  for (const SchemaElement& column : root.children) {
    schema.columns.push_back(column.name);
    find_narrow_floats(column, {.path = {column.name}}, schema.narrow_floats);
  }
  return schema;
}

}  // namespace nimsum
