// Cuts a table into blocks of whole rows.
#include "io/base/ascii.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/formats/csv/csv_format.h"
#include "io/formats/csv/csv_scan.h"

namespace nimsum {
namespace {

class CsvCutter final : public RecordCutter {
 public:
  CsvCutter(Input& input, const ReadOptions& options, Separator separator, CsvSkips skips)
      : RecordCutter(input, options),
        separator_(separator),
        scans_(options.tuning.simd, separator),
        skips_(skips) {}

  void split(RecordBlock& block) const override {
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

  [[nodiscard]] bool recovers() const override { return true; }

 private:
  // Only a quoted cell can contain a line break. Text without quotes is therefore cut at its last
  // line break, and finding its rows is left to `split`, which runs in parallel.
  std::size_t find_end(RecordBlock& block, bool at_end) const override {
    const std::string_view text = view(block.bytes);
    if (at_end || text.find('"') == std::string_view::npos) return end_of_whole_lines(text, at_end);
    find_rows(block);
    return block.line_ends.empty() ? 0 : block.line_ends.back() + 1;
  }

  // The text may begin inside a quoted cell, so the quoting is inferred. A quote right after a
  // cell's text can only close the cell, and a quote right before text can only open one. Doubled
  // quotes cancel out.
  [[nodiscard]] std::size_t likely_end(std::string_view text) const override {
    const auto is_text_at = [&](std::size_t at) {
      return at < text.size() && !is_ascii_space(text[at]) &&
             separator_.find(text[at]) == std::string_view::npos;
    };
    std::size_t end = 0;
    bool quoted = false;
    bool is_known = false;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t quote = std::min(text.find('"', at), text.size());
      const std::size_t lines = quoted ? 0 : after_last_line(text.substr(at, quote - at));
      if (lines > 0) end = at + lines;
      at = std::min(text.find_first_not_of('"', quote), text.size());
      const bool closes = is_text_at(quote - 1);
      const bool opens = is_text_at(at);
      if ((at - quote) % 2 == 0 || (closes && opens)) continue;
      if (closes && !quoted && !is_known) end = 0;  // the line breaks so far were inside this cell
      is_known = is_known || closes || opens;
      quoted = closes || opens ? opens : !quoted;
    }
    return end;
  }

  // Fills `block.line_ends` with the SIMD scan, and uses scalar code for each row that it declines.
  void find_rows(RecordBlock& block) const {
    const std::string_view text = view(block.bytes);
    Buffer<std::uint32_t>& ends = block.line_ends;
    const auto next_row = [&ends] { return ends.empty() ? 0 : ends.back() + 1; };
    while (true) {
      if (scans_.row_ends(text, next_row(), ends)) block.rows_span_lines = true;
      const std::size_t end = csv_row_end(text, next_row(), separator_);
      if (end == text.size()) return;
      block.rows_span_lines = true;  // assume so, since `csv_row_end` does not report it
      ends.push_back(static_cast<std::uint32_t>(end));
    }
  }

  [[nodiscard]] bool is_row(std::string_view line) const {
    if (line.empty()) return false;
    const std::string_view content = trimmed(line);
    const bool empty =
        skips_.empty_rows
            ? is_empty_row(content) || line.find_first_not_of(separator_) == std::string_view::npos
            : content.empty() && line.find('\t') == std::string_view::npos;
    return !empty && !(skips_.comments && (content == "#" || content.starts_with("# ")));
  }

  Separator separator_;
  CsvScans scans_;
  CsvSkips skips_;
};

}  // namespace

std::unique_ptr<RecordCutter> CsvDialect::make_cutter(Input& input,
                                                      const ReadOptions& options) const {
  return std::make_unique<CsvCutter>(input, options, header.separator, skips);
}

}  // namespace nimsum
