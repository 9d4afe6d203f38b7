#include "io/csv/csv_cutter.h"

#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {

void CsvCutter::split(RecordBlock& block) const {
  const std::string_view text = view(block.bytes);
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = csv_row_end(text, begin, separator_);
    const std::string_view row = text.substr(begin, end - begin);
    const std::string_view content = trimmed(row);
    const bool empty =
        skips_.empty_rows
            ? is_empty_row(content) || row.find_first_not_of(separator_) == std::string_view::npos
            : content.empty() && row.find('\t') == std::string_view::npos;
    const bool comment = skips_.comments && (content == "#" || content.starts_with("# "));
    if (!empty && !comment) block.add_record(row);
    begin = end + 1;
  }
}

// Only a quoted cell can hide a line break, so text without quotes needs no scan.
std::size_t CsvCutter::find_end(RecordBlock& block, bool at_end) {
  const std::string_view text = view(block.bytes);
  if (at_end || text.find('"') == std::string_view::npos) return end_of_whole_lines(text, at_end);
  std::size_t done = 0;
  for (std::size_t end = 0; (end = csv_row_end(text, done, separator_)) < text.size();)
    done = end + 1;
  return done;
}

}  // namespace nimsum
