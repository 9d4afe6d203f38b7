#include "io/formats/csv/csv_sniffer.h"

#include <algorithm>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/location.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/common/numbered_piles.h"
#include "io/formats/numbers/grouping.h"

namespace nimsum {
namespace {

bool begins_with_bracket(std::string_view line) {
  return trimmed(line).starts_with('{') || trimmed(line).starts_with('[');
}

bool is_named_piles(std::string_view name, const Probe& probe) {
  const FieldPaths& paths = probe.options.requested.fields;
  const FieldPath* piles = paths.first(Field::piles);
  return equal_ignoring_case(name, (piles != nullptr ? piles : paths.first(Field::extra))->path);
}

// Whether one of the row's cells names a column of piles, which proves that the row is a header.
bool names_piles(std::string_view row, const Probe& probe) {
  const auto is_wordy = [](char c) { return is_letter(c) || !is_ascii(c); };
  if (begins_with_bracket(row) || std::ranges::none_of(row, is_wordy)) return false;
  const CsvHeader header = CsvHeader::of(row, probe.separator_hint);
  if (header.separator == " ") return false;  // "Three piles" is more likely a title
  return std::ranges::any_of(header.names, [&](const std::string& name) {
    return pile_number(name) || is_named_piles(name, probe);
  });
}

// Returns the header that a comment line holds, if any. NumPy writes its header as a comment, as in
// `# id,pile1,pile2`, and some tables name their first column `#`. But comments such as `# n piles`
// and `# pile1 pile2 ...` only describe lines of text, and are not headers.
std::optional<CsvHeader> header_in_comment(std::string_view comment, const Probe& probe) {
  CsvHeader header = CsvHeader::of(trimmed(comment).substr(1), probe.separator_hint);
  const std::vector<std::string>& names = header.names;
  const auto numbered = std::ranges::count_if(
      names, [](const std::string& name) { return name.size() > 4 && pile_number(name); });
  const bool named = std::ranges::any_of(
      names, [&](const std::string& name) { return is_named_piles(name, probe); });
  const bool open_ended = comment.find("..") != std::string_view::npos ||
                          comment.find("\u2026") != std::string_view::npos;
  const bool spaced = header.separator == " ";
  const bool columns = numbered > (spaced ? 1 : 0) ||
                       (named && probe.options.requested.fields.assigned(Field::piles));
  if (names.size() < 2 || open_ended || (!columns && (!named || spaced))) return std::nullopt;

  const std::string_view row = row_at(probe.head, probe.line);
  const std::size_t cells = cells_of(row, header.separator).size();
  if (row.empty() || cells == names.size()) return header;
  if (!columns) return std::nullopt;
  // NumPy separates cells with spaces by default, whichever separator the header uses.
  if (const CsvHeader below = CsvHeader::of(row); below.names.size() == names.size()) {
    header.separator = below.separator;
    return header;
  }
  return cells > 1 && !spaced ? std::optional(header) : std::nullopt;
}

std::unique_ptr<CsvDialect> below_commented_header(const Probe& probe) {
  const ReadOptions& options = probe.options;
  if (options.shape.record || options.shape.layout.value_or(Layout::lines) != Layout::lines)
    return nullptr;
  if (begins_with_bracket(probe.line)) return nullptr;
  for (auto comment = probe.comments.rbegin(); comment != probe.comments.rend(); ++comment) {
    if (std::optional<CsvHeader> header = header_in_comment(*comment, probe)) {
      auto dialect = below_header(*comment, *std::move(header), probe);
      dialect->skips.comments = trimmed(*comment).starts_with("# ");
      return dialect;
    }
  }
  return nullptr;
}

// Whether `line` looks like a header for the row `below`: it has several names, no numbers, and the
// same number of cells.
bool is_header_over(std::string_view line, std::string_view below, const Probe& probe) {
  Head& head = probe.head;
  const CsvHeader header = CsvHeader::of(line, probe.separator_hint);
  const auto is_number = [](const std::string& name) {
    return read_number(name, NumberSyntax::text).has_value();
  };
  const auto named =
      std::ranges::count_if(header.names, [](const std::string& name) { return !name.empty(); });
  // Require two names, because a spreadsheet pads a title with empty cells.
  if (named < 2 || std::ranges::any_of(header.names, is_number) || below.empty()) return false;
  return cells_of(row_at(head, below), header.separator).size() == header.names.size();
}

// Returns the first title line that looks like a header for the line below it.
std::optional<std::string_view> header_among_titles(const Probe& probe) {
  const std::vector<std::string_view>& titles = probe.titles;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    if (is_header_over(titles[i], i + 1 < titles.size() ? titles[i + 1] : probe.line, probe))
      return titles[i];
  }
  return std::nullopt;
}

// Whether the probed line is a header such as `,0,1,2`, which pandas writes for an index followed
// by unnamed columns.
bool is_pandas_index_header(const Probe& probe) {
  const std::string_view line = probe.line;
  if (line.empty() || line[0] == ' ' || !is_column_numbering(line, true)) return false;
  // A leading tab may just be an indent, so then require the index 0 on the next line.
  return line[0] != '\t' || probe.head.line_after(line).starts_with("0\t");
}

// Returns the likely header of a table whose header does not name the piles, or nothing if the
// input is probably not a table. Returns "" if the user named the format and the input has no rows.
std::optional<std::string_view> guess_header(const Probe& probe) {
  const std::vector<std::string_view>& titles = probe.titles;
  const std::optional<std::string_view> shaped = header_among_titles(probe);
  if (probe.line.empty()) {
    if (shaped || !probe.forced()) return shaped;
    return titles.empty() ? probe.line : titles[0];
  }
  if (!titles.empty() && is_header_over(titles.back(), probe.line, probe)) return shaped;

  const bool indexed = is_pandas_index_header(probe);
  const bool wants_fields =
      probe.options.requested.fields.any_assigned() && !trimmed(probe.line).starts_with('[');
  if (!probe.forced() && !indexed && !wants_fields) return std::nullopt;
  if (shaped) return shaped;
  return titles.empty() || is_column_numbering(probe.line, indexed) ? probe.line : titles.back();
}

std::unique_ptr<CsvDialect> table_of_games(const Probe& probe) {
  std::optional<std::string_view> row = row_at(probe.head, probe.line);
  if (probe.wanted == Evidence::guess || !names_piles(*row, probe)) {
    if (auto dialect = below_commented_header(probe)) return dialect;
    row = probe.wanted == Evidence::guess ? guess_header(probe) : std::nullopt;
  }
  if (!row) return nullptr;
  if (row->size() >= kHeadSize)
    throw BadData("the header is longer than 1 MiB", probe.head.location_of(*row));
  auto dialect = below_header(*row, CsvHeader::of(*row, probe.separator_hint), probe);
  if (row->empty()) {
    for (const FieldPath& source : probe.options.requested.fields.all())
      dialect->header.names.push_back(source.path);
  }
  return dialect;
}

}  // namespace

std::string_view row_at(Head& head, std::string_view line) {
  constexpr int kMostLines = 32;
  if (begins_with_bracket(line)) return line;
  std::string_view last = line;
  for (int lines = 1; lines < kMostLines && !last.empty(); ++lines, last = head.line_after(last)) {
    if (std::ranges::count(through(line, last), '"') % 2 == 0) return through(line, last);
  }
  return line;
}

std::unique_ptr<CsvDialect> below_header(std::string_view row, CsvHeader header,
                                         const Probe& probe) {
  auto dialect = std::make_unique<CsvDialect>();
  dialect->header = std::move(header);
  dialect->top = probe.head.offset_of(row);
  dialect->data = dialect->top + row.size();
  return dialect;
}

std::unique_ptr<Dialect> sniff_csv(const Probe& probe) {
  if (probe.wanted == Evidence::magic) return nullptr;

  std::unique_ptr<CsvDialect> dialect = table_of_games(probe);
  try {
    // Make a parser only to validate the header, so that a bad one is reported before any row.
    if (dialect)
      static_cast<void>(dialect->make_parser(probe.options.requested.fields, Simd::scalar));
  } catch (const BadRecord& error) {
    throw BadData(error.what(), Location{} + distance_of(probe.head.first(dialect->top)));
  }
  return dialect;
}

}  // namespace nimsum
