#include "io/formats/text/auto_layout.h"

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/place.h"
#include "io/base/unicode.h"
#include "io/formats/numbers/grouping.h"
#include "io/formats/text/sample.h"

namespace nimsum {
namespace {

// The record as the layouts without lines read it.
Record stream_record(const ReadOptions& options) {
  return Record::of(*options.rules->default_game(), Layout::eof, options.shape.record);
}

// Whether that begins with a count, which the layout `lines` would take for a part of the game.
bool counts_itself(const ReadOptions& options) {
  return !options.shape.record && stream_record(options).has(Slot::n);
}

// Reads no more of the head than it must, so that a pipe that stays open is not kept waiting.
class Guesser {
 public:
  Guesser(const Probe& probe, TextDialect& dialect)
      : head_(probe.head),
        options_(probe.options),
        dialect_(dialect),
        first_line_(probe.line),
        record_(stream_record(options_)) {}

  Layout guess() {
    const Sample first = sample_of(first_line_);
    if (first.has_error()) return Layout::lines;
    if (first.size() > 1) return after_several_numbers();
    if (trimmed(first_line_).starts_with('[') || trimmed(first_line_).starts_with('('))
      return Layout::lines;
    if (first.size() == 1) return after_one_number();
    if (head_.cuts_off(first_line_) && !head_.read_failed()) {
      refuse("the first MiB holds no number to tell the layout by; give --layout");
    }
    return Layout::lines;
  }

 private:
  [[nodiscard]] Sample sample_of(std::string_view text) const {
    return {text, !head_.cuts_off(text), options_};
  }

  Layout after_several_numbers() {
    const std::size_t counting = counts_itself(options_) ? lines_that_count_themselves() : 0;
    if (counting > 1) {
      refuse(
          "each line begins with how many numbers follow; give --layout eof if that is a count, "
          "or --layout lines if it is part of the game");
    }
    if (counting == 1) {
      note(
          "the first number was read as part of the game, though it counts the rest; "
          "--layout eof reads it as a count, --layout lines as it is");
    }
    review();
    return Layout::lines;
  }

  // How many lines there are if each is one counted record, and otherwise 0.
  std::size_t lines_that_count_themselves() {
    std::size_t lines = 0;
    for (auto line = first_line_; !line.empty() && !head_.cuts_off(line);
         line = head_.line_after(line)) {
      const Sample sample = sample_of(line);
      if (sample.has_error() && !options_.faults.keep_going) break;
      if (sample.has_error() || sample.size() == 0) continue;
      if (!sample.fits(record_, 0, 1)) return 0;
      ++lines;
      if (options_.pace.line_buffered) break;
    }
    return lines;
  }

  // The whole head is worth waiting for only under --strict, or if the first line is in doubt.
  // Otherwise the reader reviews the head once it has passed.
  void review() {
    const Place start = head_.place_of(first_line_);
    std::vector<Note> notes =
        review_lines(first_line_, !head_.cuts_off(first_line_), start, options_);
    const bool in_doubt =
        options_.faults.strict || !notes.empty() || is_column_numbering(first_line_, false);
    dialect_.needs_review = options_.pace.line_buffered || !in_doubt;
    if (!dialect_.needs_review) {
      const std::string_view text = head_.rest_from(first_line_);
      notes = review_lines(text, !head_.cuts_off(text), start, options_);
    }
    dialect_.notes.insert(dialect_.notes.end(), notes.begin(), notes.end());
  }

  // A bad line ends the run, so nothing behind it matters.
  std::string_view text_up_to_bad_line() {
    for (auto line = first_line_;
         !options_.faults.keep_going && !(line = head_.wordy_line_after(line)).empty();) {
      if (sample_of(line).has_error()) return through(first_line_, line);
    }
    return head_.rest_from(first_line_);
  }

  Layout after_one_number() {
    if (options_.pace.line_buffered) {
      refuse(
          "a lone number on the first line may be a count or a game; with --line-buffered, "
          "give --layout counted, eof, zero or lines");
    }
    const std::string_view text = text_up_to_bad_line();
    const Sample sample = sample_of(text);
    if (sample.whole() && sample.size() == 1 && sample[0] == 0) {
      note("a lone 0 was read as a count of no games; --layout lines reads it as a game");
      return Layout::counted;
    }
    const bool counted = sample.fits(record_, 1, sample[0]);
    const bool one_game = sample.fits(record_, 0, 1);
    const bool single_numbers = sample.lines() == sample.size();
    const bool cut_short =
        head_.cuts_off(text) && (options_.faults.keep_going || !sample.has_error());
    if (single_numbers && cut_short && (counted || one_game) && !head_.read_failed()) {
      refuse(
          "more than a MiB of lines with one number each can be read in several ways; give "
          "--layout counted, eof or lines");
    }
    const bool one_giant_line = cut_short && sample.whole_lines() == 1 && one_game;
    if (counted && !one_giant_line) {
      if (single_numbers && sample.lines() > 1) {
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

  void note(std::string text) const {
    dialect_.notes.push_back({std::move(text), head_.place_of(first_line_)});
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw BadData(cause, head_.place_of(first_line_));
  }

  Head& head_;
  const ReadOptions& options_;
  TextDialect& dialect_;
  std::string_view first_line_;
  Record record_;
};

}  // namespace

void guess_layout(const Probe& probe, TextDialect& dialect) {
  if (probe.options.shape.record && probe.options.shape.record->open_ended()) return;
  dialect.layout = Guesser(probe, dialect).guess();
}

std::vector<Note> review_lines(std::string_view text, bool whole, Place start,
                               const ReadOptions& options) {
  constexpr std::string_view kConfirm = "--layout lines confirms that";
  const Sample sample(text, whole, options);
  std::vector<Note> notes;
  const auto note = [&](std::string remark, std::size_t offset) {
    notes.push_back({std::move(remark), start + distance_of(text.substr(0, offset))});
  };
  const Record record = stream_record(options);
  if (counts_itself(options) && record.has(Slot::limit) && sample.lines() > 1 &&
      sample.fits(record, 0, std::nullopt)) {
    note(
        "read as one game a line, though it also fits the record 'n limit piles'; give "
        "--layout lines or --layout eof",
        0);
  }
  if (!sample.doubtful().empty()) {
    note(str::format("the separators in {} were read as parting numbers, not thousands; {}",
                     quote(sample.doubtful()), kConfirm),
         text.find(sample.doubtful()));
  }
  if (is_column_numbering(text.substr(0, line_length(text)), false) && sample.lines() > 1) {
    note(str::format("the first line was read as a game, not as column names for --field; {}",
                     kConfirm),
         0);
  }
  if (const std::size_t zeros = find_zero_group(text); zeros != std::string_view::npos)
    note(str::format("000 was read as a number of its own, not as thousands; {}", kConfirm), zeros);
  return notes;
}

}  // namespace nimsum
