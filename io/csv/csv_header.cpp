#include "io/csv/csv_header.h"

#include <algorithm>
#include <map>

#include "core/compose.h"
#include "io/chars.h"
#include "io/stream/head.h"
#include "io/text/number.h"

namespace nimsum {
namespace {

std::vector<Cell> cells_of(std::string_view line, Separator separator) {
  std::vector<Cell> cells;
  try {
    split_row(line, separator, cells);
  } catch (const BadRecord&) {
    // The last cell of a row's first line may go on below it.
    if (!cells.empty()) cells.emplace_back();
  }
  return cells;
}

// The number in `pile3`, `Pile 3` or `pile_3`; 0 for a plain `pile`.
std::optional<Pile> pile_number(std::string_view name) {
  if (!same_but_for_case(name.substr(0, 4), "pile")) return std::nullopt;
  name.remove_prefix(name.size() > 5 && (name[4] == ' ' || name[4] == '_') ? 5 : 4);
  return name.empty() ? 0 : read_number(name, Spelling::json);
}

}  // namespace

CsvHeader::CsvHeader(std::string_view line) {
  std::vector<Cell> best = cells_of(line, separator_);
  for (const Separator separator : {",", ";", "\t", "\uFF0C", "\uFF1B", " "}) {
    if (separator == " " && (best.size() > 1 || pile_number(trimmed(line)))) break;
    std::vector<Cell> cells = cells_of(line, separator);
    if (cells.size() <= std::max<std::size_t>(best.size(), 1)) continue;
    best = std::move(cells);
    separator_ = separator;
  }
  Bytes scratch;
  for (const Cell& cell : best) names_.emplace_back(trimmed(cell.text(scratch)));
}

CsvHeader CsvHeader::read(Input& input, Place& place) {
  std::string_view rest;
  const std::string_view line = decide_by_head(input, [&](const Head& head) {
    rest = head.text;
    return rest.empty() && !head.final ? std::nullopt : std::optional(take_line(rest));
  });
  if (line.size() >= kHeadSize) throw BadData("the header is longer than 1 MiB", place);
  CsvHeader header(line);
  // The line break stays, since it may be the first half of a CRLF.
  place = place + distance_of(line);
  input.consume(line.size());
  return header;
}

std::optional<std::size_t> CsvHeader::find(std::string_view name) const {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (!same_but_for_case(names_[i], name)) continue;
    if (found) throw BadRecord(compose("the header has {} twice", quote(name)));
    found = i;
  }
  return found;
}

std::vector<std::size_t> CsvHeader::numbered_piles() const {
  std::map<Pile, std::size_t> by_number;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const std::optional<Pile> number = pile_number(names_[i]);
    if (number && !by_number.emplace(*number, i).second)
      throw BadRecord(compose("the header has {} twice", quote(names_[i])));
  }
  std::vector<std::size_t> columns;
  columns.reserve(by_number.size());
  for (const auto& [number, column] : by_number) columns.push_back(column);
  return columns;
}

bool names_piles(std::string_view line, const FieldPaths& paths) {
  const std::string_view start = trimmed(line).substr(0, 1);
  if (start == "{" || start == "[" ||
      std::none_of(line.begin(), line.end(), [](char c) { return is_letter(c) || !is_ascii(c); })) {
    return false;
  }
  const CsvHeader header(line);
  if (header.separator() == " ") return false;  // "Three piles" is more likely a title
  return std::any_of(header.names().begin(), header.names().end(), [&](const std::string& name) {
    return pile_number(name) || same_but_for_case(name, paths[Field::piles][0]);
  });
}

bool is_header_over(std::string_view names, std::string_view below) {
  const CsvHeader header(names);
  const std::vector<std::string>& cells = header.names();
  const auto is_number = [](const std::string& cell) { return read_number(cell, Spelling::text); };
  const auto named = std::count_if(cells.begin(), cells.end(),
                                   [](const std::string& cell) { return !cell.empty(); });
  // A spreadsheet pads a title with empty cells.
  if (named < 2 || std::any_of(cells.begin(), cells.end(), is_number)) return false;
  return cells_of(below, header.separator()).size() == cells.size();
}

bool is_numbering(std::string_view line, bool with_index) {
  const CsvHeader header(line.substr(0, 4096));
  const std::vector<std::string>& names = header.names();
  const std::size_t first = with_index ? 1 : 0;
  if (names.size() < 2 || header.separator() == " " || names[0].empty() != with_index) return false;
  for (std::size_t i = first; i < names.size(); ++i) {
    if (names[i] != std::to_string(i - first)) return false;
  }
  return true;
}

bool is_separator_hint(std::string_view line) {
  return line.size() <= 5 && same_but_for_case(line.substr(0, 4), "sep=");
}

}  // namespace nimsum
