// Recognizes text input, and detects its layout.
#include <algorithm>
#include <vector>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/location.h"
#include "io/base/unicode.h"
#include "io/formats/common/reader.h"
#include "io/formats/numbers/grouping.h"
#include "io/formats/numbers/list_tokenizer.h"
#include "io/formats/numbers/tokens.h"
#include "io/formats/text/text_format.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// The numbers at the start of a text, grouped by line, against which layouts are tested.
class Sample {
 public:
  // `whole` says whether the input ends with `text`. Samples share `lists` to save allocations.
  Sample(std::string_view text, bool whole, const ReadOptions& options, ListTokenizer& lists)
      : options_{.lists = true,
                 .keep_going = options.errors.keep_going,
                 .words = options.shape.record && options.shape.record->has(RecordItem::skip),
                 .unfinished = !whole},
        whole_(whole) {
    // If the text was cut off, drop its last word, which may be incomplete.
    if (!whole) text = text.substr(0, text.find_last_of(" \t\r\n,;") + 1);
    tokens_.narrow.resize(text.size() / 4);  // usually enough to avoid reallocation
    text_ = text;
    const Simd simd = options.tuning.simd;
    if (text.empty() || simd == Simd::scalar) {
      lex(text, options_, tokens_);
    } else if (!tokenize(simd, text, true, tokens_)) {
      lists.read(simd, text, options_, tokens_);
    }
    if (has_error() && !options.errors.keep_going) whole_ = false;
    ends_.reserve(tokens_.line_ends.size() + 1);
    for (const std::uint32_t end : tokens_.line_ends) add_line(end);
    whole_lines_ = ends_.size();
    add_line(size());
    if (whole_) whole_lines_ = ends_.size();
  }

  // Returns whether the sample holds all of the input's numbers.
  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] bool has_error() const { return !tokens_.errors.empty(); }

  // Returns a line whose separators may be thousands separators, or an empty view.
  [[nodiscard]] std::string_view doubtful() const {
    return find_doubtful_line(text_, options_, has_error());
  }

  [[nodiscard]] std::size_t size() const { return size_of(tokens_.numbers()); }
  [[nodiscard]] Pile operator[](std::size_t i) const {
    return tokens_.is_wide ? tokens_.wide[i] : tokens_.narrow[i];
  }

  // Both count the lines that hold numbers. `whole_lines` excludes a last line that is cut off.
  [[nodiscard]] std::size_t lines() const { return ends_.size(); }
  [[nodiscard]] std::size_t whole_lines() const { return whole_lines_; }

  // Returns whether the sample is consistent with `count` records that start at index `at`, each at
  // the start of a line. Without a count, the records continue to the end of the input.
  [[nodiscard]] bool fits(const Record& record, std::size_t at, std::optional<Pile> count) const {
    auto line_end = ends_.begin();
    for (Pile done = 0; done != count; ++done) {
      if (at == size()) return !count || !whole_;
      while (*line_end < at) ++line_end;
      if (at != 0 && *line_end != at) return false;
      const std::optional<std::size_t> end = end_of(record, at);
      if (!end) return false;
      at = *end;
      if (at > size()) return !whole_;
    }
    return at == size();
  }

 private:
  void add_line(std::size_t end) {
    if (end > (ends_.empty() ? 0 : ends_.back())) ends_.push_back(static_cast<std::uint32_t>(end));
  }

  // Returns the index after the record that starts at `at`, which may lie past the sample. Returns
  // nullopt if the record announces more piles or set members than a game may have.
  [[nodiscard]] std::optional<std::size_t> end_of(const Record& record, std::size_t at) const {
    Pile piles = 0;
    Pile members = 0;
    for (const RecordItem item : record.items()) {
      const bool counts = item == RecordItem::n || item == RecordItem::set_size;
      if (counts && at < size()) (item == RecordItem::n ? piles : members) = (*this)[at];
      if (std::max(piles, members) > kMostPiles) return std::nullopt;
      at += item == RecordItem::piles ? piles : item == RecordItem::set ? members : 1;
    }
    return at;
  }

  std::string_view text_;
  LexOptions options_;
  Tokens tokens_;
  std::vector<std::uint32_t> ends_;
  std::size_t whole_lines_ = 0;
  bool whole_;
};

// Returns the record that the layouts other than Layout::lines would use.
Record stream_record(const ReadOptions& options) {
  return Record::of(*options.rules->default_game(), Layout::eof, options.shape.record);
}

// Returns whether the default record begins with a pile count, which Layout::lines would misread as
// part of the game.
bool counts_itself(const ReadOptions& options) {
  return !options.shape.record && stream_record(options).has(RecordItem::n);
}

// Detects the layout by the rule in docs/input.md. Adds a note if the choice is doubtful, and
// throws BadData if the input is ambiguous. Reads no more of the head than necessary, so that it
// does not block on a pipe that stays open.
class LayoutGuesser {
 public:
  LayoutGuesser(const Probe& probe, TextDialect& dialect)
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
    if (head_.is_truncated_after(first_line_) && !head_.read_failed()) {
      refuse("the first MiB holds no number to tell the layout by", hint::kGiveLayout);
    }
    return Layout::lines;
  }

 private:
  Sample sample_of(std::string_view text) {
    return {text, !head_.is_truncated_after(text), options_, lists_};
  }

  Layout after_several_numbers() {
    const std::size_t counting = counts_itself(options_) ? lines_that_count_themselves() : 0;
    if (counting > 1) {
      refuse("each line begins with how many numbers follow", hint::kLinesMayBeginWithCounts);
    }
    if (counting == 1) {
      note("the first number was read as part of the game, though it counts the rest",
           hint::kFirstNumberMayBeCount);
    }
    review();
    return Layout::lines;
  }

  // Returns the number of lines if each is exactly one record that begins with its count, and
  // otherwise 0.
  std::size_t lines_that_count_themselves() {
    std::size_t lines = 0;
    for (auto line = first_line_; !line.empty() && !head_.is_truncated_after(line);
         line = head_.line_after(line)) {
      const Sample sample = sample_of(line);
      if (sample.has_error() && !options_.errors.keep_going) break;
      if (sample.has_error() || sample.size() == 0) continue;
      if (!sample.fits(record_, 0, 1)) return 0;
      ++lines;
      if (options_.tuning.line_buffered) break;
    }
    return lines;
  }

  // Runs `review_lines`. Waits for the whole head only in strict mode, or if the first line is
  // doubtful. Otherwise the reader reviews the head later.
  void review() {
    const Location start = head_.location_of(first_line_);
    std::vector<Note> notes =
        review_lines(first_line_, !head_.is_truncated_after(first_line_), start, options_);
    const bool in_doubt =
        options_.errors.strict || !notes.empty() || is_column_numbering(first_line_, false);
    dialect_.needs_review = options_.tuning.line_buffered || !in_doubt;
    if (!dialect_.needs_review) {
      const std::string_view text = head_.rest_from(first_line_);
      notes = review_lines(text, !head_.is_truncated_after(text), start, options_);
    }
    dialect_.notes.insert(dialect_.notes.end(), notes.begin(), notes.end());
  }

  // Returns the head up to and including its first bad line, and whether there is such a line. A
  // bad line stops the reading, so the text after it does not matter.
  std::pair<std::string_view, bool> text_up_to_bad_line() {
    for (auto line = first_line_;
         !options_.errors.keep_going && !(line = head_.non_numeric_line_after(line)).empty();) {
      if (sample_of(line).has_error()) return {through(first_line_, line), true};
    }
    return {head_.rest_from(first_line_), false};
  }

  // Returns whether the text clearly begins as Layout::counted. If the end of the input is out of
  // sight anyway, a few hundred records that each begin a line are as convincing as a whole head.
  // This shortcut matters because no other thread can start until the layout is known.
  bool begins_as_counted(std::string_view text) {
    constexpr std::size_t kEnoughLines = 500;
    const Sample sample(text.substr(0, kEnoughBytes), false, options_, lists_);
    return !sample.has_error() && sample.lines() >= kEnoughLines &&
           sample.lines() < sample.size() && sample.fits(record_, 1, sample[0]);
  }

  Layout after_one_number() {
    if (options_.tuning.line_buffered) {
      refuse("a lone number on the first line may be a count or a game",
             hint::kGiveLayoutWhenStreaming);
    }
    if (head_.file_exceeds_head() && begins_as_counted(head_.some_from(first_line_, kEnoughBytes)))
      return Layout::counted;
    const auto [text, has_bad_line] = text_up_to_bad_line();
    if ((has_bad_line || head_.is_truncated_after(text)) && begins_as_counted(text))
      return Layout::counted;
    const Sample sample = sample_of(text);
    if (sample.whole() && sample.size() == 1 && sample[0] == 0) {
      note("a lone 0 was read as a count of no games", hint::kZeroMayBeGame);
      return Layout::counted;
    }
    const bool counted = sample.fits(record_, 1, sample[0]);
    const bool one_game = sample.fits(record_, 0, 1);
    const bool single_numbers = sample.lines() == sample.size();
    const bool cut_short =
        head_.is_truncated_after(text) && (options_.errors.keep_going || !sample.has_error());
    if (single_numbers && cut_short && (counted || one_game) && !head_.read_failed()) {
      refuse("more than a MiB of lines with one number each can be read in several ways",
             hint::kCountedEofOrLines);
    }
    const bool one_giant_line = cut_short && sample.whole_lines() == 1 && one_game;
    if (counted && !one_giant_line) {
      if (single_numbers && sample.lines() > 1) {
        note("the first line was read as the count of games", hint::kFirstLineMayBeGame);
      }
      return Layout::counted;
    }
    if (one_game) {
      note("read as one game", hint::kMayBeSeveralGames);
      return Layout::one_game;
    }
    if (!single_numbers) return Layout::counted;
    note("each line was read as a game", hint::kFirstLineMayBeCount);
    return Layout::lines;
  }

  void note(std::string_view text, std::string_view remedy) const {
    dialect_.notes.push_back({str::format("{}; {}", text, remedy), head_.location_of(first_line_)});
  }

  [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const {
    throw BadData(str::format("{}; {}", cause, remedy), head_.location_of(first_line_));
  }

  static constexpr std::size_t kEnoughBytes = std::size_t{64} << 10;

  Head& head_;
  const ReadOptions& options_;
  TextDialect& dialect_;
  std::string_view first_line_;
  Record record_;
  ListTokenizer lists_;
};

// Returns whether the line is a record with words in its `skip` items. For the record
// `skip skip pile`, the line `alice easy 3` is a game and not a title.
bool begins_with_skipped_words(const Probe& probe) {
  const std::optional<Record>& record = probe.options.shape.record;
  if (!record || !record->has(RecordItem::skip) ||
      probe.options.shape.layout.value_or(Layout::lines) != Layout::lines)
    return false;
  Tokens tokens;
  lex(probe.line, {.lists = true, .words = true}, tokens);
  const std::vector<RecordItem>& items = record->items();
  const bool fits =
      record->fixed() ? tokens.wide.size() == items.size() : tokens.wide.size() >= items.size();
  return fits && tokens.errors.empty() && !tokens.unusual.empty() &&
         std::ranges::all_of(tokens.unusual, [&items](const UnusualNumber& unusual) {
           return unusual.kind != UnusualNumber::Kind::word ||
                  (unusual.index < items.size() && items[unusual.index] == RecordItem::skip);
         });
}

}  // namespace

// Text is the fallback for any input that no other format recognizes.
std::unique_ptr<Dialect> sniff_text(const Probe& probe) {
  if (probe.wanted == Evidence::magic) return nullptr;
  auto dialect = probe.make<TextDialect>();
  if (probe.wanted == Evidence::proof && !begins_with_skipped_words(probe)) return nullptr;
  if (probe.line.empty()) {
    if (!probe.titles.empty()) {
      throw BadData(quote(trimmed(probe.titles[0])) + " is not a number, and no game follows it",
                    probe.head.location_of(probe.titles[0]));
    }
    // The head may end inside a comment.
    if (probe.head.is_truncated_after(probe.line)) dialect->top = dialect->data = 0;
  }
  const InputShape& shape = probe.options.shape;
  const bool settled = shape.layout || (shape.record && shape.record->open_ended());
  dialect->layout =
      settled ? shape.layout.value_or(Layout::lines) : LayoutGuesser(probe, *dialect).guess();
  return dialect;
}

std::vector<Note> review_lines(std::string_view text, bool whole, Location start,
                               const ReadOptions& options) {
  ListTokenizer lists;
  const Sample sample(text, whole, options, lists);
  std::vector<Note> notes;
  const auto note = [&](std::string remark, std::size_t offset) {
    notes.push_back({std::move(remark), start + distance_of(text.substr(0, offset))});
  };
  const Record record = stream_record(options);
  if (counts_itself(options) && record.has(RecordItem::limit) && sample.lines() > 1 &&
      sample.fits(record, 0, std::nullopt)) {
    note(str::format("read as one game a line, though it also fits the record 'n limit piles'; {}",
                     hint::kLinesOrEof),
         0);
  }
  if (const std::string_view doubtful = sample.doubtful(); !doubtful.empty()) {
    note(str::format("the separators in {} were read as parting numbers, not thousands; {}",
                     quote(doubtful), hint::kConfirmLines),
         text.find(doubtful));
  }
  if (is_column_numbering(text.substr(0, line_length(text)), false) && sample.lines() > 1) {
    note(str::format("the first line was read as a game, {}; {}", hint::kNotColumnNames,
                     hint::kConfirmLines),
         0);
  }
  // The vector search is much faster than `find_zero_group`, and usually finds nothing.
  if (find_word(options.tuning.simd, text, " 000") == std::string_view::npos) return notes;
  if (const std::size_t zeros = find_zero_group(text); zeros != std::string_view::npos)
    note(str::format("000 was read as a number of its own, not as thousands; {}",
                     hint::kConfirmLines),
         zeros);
  return notes;
}

}  // namespace nimsum
