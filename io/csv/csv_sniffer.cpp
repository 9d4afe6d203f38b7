// Finding the header of a table.
#include <algorithm>
#include <array>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/csv/csv_cutter.h"
#include "io/csv/csv_fields.h"
#include "io/csv/csv_format.h"
#include "io/numbers/grouping.h"

namespace nimsum {
namespace {

struct CsvDialect final : RecordDialect {
  std::unique_ptr<RecordCutter> make_cutter(Input& input, std::size_t block_size) const override {
    return std::make_unique<CsvCutter>(input, block_size, header.separator);
  }

  [[nodiscard]] std::unique_ptr<RecordParser> make_parser(const FieldPaths& paths,
                                                          Simd /*simd*/) const override {
    return make_csv_field_parser(header, paths);
  }

  [[nodiscard]] std::string_view why_malformed() const override {
    return "the row does not have the header's cells";
  }

  CsvHeader header;
};

// Whether a line is surely a header, because one of its cells names the piles.
bool names_piles(std::string_view line, const FieldPaths& paths) {
  const auto is_wordy = [](char c) { return is_letter(c) || !is_ascii(c); };
  const std::string_view start = trimmed(line).substr(0, 1);
  if (start == "{" || start == "[" || std::ranges::none_of(line, is_wordy)) return false;
  const CsvHeader header = CsvHeader::of(line);
  if (header.separator == " ") return false;  // "Three piles" is more likely a title
  return std::ranges::any_of(header.names, [&](const std::string& name) {
    return pile_number(name) || equal_ignoring_case(name, paths.first(Field::piles)->path);
  });
}

// Whether a line of names has the separator and the number of cells of the line below it.
bool is_header_over(std::string_view line, std::string_view below) {
  const CsvHeader header = CsvHeader::of(line);
  const auto is_number = [](const std::string& name) {
    return read_number(name, Spelling::text).has_value();
  };
  const auto named =
      std::ranges::count_if(header.names, [](const std::string& name) { return !name.empty(); });
  // A spreadsheet pads a title with empty cells.
  if (named < 2 || std::ranges::any_of(header.names, is_number) || below.empty()) return false;
  return cells_of(below, header.separator).size() == header.names.size();
}

// The first title with the shape of the line below it.
std::optional<std::string_view> header_among_titles(const Probe& probe) {
  const std::vector<std::string_view>& titles = probe.titles;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    if (is_header_over(titles[i], i + 1 < titles.size() ? titles[i + 1] : probe.line))
      return titles[i];
  }
  return std::nullopt;
}

// The header ,0,1,2 that pandas gives an index and columns without names.
bool numbers_columns_behind_index(const Probe& probe) {
  const std::string_view line = probe.line;
  if (line.empty() || line[0] == ' ' || !is_column_numbering(line, true)) return false;
  return line[0] != '\t' || probe.head.line_after(line).starts_with("0\t");  // or else an indent
}

// For a table whose header does not name the piles. Empty if --from names a table that has no rows.
std::optional<std::string_view> guess_header(const Probe& probe) {
  const std::vector<std::string_view>& titles = probe.titles;
  const std::optional<std::string_view> shaped = header_among_titles(probe);
  if (probe.line.empty()) {
    if (shaped || !probe.forced()) return shaped;
    return titles.empty() ? probe.line : titles[0];
  }
  if (!titles.empty() && is_header_over(titles.back(), probe.line)) return shaped;

  const bool indexed = numbers_columns_behind_index(probe);
  const bool wants_fields =
      probe.options.fields.any_assigned() && !trimmed(probe.line).starts_with('[');
  if (!probe.forced() && !indexed && !wants_fields) return std::nullopt;
  if (shaped) return shaped;
  return titles.empty() || is_column_numbering(probe.line, indexed) ? probe.line : titles.back();
}

// The results of `solve` are certain. Any other header needs a column that states something.
std::optional<std::string_view> header_of_answers(const Probe& probe) {
  constexpr std::size_t kLongestHeader = 1023;
  constexpr std::array<std::string_view, 8> kStating{"answer", "verdict", "move",  "moves",
                                                     "take",   "after",   "count", "grundy"};
  if (probe.line.size() > kLongestHeader) return std::nullopt;
  const CsvHeader header = CsvHeader::of(probe.line);
  const auto has = [&header](std::string_view name) { return !header.find(name).empty(); };
  // Beside templates a lone word may be one of them, as in `--win take`.
  const bool fits = probe.wanted == Evidence::proof
                        ? has("case") && has("verdict")
                        : std::ranges::any_of(kStating, has) &&
                              (header.names.size() > 1 || !probe.answers->style.custom);
  return fits && header.separator != " " ? std::optional(probe.line) : std::nullopt;
}

}  // namespace

std::unique_ptr<Dialect> sniff_csv(const Probe& probe) {
  if (probe.wanted == Evidence::magic) return nullptr;
  const std::optional<std::string_view> row =
      probe.answers != nullptr                        ? header_of_answers(probe)
      : probe.wanted == Evidence::guess               ? guess_header(probe)
      : names_piles(probe.line, probe.options.fields) ? std::optional(probe.line)
                                                      : std::nullopt;
  if (!row) return nullptr;
  auto dialect = std::make_unique<CsvDialect>();
  dialect->header = CsvHeader::of(*row);
  dialect->top = probe.head.offset_of(*row);
  dialect->data = dialect->top + row->size();
  if (probe.answers != nullptr) return dialect;
  if (row->empty()) {
    for (const FieldPath& source : probe.options.fields.all())
      dialect->header.names.push_back(source.path);
  }
  try {
    if (row->size() >= kHeadSize) throw BadRecord("the header is longer than 1 MiB");
    const CsvColumns checked(dialect->header, probe.options.fields);
  } catch (const BadRecord& error) {
    throw BadData(error.what(), probe.head.place_of(*row));
  }
  return dialect;
}

}  // namespace nimsum
