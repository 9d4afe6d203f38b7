// The steps of ReplyReader for a reply that the flags describe, by formats, patterns or templates.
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

// Most sentences have no verdict, and need no grammar. This never leaves early, so the compiler can
// use vectors.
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

// The sentence with "player 1" and "player 2" for the names in --win and --lose. Empty if those are
// no names, or if it only names one.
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
    // "The first player" needs no help.
    const bool stays = !is_name || equal_ignoring_case(word, is_second ? "second" : "first");
    numbered += stays ? word : is_second ? "player 2" : "player 1";
  }
  return may_name_outcome(sentence) || (named[0] && named[1]) ? numbered : "";
}

// It is 1 for a part that gives no amount, which is enough for the grammar to see a move.
StatedNumber take_of(const StatedPart& part) {
  return part.take.value_or(part.size.value_or(1) - part.left.value_or(0));
}

// The text with its `match` put into words, so that the grammar sees a move there.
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

// A search may have worked on a copy.
bool is_within(std::string_view part, std::string_view text) {
  return std::less_equal()(text.begin(), part.begin()) && std::less_equal()(part.end(), text.end());
}

}  // namespace

// A pattern may itself have LaTeX in it, so the text is also tried as it is.
void ReplyReader::read_described(std::string_view text, const Question& question, Claim& claim) {
  const auto read_from = [&](std::string_view words) {
    if (!search(words, false, question, claim))
      claim.unreadable = "no move and no verdict was found in the text";
    if (claim.unreadable.empty() && !style_.answer_in && style_.match != Match::first)
      hold_to_mark(words, question, claim);
  };
  if (text.find('\\') == std::string_view::npos) return read_from(text);
  const std::string plain = without_typesetting(text);
  Claim trial;
  const bool needs_commands =
      plain != text && !search(plain, true, question, trial) && search(text, true, question, trial);
  read_from(needs_commands ? text : plain);
}

// A move as `solve` writes it needs no grammar. With spaces it is as likely to be working.
bool ReplyReader::read_spelled_move(std::string_view text, const Question& question, Claim& claim) {
  if (text.find('>') == std::string_view::npos) return false;
  const bool is_alone = std::ranges::none_of(text, is_letter);
  const std::size_t arrow = text.rfind("->");
  const bool is_tight = arrow != std::string_view::npos && arrow > 0 && is_digit(text[arrow - 1]);
  Claim matched;
  if ((!is_alone && !is_tight) || !search(text, true, question, matched)) return false;
  if (!is_alone && matched.unreadable.empty() && is_within(match_, text) &&
      !stands_by(text, question, matched))
    return false;
  claim = std::move(matched);
  return true;
}

// Whether the text makes the move that the last search found in it, and does not just mention it.
bool ReplyReader::stands_by(std::string_view text, const Question& question, const Claim& found) {
  Claim worded;
  english_.read(question, with_move_in_words(text, match_, found.move), worded);
  return worded.unreadable.empty() && worded.other_moves.empty() &&
         std::ranges::equal(worded.move.parts, found.move.parts,
                            [](const StatedPart& a, const StatedPart& b) {
                              return a.pile == b.pile && a.take == take_of(b);
                            });
}

// The reply's last mark that holds an answer decides, where the search found its claim elsewhere.
// The mark may hold a match of its own, or say the same in other words.
void ReplyReader::hold_to_mark(std::string_view text, const Question& question, Claim& claim) {
  // A mark holds no more than its own line and the next, so one further up holds no match.
  std::size_t from = first_move_;
  for (int lines = 0; lines < 3 && from > 0; ++lines) {
    const void* end = ::memrchr(text.data(), '\n', from);  // much quicker than rfind
    from = end == nullptr ? 0 : static_cast<const char*>(end) - text.data();
  }
  const std::string_view match = is_within(match_, text) ? match_ : text.substr(0, 0);
  const std::vector<std::string_view> marks = own_marks(text.substr(from), style_.simd);
  constexpr std::size_t kMostMarks = 64;  // since reading each takes a pass over the piles
  for (std::size_t i = 0; i < std::min(marks.size(), kMostMarks); ++i) {
    const std::string_view mark = marks[marks.size() - 1 - i];
    if (match.end() > mark.begin() && match.begin() < mark.end()) return;
    Claim marked;
    const bool matches = search(mark, false, question, marked);
    if (!matches && match.begin() >= mark.end()) continue;
    if (!matches) english_.read(question, mark, marked);
    if (matches || marked.unreadable.empty())
      return follow_mark(std::move(marked), matches, question, claim);
  }
}

// `matches` tells whether the mark holds a match, or plain English.
void ReplyReader::follow_mark(Claim marked, bool matches, const Question& question,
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
    // The word alone does not say who wins.
    claim.verdict = english_.read_verdict(question, search.text()).value_or(*claim.verdict);
    source = trimmed(sentence_around(source, search.text()));
  } else if (const std::string numbered =
                 with_players_numbered(sentence_around(source, search.text()), style_.style);
             !numbered.empty()) {
    // Nor does a name, as in "Alice loses".
    claim.verdict = english_.read_verdict(question, numbered).value_or(*claim.verdict);
    source = trimmed(sentence_around(source, search.text()));
  }
  if (style_.has_move_pattern() && claim.move.empty() && !claim.moves) claim.withholds_move = true;
  if (style_.keeps_text) claim.text = source;
  return true;
}

// Under --match only, one move may be stated in several sentences.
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
