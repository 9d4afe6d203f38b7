#include "io/text/auto_layout.h"

#include <algorithm>

#include "core/compose.h"
#include "io/chars.h"
#include "io/csv/csv_header.h"
#include "io/stream/head.h"
#include "io/text/tokens.h"

namespace nimsum {
namespace {

// The numbers of the head, by lines.
class Sample {
 public:
  Sample(const Head& head, const ReadOptions& options) : whole_(head.whole), final_(head.final) {
    std::string_view text = head.text;
    // The last word of a head that was cut is not all there.
    if (!whole_) text = text.substr(0, text.find_last_of(" \t\r\n,;") + 1);
    Bytes padded;
    put(padded, text);
    // Only the plain path sees that the spaces in `7 500<tab>12 250` are doubtful.
    const bool mixed =
        text.find('\t') != std::string_view::npos && text.find(' ') != std::string_view::npos;
    if (text.empty() || mixed || !tokenize(options.simd, view(padded), true, tokens_)) {
      lex(text, {.lists = true, .keep_going = options.keep_going, .unfinished = !whole_}, tokens_);
    }
    if (!tokens_.flaws.empty() && !options.keep_going) {
      whole_ = false;
      final_ = stopped_ = true;
    }
    for (const std::uint32_t end : tokens_.line_ends) add_line(end);
    whole_lines_ = ends_.size();
    add_line(size());
    if (whole_) whole_lines_ = ends_.size();
  }

  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] bool final() const { return final_; }
  [[nodiscard]] bool stopped_by_flaw() const { return stopped_; }
  [[nodiscard]] const std::string& doubtful() const { return tokens_.doubtful; }
  [[nodiscard]] std::size_t size() const { return size_of(tokens_.numbers()); }
  [[nodiscard]] std::size_t lines() const { return ends_.size(); }
  [[nodiscard]] std::size_t whole_lines() const { return whole_lines_; }
  [[nodiscard]] std::size_t first_line_size() const { return ends_.empty() ? 0 : ends_[0]; }

  [[nodiscard]] Pile operator[](std::size_t i) const {
    return tokens_.is_wide ? tokens_.wide[i] : tokens_.narrow[i];
  }

  [[nodiscard]] bool starts_flawed() const {
    if (tokens_.flaws.empty()) return false;
    const std::size_t line = tokens_.flaws[0].line;
    return line == 0 || tokens_.line_ends[line - 1] == 0;
  }

  // Whether nothing contradicts `count` records from `at` on, each beginning a line. With no count,
  // they run to the end.
  [[nodiscard]] bool fits(const Record& record, std::size_t at, std::optional<Pile> count) const {
    auto line_end = ends_.begin();
    for (Pile done = 0; done != count; ++done) {
      if (at == size()) return !count || !whole_;
      while (*line_end < at) ++line_end;
      if (at != 0 && *line_end != at) return false;
      at = end_of(record, at);
      if (at > size()) return !whole_ && at != kImpossible;
    }
    return at == size();
  }

  [[nodiscard]] bool each_line_is_one(const Record& record) const {
    for (std::size_t line = 0; line < whole_lines_; ++line) {
      if (end_of(record, line == 0 ? 0 : ends_[line - 1]) != ends_[line]) return false;
    }
    return true;
  }

 private:
  static constexpr std::size_t kImpossible = SIZE_MAX;

  void add_line(std::size_t end) {
    if (end > (ends_.empty() ? 0 : ends_.back())) ends_.push_back(end);
  }

  // Lies past the sample if the record does.
  [[nodiscard]] std::size_t end_of(const Record& record, std::size_t at) const {
    Pile piles = 0;
    Pile members = 0;
    for (const Slot slot : record.slots()) {
      const bool counts = slot == Slot::n || slot == Slot::set_size;
      if (counts && at < size()) (slot == Slot::n ? piles : members) = (*this)[at];
      if (std::max(piles, members) > kMostPiles) return kImpossible;
      at += slot == Slot::piles ? piles : slot == Slot::set ? members : 1;
    }
    return at;
  }

  Tokens tokens_;
  std::vector<std::size_t> ends_;  // of the lines that hold numbers
  std::size_t whole_lines_ = 0;
  bool whole_;
  bool final_;
  bool stopped_ = false;
};

class Guesser {
 public:
  Guesser(const ReaderSetup& setup, const Head& head)
      : setup_(setup),
        options_(setup.options),
        record_(Record::of(*options_.rules->usual(), Layout::eof, options_.record)),
        sample_(head, options_),
        text_(head.text) {}

  std::optional<Layout> guess() {
    if (sample_.starts_flawed()) return Layout::lines;
    if (sample_.first_line_size() > 1) return after_several_numbers();
    if (trimmed(text_).starts_with('[') || trimmed(text_).starts_with('(')) return Layout::lines;
    if (sample_.size() > 0 && options_.line_buffered) {
      refuse(
          "a lone number on the first line may be a count or a game; with --line-buffered, "
          "give --layout counted, eof, zero or lines");
    }
    if (!sample_.final()) return std::nullopt;
    if (sample_.size() > 0) return after_one_number();
    if (!sample_.whole() && !setup_.input.failure()) {
      refuse("the first MiB holds no number to tell the layout by; give --layout");
    }
    return Layout::lines;
  }

 private:
  std::optional<Layout> after_several_numbers() {
    const bool counts_itself = !options_.record && record_.has(Slot::n);
    if (counts_itself && sample_.whole_lines() > 0 && sample_.each_line_is_one(record_)) {
      if (!options_.line_buffered && !sample_.final()) return std::nullopt;
      if (!options_.line_buffered && sample_.whole_lines() > 1) {
        refuse(
            "each line begins with how many numbers follow; give --layout eof if that is a count, "
            "or --layout lines if it is part of the game");
      }
      note(
          "the first number was read as part of the game, though it counts the rest; "
          "--layout eof reads it as a count, --layout lines as it is");
    } else if (counts_itself && sample_.final() && sample_.lines() > 1 &&
               record_.has(Slot::limit) && sample_.fits(record_, 0, std::nullopt)) {
      note(
          "read as one game a line, though it also fits the record 'n limit piles'; give "
          "--layout lines or --layout eof");
    }
    note_doubtful_spellings();
    return Layout::lines;
  }

  void note_doubtful_spellings() const {
    constexpr std::string_view kConfirm = "--layout lines confirms that";
    if (!sample_.doubtful().empty()) {
      note(compose("the separators in {} were read as parting numbers, not thousands; {}",
                   quote(sample_.doubtful()), kConfirm));
    }
    std::string_view rest = text_;
    if (is_numbering(take_line(rest), false) && sample_.lines() > 1) {
      note(compose("the first line was read as a game, not as column names for --field; {}",
                   kConfirm));
    }
    const std::size_t zeros = text_.find(" 000");
    if (zeros != std::string_view::npos && zeros > 0 && is_digit(text_[zeros - 1]) &&
        (zeros + 4 == text_.size() || is_ascii_space(text_[zeros + 4]))) {
      note(compose("000 was read as a number of its own, not as thousands; {}", kConfirm));
    }
  }

  Layout after_one_number() {
    if (sample_.whole() && sample_.size() == 1 && sample_[0] == 0) {
      note("a lone 0 was read as a count of no games; --layout lines reads it as a game");
      return Layout::counted;
    }
    const bool counted = sample_.fits(record_, 1, sample_[0]);
    const bool one_game = sample_.fits(record_, 0, 1);
    const bool single_numbers = sample_.lines() == sample_.size();
    const bool cut_short = !sample_.whole() && !sample_.stopped_by_flaw();
    if (single_numbers && cut_short && (counted || one_game) && !setup_.input.failure()) {
      refuse(
          "more than a MiB of lines with one number each can be read in several ways; give "
          "--layout counted, eof or lines");
    }
    if (counted && !(cut_short && sample_.whole_lines() == 1 && one_game)) {
      if (single_numbers && sample_.lines() > 1) {
        note(
            "the first line was read as the count of games; give --layout counted, or "
            "--layout lines if it is a game");
      }
      return Layout::counted;
    }
    if (one_game) {
      note("read as one game; give --layout eof, or --layout counted or lines if it is not");
      return Layout::one_game;
    }
    if (!single_numbers) return Layout::counted;
    note(
        "each line was read as a game; give --layout lines, or --layout counted or eof if the "
        "first is a count");
    return Layout::lines;
  }

  void note(std::string text) const { setup_.notes.push_back(std::move(text)); }
  [[noreturn]] void refuse(const std::string& cause) const { throw BadData(cause, setup_.start); }

  const ReaderSetup& setup_;
  const ReadOptions& options_;
  Record record_;
  Sample sample_;
  std::string_view text_;
};

}  // namespace

Layout guess_layout(const ReaderSetup& setup) {
  if (setup.options.record && setup.options.record->open_ended()) return Layout::lines;
  return decide_by_head(setup.input,
                        [&](const Head& head) { return Guesser(setup, head).guess(); });
}

}  // namespace nimsum
