#include "io/answers/english/english.h"

#include "core/base/format.h"
#include "io/base/hints.h"

namespace nimsum::english {
namespace {

using enum Word;

using StatedVerdict = std::optional<StatedVerdicts::Statement>;

bool is_short(const Sentence& sentence) { return sentence.tokens.size() <= 4; }

// Whether the sentence might state a move or a verdict. If not, it is at most a remark, and can be
// skipped as long as nothing has been stated.
bool may_state(const Sentence& sentence) {
  const WordSet& classes = sentence.classes;
  return classes.has(kMoveVerbs, leave, choose, arrow, list, kOutcomes, kAnswers, named_pile,
                     unknown_pile, colon) ||
         (classes.has(kNumbers) && classes.has(from, remain, stones, kMoveNouns)) ||
         sentence.line != Line::prose || is_short(sentence);
}

// Returns the message for an unreadable reply. `what` is "move" or "verdict".
std::string reason_for(Flaw flaw, std::string_view what) {
  static constexpr auto kReasons = std::to_array<std::string_view>({
      "no move and no verdict was found in the text",
      "its {} stands under words that are not understood",
      "it mentions a {} without choosing it",
      "it only weighs a {}, and what follows may speak against it",
      "it names more than one {}",
      "it rejects its {}",
      "it corrects itself, and gives no clear answer after that",
      "its {} does not fit what it goes on to say of it",
      "its marked answer cannot be read",
  });
  return str::format(fmt::runtime(kReasons.at(static_cast<std::size_t>(flaw))), what);
}

// Returns the reply's verdict. A verdict on the position has priority over a move's predicted
// outcome.
std::optional<Verdict> verdict_from(const StatedVerdict& stated, const NamedMoves::Choice& choice) {
  if (stated && stated->flaw == Flaw::none) return stated->verdict;
  if (choice.moves.empty()) return std::nullopt;
  return choice.moves.size() > 1 ? Verdict::win : choice.moves[0]->predicted_outcome;
}

// Whether a losing verdict withdraws the move. "I lose" withdraws any move that was only
// considered. As a marked answer, it also withdraws an unmarked move chosen earlier.
bool gives_up(const StatedVerdict& stated, const NamedMove& move) {
  return stated && stated->flaw == Flaw::none && stated->verdict == Verdict::lose &&
         (move.rank < Rank::chosen ||
          (move.rank < stated->rank && move.text.data() < stated->text.data()));
}

}  // namespace

void Reader::read(const Question& question, std::string_view text, Claim& claim) {
  if (!read_sentences(question, text)) {
    claim.unreadable = "a sentence is too long to read";
    return;
  }
  auto [moves, flaw] = moves_.named().choose();
  const StatedVerdict stated = verdicts_.choose(style_.match, discourse_);
  const std::optional<Verdict> verdict = verdict_from(stated, {moves});
  if (!moves.empty() && gives_up(stated, *moves[0])) moves.clear();
  const Flaw of_verdict = stated ? stated->flaw : Flaw::none;
  if (moves.empty() && verdict != Verdict::lose)
    claim.unreadable = why_no_move(flaw, verdict, of_verdict);
  if (!moves.empty() && of_verdict == Flaw::conflicting && moves[0]->rank != Rank::marked)
    claim.unreadable = reason_for(of_verdict, "verdict");
  if (!claim.unreadable.empty()) return;
  claim.verdict = verdict;
  std::string_view shown;
  const auto show = [&](std::string_view sentence) {
    if (style_.keeps_text && std::exchange(shown, sentence).data() != sentence.data())
      claim.add_text(sentence);
  };
  for (const NamedMove* each : moves) {
    board_.state(each->move, claim.move.empty() ? claim.move : claim.other_moves.emplace_back());
    show(each->text);
  }
  if (stated && stated->flaw == Flaw::none) show(stated->text);
}

// Returns why a reply that has no move is unreadable, or "" if it claims a win and mentions no
// move. A win with an unreadable move is not accepted, since it would pass even if the move were
// wrong.
std::string Reader::why_no_move(Flaw of_move, std::optional<Verdict> verdict,
                                Flaw of_verdict) const {
  if (std::holds_alternative<EitherMove>(terse_))
    return "its number may be the take or the size left";
  if (of_move != Flaw::none) return reason_for(of_move, "move");
  if (verdict) return moves_.any_mentioned() ? "it is not clear which move is meant" : "";
  if (6 * foreign_words_ > words_) return std::string(hint::kNotEnglish);
  return reason_for(mark_is_unread_ ? Flaw::unread_mark : of_verdict, "verdict");
}

std::optional<Verdict> Reader::read_verdict(const Question& question, std::string_view text) {
  if (!read_sentences(question, text)) return std::nullopt;
  return verdict_from(verdicts_.choose(style_.match, discourse_), moves_.named().choose());
}

bool Reader::retracts_move(const Question& question, std::string_view text) {
  const Flaw flaw = read_sentences(question, text) ? moves_.named().choose().flaw : Flaw::none;
  return flaw == Flaw::rejected || flaw == Flaw::corrected;
}

bool Reader::read_sentences(const Question& question, std::string_view text) {
  board_.reset(*question.game, question.run->widened(question.index, piles_),
               style_.style.index_base);
  discourse_ = Discourse(style_.answer_in ? Section::answer : Section::nothing);
  moves_ = StatedMoves(style_.match);
  verdicts_ = {};
  unfinished_ = {};
  terse_ = {};
  mark_is_open_ = mark_is_unread_ = false;
  words_ = foreign_words_ = 0;

  for (SentenceReader sentences(text, question.piles(), style_.case_sensitive);
       sentences.next(sentence_);) {
    if (sentence_.tokens.size() >= SentenceReader::kMostTokens) return false;
    read_sentence();
    const bool is_over = sentence_.text.ends_with('.') || sentence_.question ||
                         is_any(sentence_.tokens.back().word, kNumbers, stones, close) ||
                         moves_.moved();
    unfinished_ = is_over ? WordSet() : sentence_.classes;
  }
  if (mark_is_open_) close_marker(false);  // the reply ended right after a marker
  return true;
}

void Reader::read_sentence() {
  join_noun_phrases(sentence_, board_);
  const WordSet& classes = sentence_.classes;
  words_ += sentence_.tokens.size();
  if (classes.has(foreign))
    foreign_words_ += std::ranges::count(sentence_.tokens, foreign, &Token::word);
  NamedMoves& named = moves_.named();
  discourse_.begin_sentence(sentence_, named.progress());
  const bool has_said_nothing = named.progress() == Progress::none && !verdicts_.any() &&
                                discourse_.section() == Section::nothing;
  clauses_.clear();
  if (!has_said_nothing || mark_is_open_ || may_state(sentence_))
    split_clauses(sentence_, board_.game().play(), clauses_);
  if (clauses_.empty()) return;
  moves_.begin_sentence();
  verdicts_.begin_sentence();
  const bool announces =
      sentence_.text.ends_with(':') || is_any(sentence_.tokens.back().word, kMarks, colon);
  const bool is_answer = discourse_.section() == Section::answer || classes.has(kAnswers);
  const bool stands_alone = is_short(sentence_) && sentence_.line == Line::prose &&
                            discourse_.section() == Section::nothing;
  const bool is_terse =
      (is_answer || stands_alone) && !announces && read_terse(clauses_, is_answer);
  if (!is_terse)
    std::ranges::for_each(clauses_, [this](const Clause& clause) { read_clause(clause); });

  const bool stated =
      moves_.moved() || verdicts_.stated() || (is_terse && std::holds_alternative<Assent>(terse_));
  mark_is_open_ = mark_is_open_ || classes.has(kMarks);
  if (mark_is_open_ && (stated || !announces)) close_marker(stated);
  // A sentence such as "any of these wins" or "taking 3 also wins" offers several winning moves.
  const bool offers =
      classes.has(choices) || (moves_.moved() && classes.has(also, other_move, or_else));
  if (offers && !announces &&
      !classes.has(kNegations, hedge, rejection, reported, inquiry, rule, unknown) &&
      (has_outcome(sentence_.tokens, Verdict::win) ||
       verdict_from(verdicts_.choose(style_.match, discourse_), {}) == Verdict::win))
    named.flag_all_as_winning();
  discourse_.end_sentence(sentence_, clauses_.back(), stated, named.progress());
}

void Reader::read_clause(const Clause& clause) {
  // Most numbers belong to calculations. Once a move has been mentioned, a clause's numbers are
  // parsed only if another of its words suggests a move.
  const bool may_move =
      clause.classes.has(kMoveVerbs, named_pile, unknown_pile, both, leave) ||
      (clause.classes.has(kNumbers) &&
       (!moves_.any_mentioned() ||
        clause.classes.has(from, remain, arrow, yields, choose, kMoveNouns, kMarks, kOutcomes)));
  const MovePhrase phrase =
      may_move ? read_move_phrase(clause.words, sentence_, board_) : MovePhrase();
  discourse_.enter(clause, phrase, sentence_, board_, moves_.named().progress());
  const Passage passage{clause, phrase, sentence_, discourse_};
  const Remark remark = remark_in(
      clause, sentence_, moves_.moved() || phrase.has_amount() || discourse_.turn() == Turn::later);
  // A correction ("wait") is applied before its clause is read, since it retracts earlier
  // statements. Other remarks are applied afterwards, since they may judge a move in the same
  // clause.
  const auto apply_remark = [this, remark] {
    moves_.named().remark(remark);
    verdicts_.remark(remark);
  };
  if (remark == Remark::correction) apply_remark();
  if (!discourse_.is_answer() || moves_.moved() || !read_terse({&clause, 1}, true)) {
    moves_.read(passage, board_);
    verdicts_.read(passage, board_, moves_);
  }
  if (remark == Remark::objection ||
      (remark != Remark::correction && discourse_.turn() < Turn::later))
    apply_remark();
}

bool Reader::read_terse(std::span<const Clause> clauses, bool is_answer) {
  const NamedMoves::Choice choice = moves_.named().choose();
  const CanonicalMove* standing = choice.moves.empty() ? nullptr : &choice.moves.back()->move;
  const TerseAnswer terse =
      read_terse_answer(clauses, sentence_, is_answer,
                        sentence_.classes.has(colon) ? WordSet() : unfinished_, standing, board_);
  if (std::holds_alternative<std::monostate>(terse)) return false;
  terse_ = terse;
  const MovePhrase* move = std::get_if<MovePhrase>(&terse);
  const Passage passage{clauses.back(), move != nullptr ? *move : MovePhrase(), sentence_,
                        discourse_};
  for (const Clause& clause : clauses)
    discourse_.enter(clause, passage.phrase, sentence_, board_, moves_.named().progress());
  if (move != nullptr) moves_.state(passage, board_);
  if (const Verdict* verdict = std::get_if<Verdict>(&terse)) verdicts_.state(passage, *verdict);
  return true;
}

// Closes the pending answer marker. `stated` is whether an answer was read after it. If the marked
// answer is unreadable, earlier statements are invalidated, so that they are not graded instead.
void Reader::close_marker(bool stated) {
  mark_is_open_ = false;
  const bool names_move = discourse_.seen().has(kMoveVerbs, named_pile, unknown_pile) &&
                          discourse_.turn() == Turn::current && !discourse_.is_general();
  mark_is_unread_ = !stated;
  if (!stated) verdicts_.invalidate_all(Flaw::unread_mark);
  if (!stated || (names_move && !moves_.moved())) moves_.named().invalidate_all(Flaw::unread_mark);
}

}  // namespace nimsum::english
