#include "io/answers/english/sentences.h"

#include <bit>
#include <utility>

#include "io/base/ascii.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/output/cursor.h"

namespace nimsum::english {
namespace {

constexpr std::uint64_t kEachByte = 0x0101010101010101;

// Returns the number of leading ASCII letters in eight bytes, which must already be in lower case.
std::size_t leading_letters(std::uint64_t bytes) {
  const std::uint64_t low = bytes & kEachByte * 0x7F;
  const std::uint64_t letters =
      (low + kEachByte * (0x80 - 'a')) & ~(low + kEachByte * (0x7F - 'z')) & ~bytes;
  return static_cast<std::size_t>(std::countr_zero(~letters & kEachByte * 0x80)) / 8;
}

// Greek letters do not count as foreign, since they are as likely to be mathematical symbols.
bool is_foreign_letter(char32_t code) {
  return (code >= 0x100 && code < 0x250) || (code >= 0x400 && code < 0x2000) ||
         (code >= 0x3040 && code < 0xD7B0);
}

// Returns nullopt for a character that the grammar ignores, such as most emoji.
std::optional<Word> class_of_symbol(char32_t code) {
  const auto among = [code](std::u32string_view symbols) {
    return symbols.find(code) != std::u32string_view::npos;
  };
  if (among(U"→⇒⟶⟹↦➔➡")) return Word::arrow;
  if (among(U"⊕⊻−×·≠≤≥≈")) return Word::sign;
  if (among(U"—–…，")) return Word::comma;
  if (among(U"✗✘❌✖🚫👎")) return Word::rejection;
  if (among(U"≡")) return Word::equals;
  return std::nullopt;
}

Word class_of_sign(char c, bool between_digits) {
  if (c == '^' || c == '+' || c == '%' || c == '/' || (between_digits && (c == '*' || c == ':')))
    return Word::sign;
  if (c == '(' || c == '[') return Word::open;
  if (c == ')' || c == ']') return Word::close;
  return c == ',' ? Word::comma : c == ':' ? Word::colon : Word::unknown;
}

}  // namespace

bool SentenceReader::next(Sentence& sentence) {
  tokens_ = &sentence.tokens;
  tokens_->clear();
  sentence.numbers.clear();
  sentence.list_ends.clear();
  std::size_t begin = at_;
  sentence.breaks_before = previous() == '\n' ? 1 : 0;
  if (previous() == '\n') line_ = line_at(at_);
  for (bool ended = false; !ended && at_ < text_.size() && tokens_->size() < kMostTokens;) {
    const char c = text_[at_];
    if (c == ' ') {
      ++at_;
    } else if (letter_length(at_) > 0) {
      const std::size_t start = at_;
      const Token token = read_word();
      const bool is_simple = peek() == ' ' && at_ > start + 1 && !case_sensitive_;
      tokens_->push_back(is_simple ? token : finish_word(text_.substr(start, at_ - start), token));
      at_ += is_simple ? 1 : 0;
    } else if (is_digit(c)) {
      read_number();
    } else if (is_ascii(c) ? read_punctuation() : read_wide_character()) {
      ended = !tokens_->empty();
      if (ended) continue;
      begin = at_;
      if (previous() != '\n') continue;
      ++sentence.breaks_before;
      line_ = line_at(at_);
    }
  }
  sentence.text = trimmed(text_.substr(begin, at_ - begin));
  sentence.question = sentence.text.ends_with('?');
  sentence.line = line_;
  if (tokens_->size() < kMostTokens) lexicon_.join_phrases(*tokens_);
  return !tokens_->empty();
}

Line SentenceReader::line_at(std::size_t at) const {
  const std::string_view start = trimmed(text_.substr(at, 12));
  const std::string_view after_number =
      start.substr(std::min(start.find_first_not_of("0123456789"), start.size()));
  const bool numbered =
      after_number != start && (after_number.starts_with(". ") || after_number.starts_with(") "));
  const bool bullet =
      start.starts_with("- ") || start.starts_with("* ") || start.starts_with("\u2022");
  return start.starts_with('#')   ? Line::heading
         : start.starts_with('|') ? Line::table_row
         : numbered || bullet     ? Line::item
                                  : Line::prose;
}

// Returns the length in bytes of the letter at `at`, or 0 if there is none. Accented Latin letters
// count, as in "misère".
std::size_t SentenceReader::letter_length(std::size_t at) const {
  if (at >= text_.size()) return 0;
  if (is_letter(text_[at])) return 1;
  return text_[at] == '\xC3' && at + 1 < text_.size() && text_[at + 1] != '\x97' ? 2 : 0;
}

// Consumes a word and returns its token. The fast path scans and lowercases eight bytes at a time.
Token SentenceReader::read_word() {
  Lexicon::Key spelling{};
  for (std::size_t half = 0, at = at_; half < spelling.size() && at + 8 <= text_.size();
       ++half, at += 8) {
    spelling[half] = load<std::uint64_t>(text_.data() + at) | kEachByte * 0x20;
    const std::size_t length = leading_letters(spelling[half]);
    if (length == 8) continue;
    if (!is_ascii(text_[at + length])) break;
    spelling[half] &= (std::uint64_t{1} << 8 * length) - 1;
    at_ = at + length;
    return lexicon_.look_up(spelling);
  }
  const std::size_t begin = at_;
  while (const std::size_t length = letter_length(at_)) at_ += length;
  return lexicon_.look_up(spelling_of(text_.substr(begin, at_ - begin)));
}

// Handles the special cases of a word just read: abbreviations, contractions, pile letters ("heap
// B") and case-sensitive outcomes. Returns the token to add.
Token SentenceReader::finish_word(std::string_view word, Token token) {
  if (word.size() == 1 && peek() == '.' && is_letter(peek(1)) && peek(2) == '.') {  // i.e. and e.g.
    at_ += 3;
    return {Word::so};
  }
  const bool is_curly = text_.substr(at_).starts_with("\u2019");
  const std::size_t apostrophe = is_curly ? 3 : 1;
  if ((is_curly || peek() == '\'') && is_letter(peek(apostrophe))) {
    // Expand contractions. "Don't" becomes just "not", and "I'd" becomes "I would". The ending 's
    // becomes "is" after a word such as "that", and is dropped elsewhere.
    static constexpr std::array<std::string_view, 5> kInFull{"not", "would", "have", "am", "is"};
    const std::size_t ending =
        std::string_view(token.word == Word::it ? "tdvms" : "tdvm").find(lower(peek(apostrophe)));
    if (ending > 0 && ending < kInFull.size()) tokens_->push_back(token);
    if (ending < kInFull.size()) token = lexicon_.look_up(spelling_of(kInFull.at(ending)));
    for (at_ += apostrophe; is_letter(peek());) ++at_;
  } else if (word.size() == 1 && word[0] >= 'A' && word[0] <= 'H' &&
             (follows(Word::pile) || follows(Word::from) || word[0] != 'A' || peek() != ' ')) {
    token = {
        .word = Word::letter, .word_id = token.word_id, .number = static_cast<Pile>(word[0] - 'A')};
  } else if (case_sensitive_ && token.word == Word::outcome && word != lowered(word)) {
    token = {Word::neutral};
  }
  return token;
}

// Reads digits in groups of three, such as 9,500. Returns false, consuming nothing, if there are
// none or they are a bracketed position. If the context allows both one number and a list of piles,
// the token is an unusable_number.
bool SentenceReader::read_grouped_number() {
  const bool inside_list = previous() == ',' && at_ > 1 && is_digit(text_[at_ - 2]);
  const GroupedDigits grouped =
      inside_list ? GroupedDigits() : leading_grouped_digits(text_.substr(at_));
  if (grouped.length == 0) return false;
  const bool may_be_position = grouped.may_be_list && grouped.groups == piles_;
  const char following = peek(grouped.length);
  const bool enclosed = following == ')' || following == ']' || following == '}';
  if (piles_ > 1 && enclosed && may_be_position) return false;
  const bool one_wanted = follows(Word::take) || follows(Word::by) ||
                          text_.substr(at_ + grouped.length).starts_with(" from");
  at_ += grouped.length;
  const bool sure = (one_wanted || !may_be_position) && grouped.value <= kLargestPile;
  tokens_->push_back({.word = sure ? Word::number : Word::unusable_number,
                      .number = static_cast<Pile>(grouped.value)});
  return true;
}

void SentenceReader::read_number() {
  if (read_grouped_number()) return;
  const std::size_t begin = at_;
  const bool begins_line = tokens_->empty();
  while (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) ++at_;
  const std::string_view digits = text_.substr(begin, at_ - begin);
  if (begins_line && digits.size() <= 2 && (peek() == '.' || peek() == ')') && peek(1) == ' ') {
    ++at_;  // skip the label of a numbered list item, such as "1."
    return;
  }
  while (is_letter(peek())) ++at_;
  const std::string_view whole = text_.substr(begin, at_ - begin);
  const std::string_view ending = whole.substr(digits.size());
  const std::optional<Pile> value = read_digits(digits);
  const bool ordinal = ending == "st" || ending == "nd" || ending == "rd" || ending == "th";
  if (!value || (digits.size() > 1 && digits[0] == '0') || (!ending.empty() && !ordinal))
    return add(Word::unusable_number);
  // Keep the word id of a small number, so that the phrases "player 1" and "2nd player" can match.
  tokens_->push_back(
      {.word = ordinal ? Word::ordinal : Word::number,
       .word_id = *value <= 9 ? lexicon_.look_up(spelling_of(whole)).word_id : std::uint16_t{0},
       .number = *value});
}

// Reads a LaTeX command. Only a few, such as \to and \boxed, add a token; the rest are formatting.
void SentenceReader::read_command() {
  if (peek() == ',' || peek() == ';' || peek() == '!' || peek() == ':') ++at_;
  if (previous() != '\\') return;
  if (!is_letter(peek())) {
    if (std::string_view("()[]").find(peek()) != std::string_view::npos) ++at_;
    return;
  }
  const Word word = read_word().word;
  if (word == Word::to) add(Word::arrow);
  if (word == Word::mark && peek() == '{' && peek(peek(1) == ' ' ? 2 : 1) == '}') return;
  if (is_any(word, Word::arrow, Word::sign, Word::equals, Word::mark, Word::so)) add(word);
}

// Reads a tag. <answer>, <move> and <action> are answer markers. Any other tag acts as a comma.
void SentenceReader::read_tag() {
  const std::size_t begin = at_;
  at_ += peek() == '/' ? 1 : 0;
  const bool named = is_letter(peek());
  const Word word = named ? read_word().word : Word::unknown;
  const bool is_tag = named && peek() == '>';
  at_ = is_tag ? at_ + 1 : begin;
  const bool marks = is_tag && text_[begin] != '/' && is_any(word, Word::answer, Word::move);
  if (is_tag) add(!marks ? Word::comma : word == Word::move ? Word::move_mark : Word::mark);
}

// Reads an arrow, a minus sign or a dash, whose first '-' is already consumed. A hyphen or a list
// bullet adds no token.
void SentenceReader::read_dash() {
  const char before = at_ > 1 ? text_[at_ - 2] : ' ';
  while (peek() == '-') ++at_;
  if (peek() == '>') {
    ++at_;
    add(Word::arrow);
  } else if (is_digit(peek()) || (follows(Word::number) && peek() == ' ' && is_digit(peek(1)))) {
    if (!is_letter(before)) add(Word::sign);
  } else if (before == ' ' && !tokens_->empty()) {
    add(Word::comma);
  }
}

// Flags a quotation as somebody else's words, unless it is a short term or is given as the answer.
void SentenceReader::read_quotation_mark() {
  constexpr std::size_t kLongest = 200;
  std::string_view words = text_.substr(at_, kLongest);
  words = words.substr(0, std::min(words.find('"'), words.find("”")));
  const bool is_term =
      std::ranges::count(words, ' ') < 2 && (words.empty() || !is_digit(words.back()));
  const bool is_own = tokens_->empty() ? !words.ends_with(',')
                                       : is_any(tokens_->back().word, Word::colon, Word::is,
                                                Word::mark, Word::move);
  if (!is_term && !is_own) add(Word::reported);
}

bool SentenceReader::read_wide_character() {
  const Char next = first_char(text_.substr(at_));
  at_ += next.length;
  if (next.code == U'“') read_quotation_mark();
  const bool dash_of_number = ascii_form(next.code) == '-' && is_digit(peek());
  if (const std::optional<Word> word = class_of_symbol(next.code))
    add(dash_of_number ? Word::sign : *word);
  // A byte that is not UTF-8 may belong to a word of any language.
  if (is_foreign_letter(next.code) || !next.is_valid()) add(Word::foreign);
  return next.code == U'…' && peek() == ' ' && peek(1) >= 'A' && peek(1) <= 'Z';
}

bool SentenceReader::read_punctuation() {
  const bool between_digits = is_digit(previous()) && is_digit(peek(1));
  const char c = text_[at_++];
  if (const Word word = class_of_sign(c, between_digits); word != Word::unknown) add(word);
  if (c == '"' && is_word_char(peek())) read_quotation_mark();
  // Two commas end a list of numbers, so that no list spans table cells.
  if (c == '|') tokens_->insert(tokens_->end(), 2, {Word::comma});
  if (c == '=') add(peek() == '>' ? Word::arrow : Word::equals);
  if (c == '<') read_tag();
  if ((c == '<' || c == '>') && follows(Word::number) && peek() == ' ') add(Word::sign);
  if (c == '-') read_dash();
  if (c == '\\') read_command();
  // Struck-out text (~~like this~~) is treated as a quotation, so it states nothing.
  const bool strikes = c == '~' && peek() == '~';
  if (strikes && is_word_char(peek(1))) add(Word::reported);
  // After a colon, the sentence continues on the next line if that is prose and starts with no
  // digit.
  if (c == '\n') return !follows(Word::colon) || line_at(at_) != Line::prose || is_digit(peek());
  return c == '.' || c == '!' || c == '?' || c == ';' || (strikes && !is_word_char(peek(1)));
}

}  // namespace nimsum::english
