#include "io/csv/csv_text.h"

#include <algorithm>

#include "io/chars.h"
#include "io/json/json_text.h"

namespace nimsum {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// The offset of the quote that closes the one at `open`, or kNone.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  std::size_t at = text.find('"', open + 1);
  while (at != kNone && at + 1 < text.size() && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

// A quote anywhere else in a cell is an ordinary character.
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

// Any quotes that guard it are skipped, so that guarding can be undone.
bool is_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first != kNone && std::string_view("=+-@\t\r").find(text[first]) != kNone;
}

}  // namespace

std::string_view Cell::text(Bytes& scratch) const {
  if (!quoted || raw.find('"') == kNone) return raw;
  scratch.clear();
  for (std::size_t at = 0; at < raw.size(); at += raw[at] == '"' ? 2 : 1) put(scratch, raw[at]);
  return view(scratch);
}

std::size_t csv_row_end(std::string_view text, std::size_t begin, Separator separator) {
  std::size_t end = begin + line_length(text.substr(begin));
  for (std::size_t at = begin; (at = text.substr(0, end).find('"', at)) != kNone; ++at) {
    if (!begins_cell(text.substr(begin, at - begin), separator)) continue;
    at = closing_quote(text, at);
    if (at == kNone) return text.size();
    if (at >= end) end = at + line_length(text.substr(at));
  }
  return end;
}

void split_row(std::string_view row, Separator separator, std::vector<Cell>& cells) {
  cells.clear();
  const bool spaces = separator == " ";
  if (spaces) row = trimmed(row);
  while (true) {
    while (row.starts_with(' ')) row.remove_prefix(1);
    std::size_t close = 0;
    if (row.starts_with('"') && (close = closing_quote(row, 0)) == kNone) {
      throw BadRecord("a quoted cell is not closed", row.data());
    }
    const std::size_t gap = next_separator(row.substr(close), separator);
    const std::string_view whole = trimmed(row.substr(0, gap == kNone ? kNone : close + gap));
    if (close > 0 && whole.size() != close + 1) {
      throw BadRecord("text follows the closing quote of a cell", row.data() + close + 1);
    }
    cells.push_back({close > 0 ? whole.substr(1, close - 1) : whole, close > 0});
    if (gap == kNone) return;
    row.remove_prefix(close + gap);
    row.remove_prefix(spaces ? leading_space(row) : separator.size());
  }
}

void put_csv_cell(Bytes& out, std::string_view text) {
  const bool plain =
      trimmed(text).size() == text.size() && std::none_of(text.begin(), text.end(), [](char c) {
        return c == ',' || c == '"' || c == ';' || c == '\t' || is_line_break(c);
      });
  if (plain) return put(out, text);
  put(out, '"');
  for (const char c : text) {
    if (c == '"') put(out, '"');
    put(out, c);
  }
  put(out, '"');
}

void put_csv_text(Bytes& out, std::string_view text) {
  is_formula(text) ? put_csv_cell(out, std::string(1, '\'').append(text)) : put_csv_cell(out, text);
}

void put_csv_value(Bytes& out, std::string_view json, Bytes& scratch) {
  json.starts_with('"') ? put_csv_text(out, json_text(json, scratch)) : put_csv_cell(out, json);
}

std::string_view unguarded(std::string_view text) {
  return text.starts_with('\'') && is_formula(text) ? text.substr(1) : text;
}

}  // namespace nimsum
