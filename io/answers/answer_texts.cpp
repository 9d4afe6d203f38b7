#include "io/answers/answer_texts.h"

#include "io/scan/find.h"

namespace nimsum {

void AnswerTexts::clear() {
  discard_text();
  ranges_.clear();
}

void AnswerTexts::discard_text() {
  text_.resize(0);
  unsplit_.clear();
}

void AnswerTexts::add(std::string_view answer) {
  ranges_.push_back({text_.size(), answer.size()});
  append(text_, answer);
}

void AnswerTexts::add_lines(std::string_view lines, std::size_t count) {
  unsplit_.push_back(size());
  add(lines);
  ranges_.resize(size() + count - 1);
}

void AnswerTexts::add_records(const char* text, std::span<const Extent> records) {
  if (records.empty()) return;
  const std::size_t first = records.front().start;
  const std::size_t shift = text_.size() - first;
  Range* out = ranges_.room(records.size());
  for (const Extent record : records) *out++ = {record.start + shift, record.count};
  ranges_.extend_to(out);
  append(text_, {text + first, records.back().start + records.back().count - first});
}

void AnswerTexts::split(Simd simd) {
  for (std::size_t answer : unsplit_) {
    const std::size_t start = ranges_[answer].begin;
    const std::string_view lines = (*this)[answer];
    breaks_.clear();
    find_line_breaks(simd, lines, breaks_);
    std::size_t begin = 0;
    for (const std::size_t end : breaks_) {
      if (end > begin) ranges_[answer++] = {start + begin, end - begin};
      begin = end + 1;
    }
  }
  unsplit_.clear();
}

}  // namespace nimsum
