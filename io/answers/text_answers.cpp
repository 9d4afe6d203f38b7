// The AnswerFile for answers in text: lines or templates as `solve` writes them, or one reply per
// line.
#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/fast_path.h"
#include "io/answers/answer_file.h"
#include "io/answers/blank_line_finder.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/ascii.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/location.h"
#include "io/base/unicode.h"
#include "io/output/answer_forms.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// The fast path for `win\tPILE:SIZE->LEFT`, exactly as `solve` writes it by default.
bool read_default_win(std::string_view text, Claim& claim) {
  const auto consume = [&text](const auto& mark, Pile& number) {
    if (!is_word(text.substr(0, sizeof mark - 1), mark)) return false;
    text.remove_prefix(sizeof mark - 1);
    std::size_t digits = 0;
    for (; digits < text.size() && is_digit(text[digits]); ++digits)
      number = 10 * number + static_cast<Pile>(text[digits] - '0');
    text.remove_prefix(digits);
    return digits > 0 && digits <= std::numeric_limits<Pile>::digits10;
  };
  Pile pile = 0;
  Pile size = 0;
  Pile left = 0;
  if (!consume("win\t", pile) || !consume(":", size) || !consume("->", left) || !text.empty())
    return false;
  claim.verdict = Verdict::win;
  StatedPart& part = claim.move.parts.emplace_back();
  part.pile = pile;
  part.size = size;
  part.left = left;
  return true;
}

class TextAnswerParser final : public AnswerParser {
 public:
  explicit TextAnswerParser(const AnswerStyle& style)
      : style_(style),
        forms_(style),
        default_style_(style.style.is_default() && style.grammar() != Grammar::tokens) {}

  void parse(std::string_view text, const Question& question, Claim& claim) override {
    if (style_.keeps_text) claim.text = trimmed(text);
    if (count_use(FastPath::default_answer, default_style_ && read_default_win(text, claim)))
      return;
    if (forms_.read(text, question, claim)) return;
    claim.clear();
    claim.unreadable = style_.style.custom ? hint::kMatchesNoTemplate : hint::kNotDefaultText;
  }

  [[nodiscard]] bool states_only(std::string_view text, Verdict verdict) const override {
    return forms_.is_known_as(text, verdict);
  }

 private:
  const AnswerStyle& style_;
  AnswerForms forms_;
  bool default_style_;
};

class ReplyLineParser final : public AnswerParser {
 public:
  explicit ReplyLineParser(const AnswerStyle& style) : reader_(style) {}

  void parse(std::string_view text, const Question& question, Claim& claim) override {
    reader_.read_text(text, question, claim);
  }

 private:
  ReplyReader reader_;
};

// Whether lines are parsed as replies instead of by the templates. Regular expressions for moves,
// answer markers and exact mode apply only to replies.
bool lines_are_replies(const AnswerStyle& style) { return style.searches_replies() || style.exact; }

// Whether the templates themselves put blank lines among the answers.
bool writes_blank_lines(const Style& style) {
  return std::ranges::any_of(std::array{&style.win, &style.lose}, [](const Template* line) {
    return line->blank() || line->elements().front().text.starts_with('\n') ||
           line->elements().back().text.ends_with('\n');
  });
}

bool spans_lines(const Style& style) {
  const auto breaks = [](const Template& format) { return format.has_line_break(); };
  const bool in_moves = std::any_of(style.move_formats.begin(), style.move_formats.end(), breaks);
  const bool between_moves = style.move_separator.find('\n') != std::string::npos;
  return breaks(style.win) || breaks(style.lose) || (in_moves && style.uses(column::move)) ||
         ((in_moves || between_moves) && style.uses(column::moves));
}

class TextAnswers final : public AnswerFile {
 public:
  TextAnswers(Input& input, const AnswerStyle& style)
      : input_(input),
        style_(style),
        forms_(style),
        spans_lines_(style.grammar() == Grammar::tokens || spans_lines(style.style)),
        lists_moves_(style.style.uses(column::moves)),
        has_blank_template_(style.style.win.blank() || style.style.lose.blank()),
        one_reply_per_line_(lines_are_replies(style) && !spans_lines_),
        watches_blank_lines_(style.grammar() != Grammar::tokens &&
                             !writes_blank_lines(style.style)) {}

  std::string_view next(const Question& question) override {
    const bool blank_is_answer = has_blank_template_ || (one_reply_per_line_ && !question.ending);
    if (blank_is_answer && consume_blank_answer(question)) return " ";
    const std::string_view answer = next_written(question);
    if (answer.empty() && watches_blank_lines_ && !question.ending) blank_lines_.throw_if_found();
    return answer;
  }

  // Reads whole lines that directly follow the last answer and do not begin with white space.
  void read_in_bulk(AnswerTexts& texts, std::size_t end) override {
    if (spans_lines_ || has_blank_template_ || one_reply_per_line_) return;
    const std::string_view window = input_.window();
    const std::size_t start = window.starts_with("\r\n") ? 2 : 1;
    if (window.size() <= start || window[start - 1] != '\n') return;
    const WholeLines lines =
        count_whole_lines(style_.simd, window.substr(start), end - texts.size());
    if (!count_use(FastPath::answer_lines, lines.count > 0)) return;
    const std::string_view text = window.substr(start, lines.size);
    texts.add_lines(text, lines.count);
    blank_lines_.pass_answer(lines.count);
    input_.consume(start + text.size() - (text.ends_with("\r\n") ? 2 : 1));
  }

  bool skip_left_over() override { return !next_written(kAnyQuestion).empty(); }
  bool ready() override { return has_line_ready(input_); }

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() override {
    if (lines_are_replies(style_)) return std::make_unique<ReplyLineParser>(style_);
    return std::make_unique<TextAnswerParser>(style_);
  }

 private:
  static constexpr std::size_t kMargin = 4096;

  std::string_view next_written(const Question& question) {
    if (!skip_space()) {
      throw_if_unreadable(input_);
      return input_.error() && !std::exchange(damage_reported_, true) ? kDamagedAnswer : "";
    }
    const std::size_t most = longest_answer(question);
    // If the ending is only white space and has a line break, the next answer starts on a new line.
    const std::string_view ending = question.ending.value_or("\n");
    const bool shares_line = !trimmed(ending).empty() || line_length(ending) == ending.size();
    const std::size_t end = spans_lines_ || shares_line ? end_of_match(question, most) : 0;
    blank_lines_.pass_answer(end > 0 ? distance_of(input_.window().substr(0, end)).lines : 0);
    if (shares_line) return consume_with_ending(ending, end);
    return end > 0 ? consume(end) : next_line(most);
  }

  // Returns a size limit that is ample for any right answer, and bounds the memory used by a wrong
  // one.
  [[nodiscard]] std::size_t longest_answer(const Question& question) const {
    return (std::size_t{lists_moves_ ? 96U : 16U} << 20) + 256 * question.piles();
  }

  std::string_view consume(std::size_t size) {
    const std::string_view text = input_.window().substr(0, size);
    input_.consume(size);
    return text;
  }

  // Consumes an answer of `size` bytes and the `ending` after it, and returns the answer. If no
  // template matched (`size` is 0), the answer is one word, or one character if `ending` is empty.
  std::string_view consume_with_ending(std::string_view ending, std::size_t size) {
    const std::string_view mark = trimmed(ending);
    const std::string_view text =
        input_.peek(size + mark.size() + kMargin).substr(0, size + mark.size() + kMargin);
    const auto text_after = [text](std::size_t end) {
      return text.substr(end + leading_space(text.substr(end)));
    };
    const bool runs_on = !mark.empty() && size < text.size() && is_word_char(text[size]) &&
                         !text_after(size).starts_with(mark);
    if (size == 0 || runs_on) {
      const std::size_t word =
          std::min({text.find_first_of(" \t\r\n"), mark.empty() ? text.size() : text.find(mark),
                    text.size()});
      size = ending.empty() || word == 0 ? first_char(text).length : word;
    }
    const bool marked = !mark.empty() && text_after(size).starts_with(mark);
    return consume(marked ? text.size() - text_after(size).size() + mark.size() : size)
        .substr(0, size);
  }

  // Returns whether the next answer is blank. A blank answer is invisible with Grammar::tokens, so
  // it is assumed whenever it would be right.
  bool consume_blank_answer(const Question& question) {
    if (style_.grammar() != Grammar::tokens) return consume_blank_line();
    const std::optional<Verdict> truth = true_verdict(question);
    return truth && style_.style.line(*truth).blank();
  }

  // Consumes the next line if it is blank, and returns whether it was. The line break that ended
  // the previous answer is still in the input, and does not count. This never waits for input
  // beyond the next line, so it works interactively.
  bool consume_blank_line() {
    const bool after_line = std::exchange(any_line_, true);
    while (true) {
      std::string_view rest = input_.window().substr(0, kMargin);
      if (after_line) take_line(rest);
      const std::size_t length = line_length(rest);
      if (length < rest.size()) {
        if (!trimmed(rest.substr(0, length)).empty()) return false;
        input_.consume(static_cast<std::size_t>(rest.data() - input_.window().data()) + length);
        return true;
      }
      if (input_.window().size() >= kMargin || !input_.fill()) return false;
    }
  }

  // Skips white space. Returns false at the end of the input.
  bool skip_space() {
    while (true) {
      blank_lines_.pass_space(consume(leading_space(input_.window())));
      const std::string_view rest = input_.window();
      if (rest.size() > 2 || (!rest.empty() && rest[0] > ' ' && is_ascii(rest[0]))) return true;
      if (!input_.fill()) return !input_.window().empty() && input_.window() != "\x1A";
    }
  }

  // Returns the length of the next answer, or 0 if no template matches. The lookahead doubles until
  // the match ends well inside it, or until it reaches `most`.
  std::size_t end_of_match(const Question& question, std::size_t most) {
    for (std::size_t size = 2 * kMargin + 64 * question.piles();; size *= 2) {
      const std::string_view text = input_.peek(size).substr(0, size);
      const std::size_t end = forms_.end_of_answer(text, question, claim_);
      if (end + kMargin < size || size >= most) return end;
    }
  }

  std::string_view next_line(std::size_t most) {
    std::size_t length = 0;
    bool too_long = false;
    while ((length += line_length(input_.window().substr(length))) == input_.window().size()) {
      too_long = too_long || length > most;
      if (too_long) input_.consume(std::exchange(length, 0));
      if (!input_.fill()) break;
    }
    std::string_view line = consume(length);
    if (line.size() > 1 && line.ends_with(kDosEndOfFile)) line.remove_suffix(1);
    return too_long || length > most ? kDamagedAnswer : line;
  }

  Input& input_;
  const AnswerStyle& style_;
  AnswerForms forms_;
  bool spans_lines_;
  bool lists_moves_;
  bool has_blank_template_;
  bool one_reply_per_line_;   // if set, a blank line is a missing reply
  bool watches_blank_lines_;  // if set, a skipped blank line may have misaligned the answers
  BlankLineFinder blank_lines_;
  bool any_line_ = false;
  bool damage_reported_ = false;
  Claim claim_;
};

}  // namespace

std::unique_ptr<AnswerFile> make_text_answers(Input& input, const AnswerStyle& style) {
  return std::make_unique<TextAnswers>(input, style);
}

}  // namespace nimsum
