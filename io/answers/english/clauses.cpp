#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

using enum Word;

constexpr auto kConnectives = WordSet::of(comma, colon, open, close, and_also, so, but, because,
                                          which, instead_of, in_order_to);
// The words at which split_clauses calls `cut_at`. Move verbs are included because after one, the
// scan must switch to the larger set kMaySplitAfterMove.
constexpr auto kMaySplit =
    WordSet::of(kConnectives, arrow, or_else, whatever, condition, unless, kMoveVerbs, leave);
constexpr auto kMaySplitAfterMove = WordSet::of(kMaySplit, to, it, kPlayers);
constexpr auto kMoodWords = WordSet::of(condition, unless, reported, hedge, normal_play,
                                        misere_play, inquiry, whatever, instead_of, or_else);

// Where a clause ends. A connective belongs to neither clause; any other word begins the next one.
enum class Cut : std::uint8_t { nowhere, at_connective, before_word };

bool has_whole_move(WordSet classes) {
  return classes.has(kMoveVerbs, leave) && classes.has(kNumbers, named_pile, all, both, stones, it);
}

// Whether the punctuation at `at` introduces the amount of an unfinished take, as in "take the
// smallest term, 2" and "take the most that I can, which is 3".
bool is_apposition(Words words, std::size_t at, WordSet before) {
  if (!before.has(take) || before.has(kNumbers, all, named_pile)) return false;
  at = skip(words, WordSet::of(comma, colon, which, is), at);
  const bool alone = at + 1 == words.size() || is_any(word_at(words, at + 1), comma, stones);
  return word_at(words, at) == number && alone;
}

// Whether the colon at `at` ends a clause. It does not after a short label, as in "Winner: you".
bool colon_splits(Words words, std::size_t at, WordSet before, std::size_t length) {
  const Word next = word_at(words, at + 1);
  if (is_any(next, none, no, yes) && at + 2 == words.size()) return false;
  if (length <= 3 && !before.has(kPlayers, it, number, no) && (length == 1 || !before.has(outcome)))
    return false;
  return !is_any(word_at(words, at - 1), link, is) || before.has(outcome) || is_any(next, kPlayers);
}

// Whether the "or" at `at` begins an alternative clause, as in "take 2 or take 3".
bool or_splits(Words words, std::size_t at, WordSet before) {
  const Word next = word_at(words, at + 1);
  return is_any(next, kMoveVerbs, kPlayers, named_pile, from, by) ||
         (next == number && is_any(word_at(words, at + 2), from, stones) && before.has(from)) ||
         (next == list && word_at(words, at - 1) == list);
}

// Decides whether a clause ends at word `at`. The clause so far has `length` words, whose classes
// are in `before`.
Cut cut_at(Words words, std::size_t at, WordSet before, std::size_t length) {
  const auto connective_if = [](bool splits) { return splits ? Cut::at_connective : Cut::nowhere; };
  const auto word_if = [](bool splits) { return splits ? Cut::before_word : Cut::nowhere; };
  const Word previous = word_at(words, at - 1);
  const Word next = word_at(words, at + 1);
  switch (words[at].word) {
    case colon:
      return connective_if(colon_splits(words, at, before, length) &&
                           !is_apposition(words, at, before));
    case comma:
    case which:
      return connective_if((next != from || words[at].word == which) &&
                           !is_apposition(words, at, before));
    case or_else:
      return connective_if(or_splits(words, at, before));
    case because:  // splits, except in "they list this as a win"
      return connective_if(previous != it || next != article);
    case so:  // splits, except in "the second player therefore wins"
      return connective_if(length > 2 || !is_any(previous, kPlayers));
    case arrow:  // splits where it means "therefore", as in "nim-sum 0 -> I lose"
      return connective_if(is_any(next, kPlayers) ||
                           (before.has(arithmetic, result, outcome_verb) && !before.has(take) &&
                            is_any(next, article, outcome, outcome_adjective, no)));
    case to:  // splits where it gives a move's purpose, as in "take 2 to win"
      return connective_if(
          has_whole_move(before) && !is_any(previous, is, could) &&
          !is_any(next, article, size, none, named_pile) &&
          !is_any(word_at(words, at + (next == link ? 2 : 1)), kNumbers, kPlayers));
    case it:
    case mover:
    case opponent:  // starts a clause after a move, as in "if I take 2 I win"
      return word_if(has_whole_move(before) && is_any(previous, kNumbers, stones, named_pile));
    case whatever:
    case condition:
    case unless:
      return word_if(!before.has(kNegations) || before.has(kOutcomes));
    default:
      return connective_if(kConnectives.has(words[at].word));
  }
}

// Whether the clause is a condition that limits the claim. Returns false for harmless ones, such as
// "if both play well", "if I want to win" and "unless they err".
bool is_real_condition(const Clause& clause, Word own_play) {
  if (!clause.classes.has(condition, unless)) return false;
  const WordSet harmless = clause.classes.has(unless) ? WordSet::of(errs, rejection)
                                                      : WordSet::of(own_play, well_played);
  const auto is_about_play = [harmless](const Token& token) {
    return is_any(token.word, harmless, condition, unless, kLinks, kPlayers, anybody, both,
                  other_move, neutral, from, by, has, to);
  };
  const bool wishes = word_at(clause.words, 1) == mover && word_at(clause.words, 2) == wish &&
                      clause.words.back().verdict == Verdict::win;
  return !wishes &&
         !(clause.classes.has(harmless) && std::ranges::all_of(clause.words, is_about_play));
}

// Whether the speaker commits to the clause regardless of the one before it, as in "Undaunted, I
// will take 2". A short opening can still qualify the clause, as in "Allegedly, I take 2".
bool speaks_for_itself(const Clause& clause, const Clause& before) {
  const Token head = clause.head;
  return head.word == mover && head.person == Person::i &&
         clause.connectives.has(comma, and_also) &&
         (before.words.size() > 3 || before.words[0].gerund || before.connectives.has(because) ||
          (word_at(clause.words, 1) == link && !before.classes.has(reported, hedge)));
}

// Lets `clause` change the mood of the clause before it, as in "you win if ...", "..., I guess" and
// "... or not".
void look_back(Clause& clause, Clause& before, bool is_last) {
  if (clause.connectives.has(and_also, but, so, because, open)) return;
  if (clause.mood == Mood::condition && (is_last || !clause.connectives.has(comma, colon))) {
    before.mood = std::max(before.mood, Mood::consequence);
    before.condition = &clause;
    if (!has_outcome(before.words, Verdict::win)) clause.mood = Mood::unasserted;
  }
  const bool is_tag = is_last && clause.classes.has(reported, hedge) &&
                      (clause.words.size() <= 3 || clause.words[0].word == reported);
  if (is_tag ||
      (clause.connectives.has(or_else) && !clause.classes.has(kNumbers, kMoveVerbs, named_pile)))
    before.mood = clause.mood = Mood::unasserted;
}

// Sets each clause's mood. A condition or a doubt carries on to the end of the sentence, or until a
// word such as "but" or "so" returns to facts.
void set_moods(std::vector<Clause>& clauses, bool is_question, Play play) {
  const auto [own_play, other_play] = play == Play::misere ? std::pair(misere_play, normal_play)
                                                           : std::pair(normal_play, misere_play);
  const Clause* supposed = nullptr;
  bool doubted = false;
  Clause* before = nullptr;
  for (Clause& clause : clauses) {
    if (clause.connectives.has(but, so)) supposed = nullptr;
    doubted = clause.classes.has(reported, hedge, other_play) ||
              (doubted && !clause.connectives.has(but, so) && !speaks_for_itself(clause, *before) &&
               !(before == clauses.data() && before->connectives.has(but, because)));
    clause.condition = supposed;
    clause.mood = supposed == nullptr ? Mood::asserted : Mood::consequence;
    if (is_real_condition(clause, own_play)) {
      supposed = &clause;
      clause.mood = Mood::condition;
    }
    if (before != nullptr) look_back(clause, *before, &clause == &clauses.back());
    const bool is_either = clause.classes.has(or_else) || clause.connectives.has(or_else);
    if (doubted || is_question || clause.classes.has(inquiry, whatever) ||
        clause.connectives.has(instead_of) || (is_either && clause.classes.has(kOutcomes)))
      clause.mood = Mood::unasserted;
    before = &clause;
  }
}

// A clause that has a word of these classes is not understood, since the word may deny it.
constexpr auto kUnsafeWords = WordSet::of(unknown, foreign, errs, against, rejection);

// Returns the classes of the words that could change the clause's meaning. A trailing phrase on how
// a player wins ("by mirroring") is left out, unless it has a verb ("by mirroring is a myth").
WordSet governing_classes(const Clause& clause) {
  if (!clause.classes.has(kOutcomes)) return clause.classes;
  const Words words = clause.words;
  const std::size_t end =
      find_first(words, WordSet::of(by, with, against, for_whom), find_first(words, kOutcomes));
  return WordSet(words.subspan(end)).has(is, kMoveVerbs) ? clause.classes
                                                         : WordSet(words.first(end));
}

Token head_of(Words words) {
  const bool has_label = word_at(words, 1) == colon && !is_any(words[0].word, kMarks, correction);
  const std::size_t at = skip(words, WordSet::of(kLinks, condition, then), has_label ? 2 : 0);
  return at < words.size() ? words[at] : Token{};
}

// Whether `before` introduces and qualifies the clause, as "Allegedly, ..." and "A common slip:
// ..." do. A calculation only gives a reason, so it does not qualify the clause.
bool leads_up_to(const Clause& before, const Clause& clause) {
  if (clause.connectives.has(colon, open, because) &&
      is_any(before.words.back().word, rejection, negation))
    return true;
  if (clause.connectives.has(and_also) && clause.words[0].word == outcome_verb) return true;
  return clause.connectives.has(comma, colon, open) &&
         !clause.connectives.has(so, but, because, which, and_also, close) &&
         !before.connectives.has(because) && !speaks_for_itself(clause, before) &&
         !(before.head.word == mover && before.classes.has(is)) &&
         !before.classes.has(kNumbers, arithmetic, named_pile, unknown_pile, pile, both, stones,
                             kOutcomes, correction, unless);
}

}  // namespace

void split_clauses(const Sentence& sentence, Play play, std::vector<Clause>& clauses) {
  const Words words = sentence.tokens;
  WordSet classes;
  WordSet connectives;
  for (std::size_t begin = 0, at = 0; at <= words.size(); ++at) {
    const WordSet may_split = classes.has(kMoveVerbs, leave) ? kMaySplitAfterMove : kMaySplit;
    for (; at < words.size() && !may_split.has(words[at].word); ++at) classes.add(words[at].word);
    const Cut cut =
        at == words.size() ? Cut::at_connective : cut_at(words, at, classes, at - begin);
    if (cut != Cut::nowhere && at > begin) {
      const Words own = words.subspan(begin, at - begin);
      clauses.push_back(
          {own, std::exchange(classes, {}), std::exchange(connectives, {}), head_of(own)});
      begin = at;
    }
    if (cut != Cut::at_connective) classes.add(words[at].word);
    if (cut == Cut::at_connective) connectives.add(word_at(words, begin++));
  }
  if (sentence.question || sentence.classes.has(kMoodWords))
    set_moods(clauses, sentence.question, play);
  bool has_unsafe_intro = false;
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    Clause& each = clauses[i];
    has_unsafe_intro = has_unsafe_intro && leads_up_to(clauses[i - 1], each);
    each.is_understood = !has_unsafe_intro && (!each.classes.has(kUnsafeWords) ||
                                               !governing_classes(each).has(kUnsafeWords));
    has_unsafe_intro =
        has_unsafe_intro || each.classes.has(kUnsafeWords) || each.words.back().word == negation;
  }
}

}  // namespace nimsum::english
