#include "io/answers/answer_sniffer.h"

#include <algorithm>

#include "io/answers/replies/answer_fields.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/formats/csv/csv_sniffer.h"
#include "io/formats/formats.h"
#include "io/formats/json/json_sniffer.h"
#include "io/formats/sniffer.h"
#include "io/output/answer_forms.h"

namespace nimsum {
namespace {

// Moves the probe to the first line that may be an answer. Unlike a file of games, a file of
// answers has no titles or comments, because any line may be somebody's reply.
void find_first_answer_line(Probe& probe) {
  Head& head = probe.head;
  for (probe.line = head.line_after(head.start()); !probe.line.empty();
       probe.line = head.line_after(probe.line)) {
    const std::string_view line = trimmed(probe.line);
    if (const std::optional<std::string_view> separator = separator_named_by(line)) {
      probe.separator_hint = *separator;
    } else if (!line.empty()) {
      return;
    }
  }
}

// Whether a line that was parsed as a CSV header is really a text answer as `solve` writes it. A
// template may contain a word such as "move" or "grundy", which is also a column name.
bool is_text_answer(const CsvHeader& header, const Style& style) {
  const std::vector<std::string>& names = header.names;
  if (!style.custom) return header.separator == "\t" && (names[0] == "win" || names[0] == "lose");
  const auto is_value = [](const std::string& name) {
    return !name.empty() && std::ranges::none_of(name, is_letter) &&
           std::ranges::all_of(name, is_ascii);
  };
  return names.size() == 1 || std::ranges::any_of(names, is_value);
}

// Whether a line consists only of column names, such as `id,response`, and so cannot be a reply.
bool is_row_of_names(std::string_view row, const CsvHeader& header) {
  const auto is_name = [](const std::string& name) {
    return name.empty() || (is_letter(name[0]) && std::ranges::all_of(name, [](char c) {
                              return is_word_char(c) || c == '_' || c == '.';
                            }));
  };
  return header.names.size() > 1 && !is_empty_row(row) && row.find(' ') == std::string_view::npos &&
         std::ranges::all_of(header.names, is_name);
}

// Whether a header has a column that an answer could be read from. A row of bare names counts too
// when replies are searched, since the header would otherwise be searched as the first reply.
bool is_header_of_answers(std::string_view row, const CsvHeader& header, const FieldPaths& paths,
                          const AnswerStyle& style) {
  const auto holds_answer = [&header](const FieldPath& source) {
    const Column* stated = source.field == Field::extra ? stated_column(source) : nullptr;
    const bool decides =
        stated != nullptr && (stated->role == Role::result || stated->role == Role::requested ||
                              stated == &column::take);
    return (decides || source.field == Field::answer) && !header.find(source.path).empty();
  };
  return (std::ranges::any_of(paths.all(), holds_answer) ||
          (style.searches_replies() && is_row_of_names(row, header))) &&
         !is_text_answer(header, style.style);
}

// Returns a CSV dialect, or null if the probed line is not a header. Only a header with `case` and
// `verdict`, as `solve` writes it, counts as proof.
std::unique_ptr<RecordDialect> as_table(const Probe& probe, const AnswerStyle& style,
                                        Evidence needed) {
  constexpr std::size_t kLongestHeader = 1023;
  if (probe.line.size() > kLongestHeader) return nullptr;
  const FieldPaths& paths = probe.options.requested.fields;
  const std::string_view row = row_at(probe.head, probe.line);
  const CsvHeader header = CsvHeader::of(row, probe.separator_hint);
  const auto has = [&header](std::string_view name) { return !header.find(name).empty(); };
  const bool fits = needed == Evidence::proof ? has("case") && has("verdict")
                                              : is_header_of_answers(row, header, paths, style);
  if (!fits || header.separator == " ") return nullptr;
  auto dialect = below_header(row, header, probe);
  dialect->format = &format_named("csv");
  // Skip empty rows if there is an id or case column, which every real answer would fill. Otherwise
  // an empty row is a missing answer.
  dialect->skips.empty_rows =
      std::ranges::any_of(paths.of(Field::id), has, &FieldPath::path) || has("case");
  return dialect;
}

// Whether at least half of the first few lines begin a JSON object. Voting keeps one bad first line
// from making a JSON Lines file look like text.
bool is_mostly_json(const Probe& probe) {
  const int voters = probe.options.tuning.line_buffered ? 1 : 9;
  int margin = 0;
  std::string_view line = trimmed(probe.line);
  for (int left = voters - 1; !line.empty(); --left) {
    margin += line.starts_with("{\"") ? 1 : -1;
    if (left == 0) break;
    line = visible_after(probe.head, line);
  }
  return margin >= 0;
}

bool begins_with_object(Head& head, std::string_view line) {
  if (line[0] != '{' && line[0] != '[') return false;
  const std::string_view inside = visible_after(head, line.substr(0, 1));
  return line[0] == '{' ? inside.starts_with('"') || inside.starts_with('}')
                        : inside.starts_with('{') || inside == "]";
}

// Whether the probed line begins like one of the templates, which may themselves produce JSON. Such
// lines are read as text, unless they are the JSON results of `solve`.
bool is_from_template(const Probe& probe, const Style& style) {
  const std::string_view line = trimmed(probe.line);
  const std::string_view first = line == "[" ? visible_after(probe.head, line) : line;
  const bool from_solve = first.find(R"("case":)") != std::string_view::npos &&
                          first.find(R"("verdict":")") != std::string_view::npos;
  return !from_solve &&
         (style.win.lead().starts_with(line[0]) || style.lose.lead().starts_with(line[0]));
}

// Returns a JSON dialect, or null. A first line that opens an object, or an array of objects,
// counts as proof.
std::unique_ptr<RecordDialect> as_json(const Probe& probe, const AnswerStyle& style,
                                       Evidence needed) {
  if (is_from_template(probe, style.style)) return nullptr;
  auto dialect = probe.make<JsonDialect>();
  dialect->format = &format_named("jsonl");
  if (needed == Evidence::guess) return is_mostly_json(probe) ? std::move(dialect) : nullptr;
  if (!begins_with_object(probe.head, trimmed(probe.line))) return nullptr;
  try {
    find_json_layout(probe, *dialect);
  } catch (const BadRecord&) {
    dialect->layout = JsonLayout::sequence;  // the whole value is then one unreadable answer
  }
  check_records_found(probe, *dialect);
  return dialect;
}

std::unique_ptr<RecordDialect> as_records(const Probe& probe, const AnswerStyle& style,
                                          Evidence needed) {
  std::unique_ptr<RecordDialect> table = as_table(probe, style, needed);
  return table ? std::move(table) : as_json(probe, style, needed);
}

}  // namespace

std::unique_ptr<RecordDialect> sniff_answers(Input& input, const ReadOptions& options,
                                             const AnswerStyle& style) {
  // A contestant's output must follow the judge's templates, if there are any.
  if (style.author == Author::contestant && style.style.custom) return nullptr;
  Head head(input);
  if (style.author == Author::anyone) refuse_foreign_formats(head);
  Probe probe{head, options};
  find_first_answer_line(probe);
  if (probe.line.empty()) return nullptr;
  std::unique_ptr<RecordDialect> dialect = as_records(probe, style, Evidence::proof);
  if (!dialect && !AnswerForms(style).could_begin_with(probe.line))
    dialect = as_records(probe, style, Evidence::guess);
  if (dialect) advance_to_data(input, head, *dialect);
  return dialect;
}

}  // namespace nimsum
