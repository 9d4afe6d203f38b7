#include "io/formats/csv/csv_cutter.h"

#include "io/base/ascii.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {

void CsvCutter::split(RecordBlock& block) const {
  if (block.line_ends.empty()) find_rows(block);
  const std::string_view text = view(block.bytes);
  std::size_t begin = 0;
  std::size_t lines = block.line_ends.size();
  for (const std::size_t end : block.line_ends) {
    prefetch_ahead(text.data() + end, 1024);
    const std::string_view line(text.data() + begin, end - begin);
    if (!line.empty()) {
      if (is_word_char(line[0]) || is_row(line)) block.add_record(line);
    } else if (end > 0 && text[end - 1] == '\r' && text[end] == '\n') {
      --lines;
    }
    begin = end + 1;
  }
  if (is_row(text.substr(begin))) block.add_record(text.substr(begin));
  if (begin == text.size() && !block.rows_span_lines) block.distance = {lines, 0};
}

bool CsvCutter::is_row(std::string_view line) const {
  if (line.empty()) return false;
  const std::string_view content = trimmed(line);
  const bool empty =
      skips_.empty_rows
          ? is_empty_row(content) || line.find_first_not_of(separator_) == std::string_view::npos
          : content.empty() && line.find('\t') == std::string_view::npos;
  return !empty && !(skips_.comments && (content == "#" || content.starts_with("# ")));
}

// The plain path takes each row that the scan stops at.
void CsvCutter::find_rows(RecordBlock& block) const {
  const std::string_view text = view(block.bytes);
  Buffer<std::uint32_t>& ends = block.line_ends;
  const auto next_row = [&ends] { return ends.empty() ? 0 : ends.back() + 1; };
  while (true) {
    if (scans_.row_ends(text, next_row(), ends)) block.rows_span_lines = true;
    const std::size_t end = csv_row_end(text, next_row(), separator_);
    if (end == text.size()) return;
    block.rows_span_lines = true;  // for all that is known
    ends.push_back(static_cast<std::uint32_t>(end));
  }
}

// Only a quoted cell can hide a line break, so the rows of other text are left to `split`.
std::size_t CsvCutter::find_end(RecordBlock& block, bool at_end) {
  const std::string_view text = view(block.bytes);
  if (at_end || text.find('"') == std::string_view::npos) return end_of_whole_lines(text, at_end);
  find_rows(block);
  return block.line_ends.empty() ? 0 : block.line_ends.back() + 1;
}

}  // namespace nimsum
