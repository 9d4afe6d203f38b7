#include "io/csv/csv_fields.h"

#include <map>
#include <utility>

#include "core/base/compose.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/json/json_parser.h"
#include "io/numbers/plain_list.h"

namespace nimsum {
namespace {

[[noreturn]] void refuse_twice(std::string_view name) {
  throw BadRecord(compose("the header has {} twice", quote(name)));
}

// pile1, pile2, ..., in the order of their numbers.
std::vector<std::size_t> numbered_piles(const CsvHeader& header) {
  std::map<Pile, std::size_t> by_number;
  for (std::size_t i = 0; i < header.names.size(); ++i) {
    const std::optional<Pile> number = pile_number(header.names[i]);
    if (number && !by_number.emplace(*number, i).second) refuse_twice(header.names[i]);
  }
  std::vector<std::size_t> columns;
  columns.reserve(by_number.size());
  for (const auto& [number, column] : by_number) columns.push_back(column);
  return columns;
}

// Checks the columns that bear a field's name, and tells whether pile1, pile2, ... stand for it.
bool columns_are_numbered(const CsvHeader& header, const FieldPath& source,
                          const std::vector<std::size_t>& named) {
  if (named.size() > 1) refuse_twice(source.path);
  if (named.empty() && source.assigned && source.field != Field::label) {
    throw BadRecord(
        compose("the header has no column {}, which --field names", quote(source.path)));
  }
  if (source.field != Field::piles || source.assigned) return false;
  const std::vector<std::size_t> numbered = numbered_piles(header);
  if (named.empty() != numbered.empty()) return named.empty();
  throw BadRecord(compose(
      "the header has {}; name the columns with --field piles=A,B, or give --from text if this "
      "line is a title",
      named.empty() ? "no column piles or pile1, pile2, ..."
                    : compose("both 'piles' and {}", quote(header.names[numbered[0]]))));
}

class CsvFieldParser final : public RecordParser {
 public:
  CsvFieldParser(const CsvHeader& header, const FieldPaths& paths, Simd simd)
      : header_(header),
        columns_(header, paths),
        cells_(header.names.size()),
        scan_list_(plain_list_scan(paths.for_games() ? simd : Simd::scalar)) {}

  void parse(std::string_view row) override {
    try {
      split(row);
    } catch (const BadRecord&) {
      fields_.found.clear();
      throw;
    }
    fields_.unread = std::exchange(columns_.unread, {});
    fields_.found.resize(columns_.read.size());
    FieldValue* field = fields_.found.data();
    holds_json_ = false;
    for (const auto& [source, index] : columns_.read) {
      const auto [raw, escaped] = cells_[index];
      field->source = &source;
      field->value = {ValueKind::cell, raw, escaped};
      if (!raw.empty() && !is_digit(raw[0])) field->value = meaning_of(field->value, source);
      ++field;
    }
  }

  [[nodiscard]] const Fields& fields() const override { return fields_; }

 private:
  // Empty cells past the header's last are padding.
  void split(std::string_view row) {
    std::size_t count = 0;
    std::size_t width = 0;
    for (CellReader cells(row, header_.separator); !cells.done(); ++count) {
      const Value cell = cells.next();
      if (count < cells_.size()) cells_[count] = {cell.raw(), cell.escaped()};
      if (count < cells_.size() || !cell.raw().empty()) width = count + 1;
    }
    if (width == cells_.size()) return;
    throw BadRecord(
        compose("the row has {}, and the header has {}", counted(width, "cell"), cells_.size()));
  }

  Value meaning_of(Value cell, const FieldPath& source) {
    if (source.field == Field::answer) return answer_in(unguarded(cell));
    const bool list = source.field == Field::piles && !source.one_of_several;
    return list && is_plain_list(cell.raw()) ? Value(ValueKind::plain_list, cell.raw())
                                             : unguarded(cell);
  }

  // Outside JSON, the mixed separators of [1,234, 5] may mean thousands.
  [[nodiscard]] bool is_plain_list(std::string_view text) const {
    if (scan_list_(text) != text.size()) return false;
    std::uint8_t mixed = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
      mixed |= static_cast<std::uint8_t>(static_cast<int>(text[i - 1] == ',') &
                                         static_cast<int>(text[i] != ' '));
    }
    return mixed == 0 || text.find(' ') == std::string_view::npos;
  }

  // A cell that holds a JSON object is that object, and any other is free text.
  Value answer_in(Value cell) {
    const std::string_view text = trimmed(cell.text(scratch_));
    if (!text.starts_with("{\"") || std::exchange(holds_json_, true)) return cell;
    json_.clear();
    put(json_, text);
    try {
      return json_parser_.parse(view(json_));
    } catch (const BadRecord&) {
      return cell;
    }
  }

  const CsvHeader& header_;
  CsvColumns columns_;
  std::vector<std::pair<std::string_view, bool>> cells_;  // their text, and whether it is escaped
  PlainListScan scan_list_;
  bool holds_json_ = false;
  Fields fields_;
  Bytes scratch_;
  Bytes json_;
  JsonParser json_parser_;
};

}  // namespace

CsvColumns::CsvColumns(const CsvHeader& header, const FieldPaths& paths) {
  for (const FieldPath& source : paths.all()) {
    std::vector<std::size_t> columns = header.find(source.path);
    const bool numbered = paths.for_games() && columns_are_numbered(header, source, columns);
    if (numbered) columns = numbered_piles(header);
    for (const std::size_t index : columns) {
      read.push_back(
          {{source.field, header.names[index], source.assigned, source.one_of_several || numbered},
           index});
    }
  }
  unread = header.names;
  for (const Column& column : read) unread[column.index].clear();
  std::erase(unread, "");
}

std::unique_ptr<RecordParser> make_csv_field_parser(const CsvHeader& header,
                                                    const FieldPaths& paths, Simd simd) {
  return std::make_unique<CsvFieldParser>(header, paths, simd);
}

}  // namespace nimsum
