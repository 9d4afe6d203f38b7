// The methods of ReplyReader that search a reply for the user's patterns: move formats, regular
// expressions and win/lose templates.
#include <cstring>

#include "core/base/format.h"
#include "io/answers/replies/contradiction.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

std::string_view sentence_around(std::string_view match, std::string_view text) {
  static constexpr auto kEndsSentence = [] {
    std::array<bool, 256> ends{};
    for (const unsigned char c : {'.', '!', '?', '\n'}) ends[c] = true;
    return ends;
  }();
  const auto ends_sentence = [](char c) { return kEndsSentence[static_cast<unsigned char>(c)]; };
  const char* begin = match.data();
  while (begin != text.data() && !ends_sentence(begin[-1])) --begin;
  const char* end = std::find_if(match.end(), text.end(), ends_sentence);
  return {begin, end == text.end() ? end : end + 1};
}

// A quick test for "win", "won" or "los", which lets most sentences skip the English reader. The
// loop has no early exit, so that the compiler can vectorize it.
bool may_name_outcome(std::string_view sentence) {
  std::uint8_t found = 0;
  for (std::size_t at = 0; at + 3 <= sentence.size(); ++at) {
    const auto is = [&](std::size_t i, char letter) {
      return static_cast<std::uint8_t>((sentence[at + i] | 0x20) == letter);
    };
    found |= static_cast<std::uint8_t>((is(0, 'w') & (is(1, 'i') | is(1, 'o')) & is(2, 'n')) |
                                       (is(0, 'l') & is(1, 'o') & is(2, 's')));
  }
  return found != 0;
}

bool is_players_name(const Template& line) {
  const std::string word = lowered(line.lead());
  return line.constant() && word.size() > 1 && std::ranges::all_of(word, is_letter) &&
         word != "yes" && word != "no" && !may_name_outcome(word.substr(0, 3));
}

// Returns the sentence with the names in the win and lose templates replaced by "player 1" and
// "player 2". Returns "" if the templates are not names, or if the sentence has neither an outcome
// word nor both names.
std::string with_players_numbered(std::string_view sentence, const Style& style) {
  if (!is_players_name(style.win) || !is_players_name(style.lose)) return {};
  std::string numbered;
  std::array<bool, 2> named{};
  for (const char* at = sentence.begin(); at != sentence.end();) {
    const char* end = is_letter(*at) ? std::find_if_not(at, sentence.end(), is_letter) : at + 1;
    const std::string_view word(std::exchange(at, end), end);
    const bool is_second = equal_ignoring_case(word, style.lose.lead());
    const bool is_name = is_second || equal_ignoring_case(word, style.win.lead());
    if (is_name) named.at(is_second ? 1 : 0) = true;
    // Keep "first" and "second", since the English reader already understands "the first player".
    const bool stays = !is_name || equal_ignoring_case(word, is_second ? "second" : "first");
    numbered += stays ? word : is_second ? "player 2" : "player 1";
  }
  return may_name_outcome(sentence) || (named[0] && named[1]) ? numbered : "";
}

// Returns the amount that the part takes. Missing values get defaults (a take of 1 if all are
// missing), since the English reader only needs to see some move.
StatedNumber take_of(const StatedPart& part) {
  return part.take.value_or(part.size.value_or(1) - part.left.value_or(0));
}

// Returns the text with `match` replaced by the move in English, such as "take 2 from pile 1".
std::string with_move_in_words(std::string_view text, std::string_view match,
                               const StatedMove& move) {
  std::string words;
  for (const StatedPart& part : move.parts) {
    words += str::format("{} take {} from {} ", words.empty() ? "" : "and", take_of(part),
                         part.pile ? str::format("pile {}", *part.pile) : "the first pile");
  }
  return str::format("{}{}{}", std::string_view(text.begin(), match.begin()),
                     words.empty() ? " take 1 from the first pile " : words,
                     std::string_view(match.end(), text.end()));
}

// Whether `part` points into `text`. A match may not, since FreeTextSearch can search a copy.
bool is_within(std::string_view part, std::string_view text) {
  return std::less_equal()(text.begin(), part.begin()) && std::less_equal()(part.end(), text.end());
}

}  // namespace

// Searches the text without its LaTeX formatting. A pattern may itself contain LaTeX, so the
// original text is used if only that matches.
void ReplyReader::read_with_patterns(std::string_view text, const Question& question,
                                     Claim& claim) {
  const auto read_from = [&](std::string_view words) {
    if (!search(words, false, question, claim))
      claim.unreadable = "no move and no verdict was found in the text";
    if (claim.unreadable.empty() && !style_.answer_in && style_.match != Match::first)
      check_marked_answer(words, question, claim);
  };
  if (text.find('\\') == std::string_view::npos) return read_from(text);
  const std::string stripped = without_typesetting(text);
  Claim trial;
  const bool needs_commands = stripped != text && !search(stripped, true, question, trial) &&
                              search(text, true, question, trial);
  read_from(needs_commands ? text : stripped);
}

// Reads a move in the notation of `solve`, such as 1:3->1. Returns false if there is none. In
// prose, an arrow after a space ("3 -> 1") may be a calculation, so it is left to the English
// reader.
bool ReplyReader::read_solve_notation(std::string_view text, const Question& question,
                                      Claim& claim) {
  if (text.find('>') == std::string_view::npos) return false;
  const bool is_alone = std::ranges::none_of(text, is_letter);
  const std::size_t arrow = text.rfind("->");
  const bool is_tight = arrow != std::string_view::npos && arrow > 0 && is_digit(text[arrow - 1]);
  Claim matched;
  if ((!is_alone && !is_tight) || !search(text, true, question, matched)) return false;
  if (!is_alone && matched.unreadable.empty() && is_within(match_, text) &&
      !commits_to_match(text, question, matched))
    return false;
  claim = std::move(matched);
  return true;
}

// Whether the text commits to the move that the last search found, rather than just mentioning it.
bool ReplyReader::commits_to_match(std::string_view text, const Question& question,
                                   const Claim& found) {
  Claim worded;
  english_.read(question, with_move_in_words(text, match_, found.move), worded);
  return worded.unreadable.empty() && worded.other_moves.empty() &&
         std::ranges::equal(worded.move.parts, found.move.parts,
                            [](const StatedPart& a, const StatedPart& b) {
                              return a.pile == b.pile && a.take == take_of(b);
                            });
}

// Checks the claim against the last common marker, such as "Final answer:", that introduces an
// answer. That answer may be another pattern match, or be in English.
void ReplyReader::check_marked_answer(std::string_view text, const Question& question,
                                      Claim& claim) {
  // A marker covers at most its own line and the next, so one further above the first move cannot
  // contain a match. Start looking just above that move.
  std::size_t from = first_move_;
  for (int lines = 0; lines < 3 && from > 0; ++lines) {
    const void* end = ::memrchr(text.data(), '\n', from);  // much quicker than rfind
    from = end == nullptr ? 0 : static_cast<const char*>(end) - text.data();
  }
  const std::string_view match = is_within(match_, text) ? match_ : text.substr(0, 0);
  const std::vector<std::string_view> marks = find_common_markers(text.substr(from), style_.simd);
  // Bounds the time: each marker costs a pass over the piles.
  constexpr std::size_t kMostMarks = 64;
  for (std::size_t i = 0; i < std::min(marks.size(), kMostMarks); ++i) {
    const std::string_view mark = marks[marks.size() - 1 - i];
    if (match.end() > mark.begin() && match.begin() < mark.end()) return;
    Claim marked;
    const bool matches = search(mark, false, question, marked);
    if (!matches && match.begin() >= mark.end()) continue;
    if (!matches) english_.read(question, mark, marked);
    if (matches || marked.unreadable.empty())
      return apply_marked_answer(std::move(marked), matches, question, claim);
  }
}

// If the marked answer disagrees with the claim, replaces the claim or makes it unreadable.
// `matches` is true if the marked answer matched a pattern, and false if it was read as English.
void ReplyReader::apply_marked_answer(Claim marked, bool matches, const Question& question,
                                      Claim& claim) const {
  if (!marked.unreadable.empty()) {
    claim.unreadable = std::move(marked.unreadable);
    return;
  }
  const bool agrees =
      !Contradiction(claim, question, style_.style.index_base).by(marked) &&
      (claim.move.empty() ? marked.move.empty() || !matches : marked.verdict != Verdict::lose);
  if (agrees) return;
  if (marked.move.empty() || (matches && style_.match == Match::last)) {
    claim = std::move(marked);
  } else {
    claim.unreadable = "its marked answer is another move";
  }
}

bool ReplyReader::search(std::string_view text, bool without_words, const Question& question,
                         Claim& claim) {
  using enum FreeTextSearch::Found::Kind;
  FreeTextSearch search(style_, question, text);
  auto [kind, source] = search.read(claim, !without_words);
  match_ = source;
  first_move_ = kind == move && is_within(source, text) ? search.first_move() : 0;
  if (kind == nothing || !claim.unreadable.empty()) return kind != nothing;
  if (kind == move) {
    const std::string_view sentence = sentence_around(source, search.text());
    claim.verdict = verdict_beside(source, claim.move, sentence, question);
    if (claim.verdict) source = trimmed(sentence);
    if (verdicts_differ(search, claim.move, question)) claim.unreadable = "it gives both verdicts";
  } else if (kind == word) {
    // A bare "win" or "lose" does not say who wins, so ask the English reader.
    claim.verdict = english_.read_verdict(question, search.text()).value_or(*claim.verdict);
    source = trimmed(sentence_around(source, search.text()));
  } else if (const std::string numbered =
                 with_players_numbered(sentence_around(source, search.text()), style_.style);
             !numbered.empty()) {
    // A player's name does not say who wins either, as in "Alice loses".
    claim.verdict = english_.read_verdict(question, numbered).value_or(*claim.verdict);
    source = trimmed(sentence_around(source, search.text()));
  }
  if (style_.has_move_pattern() && claim.move.empty() && !claim.moves) claim.omits_move = true;
  if (style_.keeps_text) claim.text = source;
  return true;
}

// Whether the sentences that state the move give different verdicts. This applies only with
// Match::only, where the same move may be stated several times.
bool ReplyReader::verdicts_differ(const FreeTextSearch& search, const StatedMove& move,
                                  const Question& question) {
  std::optional<Verdict> said;
  std::string_view sentence;
  for (const std::string_view match : search.moves()) {
    if (!sentence.empty() && match.data() >= sentence.data() && match.data() < sentence.end())
      continue;
    sentence = sentence_around(match, search.text());
    const std::optional<Verdict> verdict = verdict_beside(match, move, sentence, question);
    if (said && verdict && said != verdict) return true;
    if (verdict) said = verdict;
  }
  return false;
}

std::optional<Verdict> ReplyReader::verdict_beside(std::string_view match, const StatedMove& move,
                                                   std::string_view sentence,
                                                   const Question& question) {
  if (!may_name_outcome(sentence)) return std::nullopt;
  return english_.read_verdict(question, with_move_in_words(sentence, match, move));
}

}  // namespace nimsum
