#include "io/formats/csv/csv_text.h"

#include <algorithm>
#include <cassert>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// Returns the offset of the quote that closes the one at `open`, or kNone.
std::size_t find_closing_quote(std::string_view text, std::size_t open) {
  std::size_t at = text.find('"', open + 1);
  while (at != kNone && at + 1 < text.size() && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

// Whether a cell begins right after `before`. Only there does a quote open a quoted cell; elsewhere
// it is an ordinary character.
bool begins_cell(std::string_view before, Separator separator) {
  if (separator == " ") return before.empty() || is_ascii_space(before.back());
  while (before.ends_with(' ')) before.remove_suffix(1);
  return before.empty() || (!separator.empty() && before.ends_with(separator));
}

std::size_t next_separator(std::string_view text, Separator separator) {
  if (separator.empty()) return kNone;
  if (separator != " ")
    return separator.size() == 1 ? text.find(separator[0]) : text.find(separator);
  for (std::size_t at = 0; at < text.size(); at += first_char(text.substr(at)).length) {
    if (leading_space(text.substr(at)) > 0) return at;
  }
  return kNone;
}

// Whether a spreadsheet would run the text as a formula. Leading apostrophes are skipped, so '=a is
// written as ''=a and reads back unchanged.
bool is_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != kNone && std::string_view("=+-@\t\r").find(text[first]) != kNone;
}

}  // namespace

std::size_t csv_row_end(std::string_view text, std::size_t begin, Separator separator) {
  std::size_t end = begin + line_length(text.substr(begin));
  for (std::size_t at = begin; (at = text.substr(0, end).find('"', at)) != kNone; ++at) {
    if (!begins_cell(text.substr(begin, at - begin), separator)) continue;
    at = find_closing_quote(text, at);
    if (at == kNone) return text.size();
    if (at >= end) end = at + line_length(text.substr(at));
  }
  return end;
}

CellReader::CellReader(std::string_view row, Separator separator)
    : rest_(separator == " " ? trimmed(row) : row), separator_(separator) {}

Value CellReader::next() {
  assert(!done_);
  while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  const bool quoted = rest_.starts_with('"');
  const std::size_t close = quoted ? find_closing_quote(rest_, 0) : 0;
  if (close == kNone) throw BadRecord("a quoted cell is not closed", rest_.data());
  const std::size_t gap = next_separator(rest_.substr(close), separator_);
  done_ = gap == kNone;
  const std::string_view whole = trimmed(rest_.substr(0, done_ ? kNone : close + gap));
  if (quoted && whole.size() != close + 1) {
    throw BadRecord("text follows the closing quote of a cell", rest_.data() + close + 1);
  }
  if (!done_) {
    rest_.remove_prefix(close + gap);
    rest_.remove_prefix(separator_ == " " ? leading_space(rest_) : separator_.size());
  }
  if (!quoted) return {ValueKind::cell, whole};
  return quoted_cell(whole);
}

void append_csv_cell(Bytes& out, std::string_view text) {
  const bool needs_no_quotes =
      trimmed(text).size() == text.size() && std::none_of(text.begin(), text.end(), [](char c) {
        return c == ',' || c == '"' || c == ';' || c == '\t' || is_line_break(c);
      });
  if (needs_no_quotes) return append(out, text);
  append(out, '"');
  for (const char c : text) {
    if (c == '"') append(out, '"');
    append(out, c);
  }
  append(out, '"');
}

void append_csv_text(Bytes& out, std::string_view text) {
  if (is_formula(text)) {
    append_csv_cell(out, std::string(1, '\'').append(text));
  } else {
    append_csv_cell(out, text);
  }
}

void append_csv_value(Bytes& out, std::string_view json, Bytes& scratch) {
  if (json.starts_with('"')) {
    append_csv_text(out, json_text(json, scratch));
  } else {
    append_csv_cell(out, json);
  }
}

Value without_formula_guard(Value cell) {
  const std::string_view raw = cell.raw();
  if (!raw.starts_with('\'') || !is_formula(raw)) return cell;
  return {ValueKind::cell, raw.substr(1), true};
}

}  // namespace nimsum
