// The ClaimSource for a file of answers that are in the same order as the games.
#include <cassert>

#include "core/base/format.h"
#include "io/answers/claim_source.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/json_text.h"
#include "io/base/unicode.h"
#include "io/output/answer_forms.h"
#include "io/output/cursor.h"
#include "io/output/text_formatter.h"

namespace nimsum {
namespace {

class PairedAnswers final : public ClaimSource {
 public:
  PairedAnswers(Answers& answers, const AnswerStyle& style, const std::string& file)
      : answers_(answers),
        style_(style),
        file_(file),
        formatter_(style.style, file, TextFormatter::Ending::none) {}

  bool start(const Batch& batch) override {
    texts_.clear();
    segment_ = discarded_bytes_ = 0;
    games_ = batch.games();
    pair(batch, 0);
    return texts_.size() == batch.games();
  }

  [[nodiscard]] std::size_t answer_bytes() const override {
    return discarded_bytes_ + texts_.bytes();
  }

  std::size_t ready(const Slice& slice) override {
    pair(slice.batch, slice.first + 1);
    texts_.split(style_.simd);
    if (checked_game_ != slice.segment.game) check_unambiguous(slice.game());
    checked_game_ = slice.segment.game;
    return std::min(slice.run.games, texts_.size() - slice.first);
  }

  [[nodiscard]] bool about_to_wait() const override { return texts_.size() < games_; }
  void skip(const Batch& batch, std::size_t game) override { pair(batch, game + 1); }

  [[nodiscard]] bool states_only(std::size_t game, Verdict verdict) const override {
    return parser_ && parser_->states_only(texts_[game], verdict);
  }

  void read(const Batch& /*batch*/, std::size_t game, const Question& question,
            Claim& claim) override {
    assert(game < texts_.size());
    if (!parser_) parser_ = answers_.make_parser();
    has_text_ = !texts_[game].empty();
    claim.missing = !has_text_;
    if (has_text_) parser_->parse(texts_[game], question, claim);
    check_id(question, claim);
  }

  bool read_next(const Question& question, Claim& claim) override {
    if (!has_text_ || !parser_->parse_next(question, claim)) return false;
    check_id(question, claim);
    return true;
  }

  [[nodiscard]] const Fields* fields() const override {
    return has_text_ ? parser_->fields() : nullptr;
  }

  // A right answer can be misread if its text fits both templates, such as "{take}" for a win and
  // "{piles}" for a loss.
  bool is_solvers_text(Solution& solution, std::size_t i, const Claim& claim) override {
    if (claim.missing || answers_.format().rows != RowSyntax::templates) return false;
    solvers_text_.clear();
    try {
      formatter_.write_one(solution, i, solvers_text_);
    } catch (const GameError&) {
      return false;  // the game exceeds a limit, so `solve` would write nothing
    }
    Cursor cursor(trimmed(texts_[solution.slice().first + i]), style_.case_sensitive,
                  Grammar::tokens);
    if (!cursor.literal(trimmed(view(solvers_text_))) || !cursor.at_end()) return false;
    const bool reads_as_other = claim.verdict && claim.verdict != solution.verdict(i);
    if (reads_as_other && style_.style.line(*claim.verdict).constant() &&
        style_.author == Author::anyone) {
      throw GameError(str::format(
          "these answers cannot be read for sure: {} stands for both a win and a loss here; "
          "{}",
          quote(view(solvers_text_)), hint::kGiveDifferentTemplates));
    }
    return true;
  }

 private:
  // Waits until the batch's first `least` games have their answers, and reads any more that have
  // already arrived. A read error is thrown only when the failed answer is needed, so the games
  // before it are still graded.
  void pair(const Batch& batch, std::size_t least) {
    if (texts_.size() < least) {
      discarded_bytes_ += texts_.bytes();
      texts_.discard_text();
    }
    try {
      if (!failure_) read_answers(batch, least);
    } catch (const Error&) {
      failure_ = std::current_exception();
    }
    if (texts_.size() < least) std::rethrow_exception(failure_);
  }

  // A bad record consumes an answer too, so that later games and answers stay aligned.
  void read_answers(const Batch& batch, std::size_t least) {
    const auto may_read_more = [this] {
      return texts_.bytes() < kEnoughOutput && answers_.ready();
    };
    const std::vector<Segment>& segments = batch.segments();
    while (texts_.size() < batch.games() && (texts_.size() < least || may_read_more())) {
      while (segment_ + 1 < segments.size() && segments[segment_ + 1].first <= texts_.size())
        ++segment_;
      const Segment& segment = segments[segment_];
      texts_.add(answers_.next(question_for(batch, segment, texts_.size() - segment.first, file_)));
      if (batch.endings.blank()) answers_.read_in_bulk(texts_, batch.games());
    }
  }

  // Throws GameError if the style writes this game's results in a way that cannot be read back
  // unambiguously. For a contestant, the check must not depend on the format of the output.
  void check_unambiguous(const Game& game) const {
    const Style& style = style_.style;
    const RowSyntax rows =
        style_.author == Author::contestant ? RowSyntax::templates : answers_.format().rows;
    std::string why;
    if (rows == RowSyntax::table)
      why = why_ambiguous(Template::columns(Verdict::win, style.show), style, game);
    if (rows == RowSyntax::templates) {
      why = why_ambiguous(style.win, style, game);
      if (style.win == style.lose && style.win.constant()) why = hint::kSameTemplates;
    }
    if (!why.empty())
      throw GameError(str::format("these answers cannot be read for sure: {}", why));
  }

  // Checks that the answer's id matches the game's. A mismatch suggests that the files are
  // misaligned, so that answers would be graded against the wrong games.
  void check_id(const Question& question, Claim& claim) {
    if (!claim.id || question.id.empty()) return;
    const std::string_view real = json_text(question.id, id_);
    if (*claim.id == real) return;
    if (style_.author == Author::contestant) {
      claim.misquoted = "id";
    } else if (comparable_id(*claim.id) != comparable_id(real)) {
      throw GameError(str::format("the game has the id {}, and its answer has {}; {}", quote(real),
                                  quote(*claim.id), hint::kPairById));
    }
  }

  Answers& answers_;
  const AnswerStyle& style_;
  const std::string& file_;
  AnswerTexts texts_;
  std::size_t segment_ = 0;  // the segment of the next game that needs an answer
  GamePointer checked_game_;
  std::size_t games_ = 0;  // the number of games in the batch
  std::size_t discarded_bytes_ = 0;
  std::exception_ptr failure_;  // the deferred error from reading the next answer
  bool has_text_ = false;
  std::unique_ptr<AnswerParser> parser_;
  TextFormatter formatter_;
  Bytes solvers_text_;
  Bytes id_;
};

}  // namespace

std::unique_ptr<ClaimSource> paired_in_order(Answers& answers, const AnswerStyle& style,
                                             const std::string& file) {
  return std::make_unique<PairedAnswers>(answers, style, file);
}

}  // namespace nimsum
