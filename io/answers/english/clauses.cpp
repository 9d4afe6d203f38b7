#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

// As in "take the smallest term, 2".
bool is_amount_in_apposition(Words words, std::size_t comma, const Clause& clause) {
  const bool alone =
      comma + 2 == words.size() || is_any(word_at(words, comma + 2), Word::comma, Word::stones);
  return word_at(words, comma + 1) == Word::number && alone && clause.classes.has(Word::take) &&
         !clause.classes.has(Word::number, Word::all, Word::result, Word::named_pile);
}

// Of a word that may part clauses. The colon of a short label, as in "Winner: you", does not.
bool is_joint(Words words, std::size_t at, const Clause& clause, std::size_t length) {
  const Word word = words[at].word;
  const Word next = word_at(words, at + 1);
  if (word == Word::colon) {
    if (is_any(next, Word::none, Word::no, Word::yes) && at + 2 == words.size()) return false;
    const bool label =
        length <= 3 && !clause.classes.has(Word::mover, Word::opponent, Word::it, Word::number);
    return !label && (word_at(words, at - 1) != Word::link || clause.classes.has(Word::outcome) ||
                      is_any(next, Word::mover, Word::opponent));
  }
  // As in "they list this as a win".
  if (word == Word::because && word_at(words, at - 1) == Word::it && next == Word::article)
    return false;
  // As in "the second player therefore wins".
  if (word == Word::so && length <= 2 && clause.classes.has(Word::mover, Word::opponent) &&
      is_any(word_at(words, at - 1), Word::mover, Word::opponent))
    return false;
  if (word == Word::comma && (next == Word::from || is_amount_in_apposition(words, at, clause)))
    return false;
  // An arrow before words, and not before a number, draws a conclusion.
  if (word == Word::arrow)
    return clause.classes.has(Word::arithmetic, Word::result, Word::outcome_verb) &&
           !clause.classes.has(Word::take) &&
           is_any(next, Word::mover, Word::opponent, Word::article, Word::outcome,
                  Word::outcome_adjective, Word::no);
  if (word == Word::or_else)
    return is_any(next, Word::take, Word::reduce, Word::empty, Word::named_pile, Word::from,
                  Word::by) ||
           (next == Word::number && is_any(word_at(words, at + 2), Word::from, Word::stones) &&
            clause.classes.has(Word::from)) ||
           (next == Word::list && word_at(words, at - 1) == Word::list);
  return word != Word::whatever;
}

// "If both play well" and "unless they err" change nothing. "If the nim-sum is 0" does.
bool is_real_condition(const Clause& clause, Word own_play) {
  using enum Word;
  if (!clause.classes.has(condition, unless)) return false;
  const Word harmless = clause.classes.has(unless)     ? errs
                        : clause.classes.has(own_play) ? own_play
                                                       : well_played;
  const auto begin = std::ranges::find_if(
      clause.words, [](const Token& token) { return is_any(token.word, condition, unless); });
  const auto is_about_play = [harmless](const Token& token) {
    return is_any(token.word, harmless, link, article, mover, opponent, anybody, both,
                  other_move) ||
           (harmless != errs && is_any(token.word, plain, rule));
  };
  const Words said(begin + 1, clause.words.end());
  return !WordSet(said).has(harmless) || !std::ranges::all_of(said, is_about_play);
}

// "You win if you take 2" supposes nothing but the move that it recommends.
bool is_advice(const Sentence& sentence) {
  using enum Word;
  if (!sentence.classes.has(condition) || !sentence.classes.has(take, reduce) ||
      !sentence.classes.has(outcome, outcome_verb))
    return false;
  const auto fits = [](const Token& token) {
    if (is_any(token.word, outcome, outcome_verb))
      return token.value == static_cast<Pile>(Verdict::win);
    return is_any(token.word, condition, mover, link, article, take, reduce, number, stones, from,
                  to, by, named_pile, both, comma, leave, list);
  };
  return std::ranges::all_of(sentence.tokens, fits) &&
         std::ranges::count(sentence.tokens, number, &Token::word) == 1;
}

// What is supposed stays so to the end of the sentence, or until it turns to what is so.
void mark_suppositions(std::vector<Clause>& clauses, Play play) {
  const Word other_play = play == Play::misere ? Word::normal_play : Word::misere_play;
  bool supposing = false;
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    Clause& clause = clauses[i];
    if (clause.joints.has(Word::but, Word::so)) supposing = false;
    const bool conditional =
        is_real_condition(clause, play == Play::misere ? Word::misere_play : Word::normal_play);
    supposing = supposing || conditional || clause.classes.has(Word::reported, other_play);
    clause.supposed = supposing || clause.classes.has(Word::inquiry, Word::whatever) ||
                      clause.joints.has(Word::instead_of);
    // As in "not because it wins".
    if (i > 0 && clauses[i - 1].words.back().word == Word::negation &&
        clause.joints.has(Word::because, Word::open))
      clause.supposed = true;
    // As in "... , said the fool".
    if (i > 0 && clause.words[0].word == Word::reported &&
        !clause.joints.has(Word::but, Word::so, Word::and_also, Word::because) &&
        !clause.classes.has(Word::number, Word::take))
      clauses[i - 1].supposed = true;
    // As in "you win, if the nim-sum is not 0".
    const bool trails = conditional && i > 0 && i + 1 == clauses.size() &&
                        !clause.joints.has(Word::and_also, Word::but, Word::so, Word::open);
    if (trails) clauses[i - 1].supposed = true;
  }
}

}  // namespace

void split_clauses(const Sentence& sentence, Play play, std::vector<Clause>& clauses) {
  const Words words = sentence.tokens;
  clauses.clear();
  Clause clause;
  std::size_t begin = 0;
  static constexpr WordSet kMayPart = WordSet::of(
      Word::comma, Word::colon, Word::open, Word::close, Word::and_also, Word::so, Word::but,
      Word::because, Word::which, Word::instead_of, Word::arrow, Word::or_else, Word::whatever);
  for (std::size_t at = 0; at <= words.size(); ++at) {
    WordSet plain;
    for (; at < words.size() && !kMayPart.has(words[at].word); ++at) plain.add(words[at].word);
    clause.classes.add(plain);
    const bool joint = at == words.size() || is_joint(words, at, clause, at - begin);
    // "Whatever you do" is a clause, with or without a comma before it.
    if ((joint || words[at].word == Word::whatever) && at > begin) {
      clause.words = words.subspan(begin, at - begin);
      clauses.push_back(clause);
      clause = {};
      begin = at;
    }
    if (at < words.size()) (joint ? clause.joints : clause.classes).add(words[at].word);
    if (joint) begin = at + 1;
  }
  const bool may_suppose = sentence.classes.has(Word::condition, Word::unless, Word::reported,
                                                Word::normal_play, Word::misere_play, Word::inquiry,
                                                Word::whatever, Word::instead_of, Word::negation);
  if (may_suppose && !is_advice(sentence)) mark_suppositions(clauses, play);
  for (Clause& each : clauses) each.supposed = each.supposed || sentence.question;
}

}  // namespace nimsum::english
