
#include <algorithm>

#include "core/compose.h"
#include "io/answers/answer_parser.h"
#include "io/chars.h"
#include "io/json/json_text.h"

namespace nimsum {
namespace {

class CsvAnswerParser final : public AnswerParser {
 public:
  CsvAnswerParser(const AnswerStyle& style, const CsvHeader& header)
      : style_(style),
        separator_(header.separator()),
        width_(header.names().size()),
        replies_(make_json_answer_parser(style, true)) {
    for (const Name name :
         {Name::id, Name::verdict, Name::move, Name::after, Name::grundy, Name::count, Name::moves,
          Name::piles, Name::pile, Name::size, Name::take, Name::left}) {
      for (std::size_t i = 0; i < width_; ++i) {
        if (same_but_for_case(header.names()[i], name_of(name))) columns_.emplace_back(name, i);
      }
    }
    const auto column = [&header](std::string_view wanted) {
      const auto is_wanted = [wanted](const std::string& name) {
        return same_but_for_case(name, wanted);
      };
      return static_cast<std::size_t>(std::ranges::find_if(header.names(), is_wanted) -
                                      header.names().begin());
    };
    if (column("answer") < width_ && column("verdict") == width_) reply_column_ = column("answer");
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
    if (reply_column_) {
      reply_.clear();
      put_json_string(reply_, unguarded(cells_[*reply_column_].text(scratch_)));
      replies_->parse(view(reply_), question, claim);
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
  std::unique_ptr<AnswerParser> replies_;
  std::optional<std::size_t> reply_column_;
  std::vector<std::pair<Name, std::size_t>> columns_;
  std::vector<Cell> cells_;
  Bytes scratch_;
  Bytes reply_;
};

}  // namespace

std::unique_ptr<AnswerParser> make_csv_answer_parser(const AnswerStyle& style,
                                                     const CsvHeader& header) {
  return std::make_unique<CsvAnswerParser>(style, header);
}

}  // namespace nimsum
