// The RecordParser for tables, which maps columns to fields and splits each row into cells.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/common/numbered_piles.h"
#include "io/formats/csv/csv_format.h"
#include "io/formats/csv/csv_scan.h"
#include "io/formats/json/json_parser.h"
#include "io/scan/plain_numbers.h"

namespace nimsum {
namespace {

[[noreturn]] void refuse_twice(std::string_view name) {
  throw BadRecord(str::format("the header has {} twice", quote(name)));
}

// pandas and R rename a second column `pile` to `pile.1`. Throws BadRecord for such a column,
// because its pile would be silently ignored.
void check_not_renamed_duplicate(const CsvHeader& header, std::string_view name) {
  const std::size_t dot = name.find('.');
  const std::string_view stem = name.substr(0, dot);
  if (stem == name || !pile_number(stem) || !read_digits(name.substr(dot + 1)) ||
      header.find(stem).empty())
    return;
  throw BadRecord(str::format("the header has both {} and {}; {}", quote(stem), quote(name),
                              hint::kNamePileColumns));
}

// Returns the indices of the columns pile1, pile2, ..., in the order of their numbers.
std::vector<std::size_t> numbered_piles(const CsvHeader& header) {
  if (const std::optional<std::string> missing = missing_pile(header.names)) {
    throw BadRecord(str::format("the header's piles skip {}; if none is missing, {}",
                                quote(*missing), hint::kNamePileColumns));
  }
  std::map<Pile, std::size_t> by_number;
  for (std::size_t i = 0; i < header.names.size(); ++i) {
    const std::optional<Pile> number = pile_number(header.names[i]);
    if (number && !by_number.emplace(*number, i).second) refuse_twice(header.names[i]);
    check_not_renamed_duplicate(header, header.names[i]);
  }
  std::vector<std::size_t> columns;
  columns.reserve(by_number.size());
  for (const auto& [number, column] : by_number) columns.push_back(column);
  return columns;
}

// Returns whether the field is read from the columns pile1, pile2, ... `named` lists the columns
// that have the field's own name. Throws BadRecord if a required column is missing or ambiguous.
bool columns_are_numbered(const CsvHeader& header, const FieldPath& source,
                          const std::vector<std::size_t>& named) {
  if (named.size() > 1) refuse_twice(source.path);
  if (named.empty() && source.assigned() && !is_copied(source.field)) {
    throw BadRecord(str::format("the header has no column {}, which {} names", quote(source.path),
                                source.named_by));
  }
  if (source.field != Field::piles || source.assigned()) return false;
  const std::vector<std::size_t> numbered = numbered_piles(header);
  if (named.empty() != numbered.empty()) return named.empty();
  throw BadRecord(str::format(
      "the header has {}; {}, or {}",
      named.empty() ? "no column piles or pile1, pile2, ..."
                    : str::format("both 'piles' and {}", quote(header.names[numbered[0]])),
      hint::kNamePileColumns, hint::kHeaderMayBeTitle));
}

// Which column each field is read from.
struct CsvColumns {
  struct Column {
    FieldPath source;  // `source.path` is the column's name, as the header writes it
    std::size_t index;
  };

  // Throws BadRecord if the header lacks a required column or is ambiguous.
  CsvColumns(const CsvHeader& header, const FieldPaths& paths) {
    for (const FieldPath& source : paths.all()) {
      std::vector<std::size_t> columns = header.find(source.path);
      if (source.path.empty()) {
        columns.resize(header.names.size());
        std::iota(columns.begin(), columns.end(), 0);
        if (!paths.copies_pile_columns() && !paths.assigned(Field::piles))
          std::erase_if(columns, [&](std::size_t i) { return pile_number(header.names[i]); });
      }
      const bool numbered = paths.requires_position() && !source.path.empty() &&
                            columns_are_numbered(header, source, columns);
      if (numbered) columns = numbered_piles(header);
      for (const std::size_t index : columns) {
        read.push_back({source, index});
        read.back().source.path = header.names[index];
        read.back().source.one_of_several = source.one_of_several || numbered;
      }
    }
    rename_kept_duplicates();
    unread = header.names;
    for (const Column& column : read) {
      if (column.source.field != Field::extra_json) unread[column.index].clear();
    }
    std::erase(unread, "");
  }

  // Kept columns that share a name become x, x.1, x.2, as in pandas, so that none is lost.
  void rename_kept_duplicates() {
    std::map<std::string, std::set<std::size_t>> by_name;
    for (auto& [source, index] : read) {
      if (source.field != Field::extra_json) continue;
      std::set<std::size_t>& duplicates = by_name[lowered(source.path)];
      if (duplicates.insert(index).second && duplicates.size() > 1)
        source.path += str::format(".{}", duplicates.size() - 1);
    }
  }

  std::vector<Column> read;  // in the order of `Field`
  std::vector<std::string> unread;
};

// Returns the range of the pile columns in `columns.read`, if there are several and they are
// adjacent and in order in the table. Otherwise returns an empty range.
Extent adjacent_pile_columns(const CsvColumns& columns) {
  const auto is_pile = [](const CsvColumns::Column& column) {
    return column.source.field == Field::piles;
  };
  const auto first = std::ranges::find_if(columns.read, is_pile);
  const std::span piles(first, std::find_if_not(first, columns.read.end(), is_pile));
  const auto apart = [](const CsvColumns::Column& a, const CsvColumns::Column& b) {
    return a.index + 1 != b.index;
  };
  if (piles.size() < 2 || std::ranges::adjacent_find(piles, apart) != piles.end()) return {};
  return {static_cast<std::uint32_t>(piles.data() - columns.read.data()),
          static_cast<std::uint32_t>(piles.size())};
}

// Returns how many leading cells of a row must have their ends located to read the columns. The
// columns in `together` are read as one span. The last cell needs no search, as it ends the row.
std::size_t ends_needed(const CsvColumns& columns, Extent together, std::size_t cells) {
  std::size_t needed = 0;
  for (std::size_t i = 0; i < columns.read.size(); ++i) {
    needed = std::max(needed, columns.read[i].index);
    if (together.count > 0 && i == together.start) i += together.count - 1;
    if (const std::size_t last = columns.read[i].index; last + 1 < cells)
      needed = std::max(needed, last + 1);
  }
  return needed;
}

class CsvFieldParser final : public RecordParser {
 public:
  CsvFieldParser(const CsvHeader& header, const FieldPaths& paths, Simd simd)
      : header_(header),
        columns_(header, paths),
        cells_(header.names.size()),
        ends_(cells_.size()),
        scans_(simd, header.separator),
        numbers_(paths.requires_position() ? simd : Simd::scalar),
        pile_columns_(adjacent_pile_columns(columns_)),
        ends_needed_(ends_needed(columns_, pile_columns_, cells_.size())) {}

  void parse(std::string_view row) override {
    const bool scanned = find_ends(row, ends_needed_);
    fields_.found.clear();
    if (!scanned) split(row);
    fields_.repeats_keys = std::exchange(parsed_any_, true);
    holds_json_ = false;
    for (std::size_t i = 0; i < columns_.read.size(); ++i) {
      // Build each value in place. Copying a value that was just written would stall the processor.
      FieldValue& field = fields_.found.emplace_back();
      const auto& [source, index] = columns_.read[i];
      field.source = &source;
      if (scanned && i == pile_columns_.start && pile_columns_.count > 0) {
        if (try_pile_columns(row, field.value)) {
          i += pile_columns_.count - 1;
          continue;
        }
        find_ends(row, cells_.size());
      }
      if (scanned && is_list(source) &&
          try_quoted_list(scanned_cells(row, index, index), field.value))
        continue;
      if (scanned) {
        read_scanned_cell(scanned_cells(row, index, index), field.value);
      } else {
        field.value = cells_[index];
      }
      interpret_cell(source, field.value);
    }
  }

  [[nodiscard]] const Fields& fields() const override { return fields_; }

 private:
  // Locates the ends of the first `count` cells and of the last cell with the SIMD scan. Returns
  // false if the row must be parsed by `split` instead.
  bool find_ends(std::string_view row, std::size_t count) {
    ends_.back() = static_cast<std::uint32_t>(row.size());
    return scans_.has_cells(row, cells_.size(), {ends_.data(), count});
  }

  // Splits the row into `cells_` with scalar code. Empty cells beyond the header's are ignored.
  void split(std::string_view row) {
    std::size_t count = 0;
    std::size_t width = 0;
    for (CellReader cells(row, header_.separator); !cells.done(); ++count) {
      const Value cell = cells.next();
      if (count < cells_.size()) cells_[count] = cell;
      if (count < cells_.size() || !cell.raw().empty()) width = count + 1;
    }
    if (width == cells_.size()) return;
    throw BadRecord(str::format("the row has {}, and the header has {}", counted(width, "cell"),
                                cells_.size()));
  }

  [[nodiscard]] std::string_view scanned_cells(std::string_view row, std::size_t first,
                                               std::size_t last) const {
    const std::size_t begin = first == 0 ? 0 : ends_[first - 1] + 1;
    return {row.data() + begin, ends_[last] - begin};
  }

  static void read_scanned_cell(std::string_view whole, Value& value) {
    if (whole.starts_with('"')) {
      value = quoted_cell(whole);
    } else {
      value = {ValueKind::cell, trimmed(whole)};
    }
  }

  static bool is_list(const FieldPath& source) {
    return source.field == Field::piles && !source.one_of_several;
  }

  // Reads a cell such as "[3,4,5]" as a plain list, which skips the search for doubled quotes.
  // Returns false for any other cell.
  bool try_quoted_list(std::string_view whole, Value& value) const {
    if (whole.size() < 3 || whole[0] != '"') return false;
    const std::string_view list(whole.data() + 1, whole.size() - 2);
    value = {ValueKind::plain_list, list};
    return numbers_.list(list) == list.size();
  }

  // Reads all the pile columns as one value. Returns false unless they hold plain numbers,
  // optionally followed by empty cells.
  bool try_pile_columns(std::string_view row, Value& value) {
    const std::size_t first = columns_.read[pile_columns_.start].index;
    const char separator = header_.separator[0];
    std::string_view cells = scanned_cells(row, first, first + pile_columns_.count - 1);
    cells = cells.substr(0, numbers_.cells(cells, separator));
    if (cells.empty()) return false;
    if (separator != ',') {
      piles_.resize(cells.size());
      std::ranges::replace_copy(cells, piles_.data(), separator, ',');
      cells = view(piles_);
    }
    value = {ValueKind::plain_cells, cells};
    return true;
  }

  void interpret_cell(const FieldPath& source, Value& cell) {
    const std::string_view raw = cell.raw();
    if (is_list(source) && raw.starts_with('[') && numbers_.list(raw) == raw.size()) {
      cell = {ValueKind::plain_list, raw};
    } else if (source.field == Field::answer) {
      cell = answer_in(without_formula_guard(cell));
    } else if (raw.starts_with('\'')) {
      cell = without_formula_guard(cell);
    }
  }

  // Returns the parsed object if the cell holds a JSON object, and otherwise the cell as free text.
  Value answer_in(Value cell) {
    const std::string_view text = trimmed(cell.text(scratch_));
    if (!text.starts_with("{\"") || std::exchange(holds_json_, true)) return cell;
    json_.clear();
    append(json_, text);
    try {
      return json_parser_.parse(view(json_));
    } catch (const BadRecord&) {
      return cell;
    }
  }

  const CsvHeader& header_;
  CsvColumns columns_;
  std::vector<Value> cells_;         // the cells of a row that `split` parsed
  std::vector<std::uint32_t> ends_;  // the cell ends of a row that `find_ends` scanned
  CsvScans scans_;
  NumberScans numbers_;
  Extent pile_columns_;
  std::size_t ends_needed_;
  Bytes piles_;
  bool holds_json_ = false;
  Fields fields_{.unread = columns_.unread};
  bool parsed_any_ = false;
  Bytes scratch_;
  Bytes json_;
  JsonParser json_parser_;
};

}  // namespace

std::unique_ptr<RecordParser> CsvDialect::make_parser(const FieldPaths& paths, Simd simd) const {
  return std::make_unique<CsvFieldParser>(header, paths, simd);
}

}  // namespace nimsum
