
#include "core/compose.h"
#include "io/answers/answer_parser.h"
#include "io/chars.h"

namespace nimsum {
namespace {

class CsvAnswerParser final : public AnswerParser {
 public:
  CsvAnswerParser(const AnswerStyle& style, const CsvHeader& header)
      : style_(style), separator_(header.separator()), width_(header.names().size()) {
    for (const Name name :
         {Name::id, Name::verdict, Name::move, Name::after, Name::grundy, Name::count, Name::moves,
          Name::piles, Name::pile, Name::size, Name::take, Name::left}) {
      for (std::size_t i = 0; i < width_; ++i) {
        if (same_but_for_case(header.names()[i], name_of(name))) columns_.emplace_back(name, i);
      }
    }
  }

  void parse(std::string_view row, const Question& question, Claim& claim) override {
    try {
      split_row(row, separator_, cells_);
    } catch (const BadRecord&) {
      cells_.clear();
    }
    if (cells_.size() != width_) {
      claim.unreadable = "the row does not have the header's cells";
      return;
    }
    for (const auto& [name, index] : columns_) {
      const std::string_view text = cells_[index].text(scratch_);
      if (text.empty() || (text == "-" && name != Name::moves)) continue;
      if (name == Name::id) {
        claim.id = unguarded(text);
      } else if (!read_lone_value(style_, question, name, unguarded(text), claim)) {
        claim.unreadable = compose("its {} cannot be read", name_of(name));
      }
    }
  }

 private:
  const AnswerStyle& style_;
  Separator separator_;
  std::size_t width_;
  std::vector<std::pair<Name, std::size_t>> columns_;
  std::vector<Cell> cells_;
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<AnswerParser> make_csv_answer_parser(const AnswerStyle& style,
                                                     const CsvHeader& header) {
  return std::make_unique<CsvAnswerParser>(style, header);
}

}  // namespace nimsum
