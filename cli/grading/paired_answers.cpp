#include "cli/grading/paired_answers.h"

#include <cassert>

#include "core/base/compose.h"
#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/replies/cursor.h"
#include "io/style/ambiguity.h"

namespace nimsum {

Question question_for(const Batch& batch, const Segment& segment, std::size_t i,
                      std::string_view file) {
  return {segment.game.get(),
          segment.error ? nullptr : &segment.run,
          i,
          batch.first_case + segment.first + i,
          batch.ids[segment.first + i],
          file};
}

PairedAnswers::PairedAnswers(Answers& answers, const GradePlan& plan, const std::string& file)
    : answers_(answers), plan_(plan), file_(file), speller_(plan.answers.style, file) {}

void PairedAnswers::start(const Batch& batch) {
  texts_.clear();
  paired_ = segment_ = 0;
  pair(batch, 0);
}

// A bad record uses up an answer too, so that the rest stay in step.
void PairedAnswers::pair(const Batch& batch, std::size_t least) {
  const std::vector<Segment>& segments = batch.segments();
  for (; paired_ < batch.games() && (paired_ < least || answers_.ready()); ++paired_) {
    while (segment_ + 1 < segments.size() && segments[segment_ + 1].first <= paired_) ++segment_;
    const Segment& segment = segments[segment_];
    texts_.set(paired_,
               answers_.next(question_for(batch, segment, paired_ - segment.first, file_)));
  }
}

// For a checker this must not depend on what the contestant wrote.
void PairedAnswers::check_spelling(const Game& game) const {
  const Style& style = plan_.answers.style;
  const std::string_view format = plan_.contestant ? "text" : answers_.format().name;
  std::string why;
  if (format == "csv")
    why = why_ambiguous(Template::columns(Verdict::win, style.show), style, game);
  if (format == "text") {
    why = why_ambiguous(style.win, style, game);
    if (style.win == style.lose && style.win.constant()) why = "--win and --lose are the same text";
  }
  if (!why.empty()) throw GameError(compose("these answers cannot be read for sure: {}", why));
}

void PairedAnswers::read(std::size_t game, const Question& question, Claim& claim) {
  assert(game < paired_);
  if (!parser_) parser_ = answers_.make_parser();
  claim.missing = texts_[game].empty();
  if (!claim.missing) parser_->parse(texts_[game], question, claim);
}

// One text may fit both templates, as under --win '{take}' --lose '{piles}'.
bool PairedAnswers::is_solvers_text(Solution& solution, std::size_t i, const Claim& claim) {
  const AnswerStyle& style = plan_.answers;
  if (claim.missing || answers_.format().name != "text") return false;
  solvers_text_.clear();
  try {
    speller_.put_line(solvers_text_, solution, i);
  } catch (const GameError&) {
    return false;  // past a limit, `solve` writes nothing
  }
  Cursor cursor(trimmed(texts_[solution.slice().first + i]), style.case_sensitive, true);
  if (!cursor.literal(trimmed(view(solvers_text_))) || !cursor.at_end()) return false;
  const bool reads_as_other = claim.verdict && claim.verdict != solution.verdict(i);
  if (reads_as_other && style.style.line(*claim.verdict).constant() && !style.tokens) {
    throw GameError(
        compose("these answers cannot be read for sure: {} stands for both a win and a loss here; "
                "give a --win and a --lose that differ",
                quote(view(solvers_text_))));
  }
  return true;
}

}  // namespace nimsum
