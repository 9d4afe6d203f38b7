// The scalar path from text to numbers. It handles all accepted syntax, and produces the error
// messages for everything else.

#include <utility>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/numbers/grouping.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {
namespace {

bool is_punctuation(char c) {
  return c == ',' || c == ';' || c == '[' || c == ']' || c == '(' || c == ')' || c == '#';
}
char closer_of(char bracket) { return bracket == '[' ? ']' : ')'; }

// Lexes one line. Throws BadRecord on an error.
class LineLexer {
 public:
  LineLexer(const char* block, std::string_view line, const LexOptions& options, Tokens& tokens)
      : block_(block), line_(line), rest_(line), options_(options), tokens_(tokens) {}

  // Re-reads the end of the line's previous part to restore the lexer's state. Otherwise a cut
  // (shown as |) would hide the thousands separator in `1,|000` or the empty cell in `1,|,2`.
  void continue_line(std::string_view lead_in) {
    const std::string_view line = std::exchange(rest_, lead_in);
    begun_ = true;
    bracket_ = options_.open_bracket;
    try {
      run(false);
    } catch (const BadRecord&) {
      gap_ = {};  // the error was already reported for the previous part
    }
    lost_count_of_cells_ = !any_number_;
    any_number_ = any_cell_ = true;
    rest_ = line;
    tokens_.wide.resize(0);
    tokens_.offsets.clear();
    tokens_.unusual.clear();
  }

  void run(bool line_ends) {
    while (!rest_.empty()) {
      const Char next = peek();
      const char ascii_char = ascii_form(next.code);
      if (ascii_char == '#' && options_.comments) break;
      if (is_ascii_space(ascii_char)) {
        ++gap_.spaces;
        gap_.space = next.code;
        rest_.remove_prefix(next.length);
      } else if (is_punctuation(ascii_char)) {
        punctuation(ascii_char);
        rest_.remove_prefix(next.length);
      } else {
        cell();
      }
    }
    if (line_ends && bracket_ != '\0') {
      fail(str::format("the line ends without its '{}'", closer_of(bracket_)));
    }
    if (line_ends && options_.padding && any_number_) {
      add_empty_cells(UnusualNumber::Kind::padding, empty_cells_ + marks_in_gap(), rest_.data());
    }
  }

  [[nodiscard]] const GroupingTracker& grouping() const { return grouping_; }

 private:
  [[nodiscard]] Char peek() const {
    return is_ascii(rest_[0]) ? Char{static_cast<char32_t>(rest_[0]), 1} : first_char(rest_);
  }

  [[noreturn]] void fail(const std::string& cause) const { throw BadRecord(cause, rest_.data()); }

  // Removes the last number. In `1,000` the 1 is not a number by itself, so it must not complete a
  // game before the error is reported.
  void retract() {
    if (!any_number_ || tokens_.wide.empty()) return;
    tokens_.wide.resize(tokens_.wide.size() - 1);
    tokens_.offsets.resize(tokens_.wide.size());
    if (!tokens_.unusual.empty() && tokens_.unusual.back().index == tokens_.wide.size())
      tokens_.unusual.pop_back();
  }

  void punctuation(char c) {
    if (!options_.lists) {
      if (begun_ && gap_.spaces == 0) retract();
      fail(str::format("'{}' among the numbers: thousands separators are not read, and {}", c,
                       hint::kListsNeedLines));
    }
    if (c == ',' || c == ';') {
      ++(c == ',' ? gap_.commas : gap_.semicolons);
    } else if ((c == '[' || c == '(') && !begun_) {
      bracket_ = c;
    } else if (bracket_ != '\0' && c == closer_of(bracket_)) {
      if (!any_number_ && options_.syntax == NumberSyntax::text) {
        fail("the list is empty; only JSON and CSV can hold a game without piles");
      }
      bracket_ = '\0';
      closed_ = true;
      grouping_.see_brackets();
    } else {
      fail(str::format("a stray '{}' among the numbers", c));
    }
    begun_ = true;
  }

  // Consumes a word and returns its original text. Stores its ASCII form in `word_`.
  std::string_view consume_word() {
    const std::string_view from = rest_;
    const std::size_t close =
        options_.words && from[0] == '"' ? from.find('"', 1) : std::string_view::npos;
    word_ = close == std::string_view::npos ? "" : from.substr(0, close + 1);
    rest_.remove_prefix(word_.size());
    while (!rest_.empty()) {
      const Char next = peek();
      const char c = ascii_form(next.code);
      if (!is_digit(c) && (is_ascii_space(c) || is_punctuation(c))) break;
      word_ += c;
      rest_.remove_prefix(next.length);
    }
    return from.substr(0, from.size() - rest_.size());
  }

  void cell() {
    if (closed_) fail("something follows the closing bracket");
    const std::string_view raw = consume_word();
    std::optional<Pile> value = read_digits(word_);
    const bool plain = value.has_value();
    if (!plain) value = read_number(word_, options_.syntax);
    const bool missing = !value && has_cells() && is_missing_value(word_);
    if (!value && !missing && !options_.words) throw BadRecord(why_not_a_number(raw), raw.data());
    const bool after_tabs =
        gap_.spaces > 1 && gap_.space == '\t' && options_.lists && has_only_tabs();
    close_gap(raw.data());
    begun_ = any_cell_ = true;
    if (missing) {
      ++empty_cells_;
      return;
    }
    add_empty_cells(UnusualNumber::Kind::empty, std::exchange(empty_cells_, 0), raw.data());
    if (!value) mark_unusual(UnusualNumber::Kind::word, raw);
    if (value && !plain && is_abbreviated(word_)) {
      mark_unusual(UnusualNumber::Kind::abbreviated, raw);
    } else if (value && after_tabs) {
      mark_unusual(UnusualNumber::Kind::after_tabs, raw);
    }
    add_number(value.value_or(0), raw.data());
    any_number_ = true;
  }

  // Returns whether the line is a table row, which may have empty cells, rather than a list.
  [[nodiscard]] bool has_cells() const {
    return options_.lists && options_.syntax == NumberSyntax::text && bracket_ == '\0';
  }

  // Returns whether the line's numbers are separated by tabs alone.
  bool has_only_tabs() {
    if (!only_tabs_) {
      const std::string_view cells = trimmed(line_.substr(0, line_.find('#')));
      only_tabs_ = cells.find_first_of(options_.words ? ",;" : " ,;") == std::string_view::npos;
    }
    return *only_tabs_;
  }

  [[nodiscard]] std::size_t marks_in_gap() const { return gap_.commas + gap_.semicolons; }

  // Checks the separators before `word_`, and counts the empty cells among them.
  void close_gap(const char* word) {
    const std::size_t marks = marks_in_gap();
    const std::size_t skipped = marks - (any_cell_ && marks > 0 ? 1 : 0);
    if (skipped > 0 && !has_cells()) throw BadRecord("the list has an empty place", word);
    if (std::exchange(lost_count_of_cells_, false) && skipped + empty_cells_ > 0) {
      throw BadRecord("too many empty cells come before this one", word);
    }
    empty_cells_ += skipped;
    Gap gap = std::exchange(gap_, {});
    try {
      if (skipped > 0) {
        gap = {gap.spaces / marks, gap.commas / marks, gap.commas == marks ? 0U : 1U, gap.space};
        grouping_.see(gap, "NA", word);
      }
      grouping_.see(gap, word_, word);
    } catch (const BadRecord&) {
      retract();
      throw;
    }
  }

  void add_number(Pile value, const char* at) {
    tokens_.wide.push_back(value);
    tokens_.offsets.push_back(static_cast<std::uint32_t>(at - block_));
  }

  // Marks the next number to be added as unusual.
  void mark_unusual(UnusualNumber::Kind kind, std::string_view word) {
    tokens_.unusual.push_back({static_cast<std::uint32_t>(tokens_.wide.size()), kind, word});
  }

  void add_empty_cells(UnusualNumber::Kind kind, std::size_t count, const char* at) {
    for (; count > 0; --count) {
      mark_unusual(kind, {});
      add_number(0, at);
    }
  }

  [[nodiscard]] std::string why_not_a_number(std::string_view raw) const {
    return why_no_number(word_.find('\x7f') == std::string::npos ? word_ : raw, options_.syntax);
  }

  const char* block_;
  std::string_view line_;
  std::string_view rest_;
  const LexOptions& options_;
  Tokens& tokens_;
  std::string word_;
  Gap gap_;
  GroupingTracker grouping_;
  std::optional<bool> only_tabs_;
  bool begun_ = false;
  bool any_cell_ = false;
  bool any_number_ = false;
  std::size_t empty_cells_ = 0;  // since the last number
  bool lost_count_of_cells_ = false;
  char bracket_ = '\0';
  bool closed_ = false;
};

// Lexes a line and returns what it shows about its separators, or nullopt if it has an error.
std::optional<GroupingTracker> track_line(std::string_view line, bool ends,
                                          const LexOptions& options, Tokens& scratch) {
  scratch.clear();
  LineLexer lexer(line.data(), line, options, scratch);
  try {
    lexer.run(ends);
  } catch (const BadRecord&) {
    return std::nullopt;
  }
  return lexer.grouping();
}

}  // namespace

bool has_run_of_tabs(std::string_view text) {
  std::uint8_t found = 0;  // the loop has no early exit, so the compiler can vectorize it
  for (std::size_t at = 2; at < text.size(); ++at) {
    found |= static_cast<std::uint8_t>(static_cast<int>(text[at - 2] == '\t') &
                                       static_cast<int>(text[at - 1] == '\t') &
                                       static_cast<int>(text[at] >= '0'));
  }
  return found != 0;
}

void lex(std::string_view text, const LexOptions& options, Tokens& tokens) {
  tokens.clear();
  tokens.is_wide = true;
  GroupingDoubts doubts;
  for (std::string_view rest = text;;) {
    const bool broken = line_length(rest) < rest.size();
    const std::string_view line = take_line(rest);
    LineLexer lexer(text.data(), line, options, tokens);
    if (tokens.line_breaks == 0 && options.lead_in) lexer.continue_line(*options.lead_in);
    try {
      lexer.run(broken || !options.unfinished);
      doubts.add(lexer.grouping(), line);
    } catch (const BadRecord& error) {
      tokens.errors.push_back(
          {tokens.line_breaks, static_cast<std::size_t>(error.at - text.data()), error.what()});
      if (!options.keep_going) break;
    }
    if (!broken) break;
    tokens.line_ends.push_back(static_cast<std::uint32_t>(tokens.wide.size()));
    ++tokens.line_breaks;
  }
  tokens.doubtful = doubts.line();
}

std::string_view find_doubtful_line(std::string_view text, const LexOptions& options,
                                    bool has_errors) {
  constexpr std::size_t kBeginning = 1024;
  GroupingDoubts doubts;
  doubts.rule_out_by_bytes(text);
  Tokens scratch;
  for (std::string_view rest = text; !rest.empty() && !doubts.all_settled();) {
    const bool ends = line_length(rest) < rest.size() || !options.unfinished;
    const std::string_view line = take_line(rest);
    // If the beginning of a line settles a doubt, only a later error in the line could undo that.
    if (line.size() > kBeginning && !has_errors) {
      const std::string_view beginning = line.substr(0, line.find_last_of(" \t,;", kBeginning) + 1);
      if (const auto tracker = track_line(beginning, false, options, scratch))
        doubts.settle(*tracker);
      if (doubts.all_settled()) break;
    }
    const std::optional<GroupingTracker> tracker = track_line(line, ends, options, scratch);
    if (tracker) doubts.add(*tracker, line);
    if (!tracker && !options.keep_going) break;
  }
  return doubts.line();
}

}  // namespace nimsum
