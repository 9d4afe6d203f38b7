// Reads games from text: cuts a block of lines, tokenizes it, and frames the numbers as games.
#include <algorithm>
#include <atomic>
#include <utility>

#include "core/base/serial_time.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/location.h"
#include "io/base/unicode.h"
#include "io/formats/numbers/framer.h"
#include "io/formats/numbers/list_tokenizer.h"
#include "io/formats/text/text_cutter.h"
#include "io/formats/text/text_format.h"

namespace nimsum {
namespace {

constexpr std::size_t kPartsOfVeryLongLine = 8;

// The state that the decoders of one text input share.
struct TextReading {
  const TextDialect& dialect;
  Input& input;
  const ReadOptions& options;
  bool by_lines = dialect.layout == Layout::lines;
  TextCutter cutter{input, options};
  std::unique_ptr<Framer> framer = make_framer({options, dialect.layout, !options.shape.layout});
  Location next_location = dialect.start;
  // The input's first kHeadSize bytes for `review_head`, plus one more if the input is longer.
  std::string head;
  // How many consecutive blocks were parts of one unfinished line, with only digits and spaces.
  std::atomic<std::size_t> plain_parts = 0;

  // Returns whether to assume that the next block continues the current line. That saves searching
  // for a line break, but wastes a block's work when the line ends, so it pays only for a very long
  // line.
  [[nodiscard]] bool inside_very_long_line() const {
    return plain_parts.load(std::memory_order_relaxed) == kPartsOfVeryLongLine;
  }
  [[nodiscard]] bool speculates(bool with_helpers) const {
    return with_helpers || inside_very_long_line();
  }
};

class TextDecoder final : public Decoder {
 public:
  explicit TextDecoder(TextReading& reader) : reader_(reader) {}

  bool speculate(ByteRange range) override {
    presumed_inside_line_ = reader_.inside_very_long_line();
    return reader_.cutter.speculate(block_, range, presumed_inside_line_);
  }

  bool confirm() override {
    return (!presumed_inside_line_ || is_plain_part()) && reader_.cutter.confirm(block_);
  }

  bool cut(std::uint64_t end) override {
    reader_.cutter.cut(block_, end);
    return !block_.last;
  }

  void decode(Batch& /*batch*/) override {
    const auto is_plain = [](char c) { return is_digit(c) || is_ascii_space(c); };
    const std::string_view text = block_.bytes.text();
    if (block_.open_bracket == '\0' && std::ranges::all_of(block_.lead_in.value_or(""), is_plain) &&
        tokenize_text(text)) {
      read_by_ = Path::tokenizer;
      const std::size_t last_line = tokens_.line_breaks == 0 ? 0 : after_last_line(text);
      distance_ = {tokens_.line_breaks, text.size() - last_line};
    } else if (reader_.options.tuning.simd != Simd::scalar) {
      tokenize_lists(text);
    } else {
      lex_block();
    }
    try {
      reader_.input.check(block_.bytes.mapped);
    } catch (const Error& error) {
      block_ = {.error = error.what()};
      lex_block();
    }
    frame_ahead();
  }

  void release() override { block_.bytes.clear(); }

  void frame(Batch& batch) override {
    start_ = reader_.next_location;
    const Location end = reader_.next_location = start_ + distance_;
    locations_.reset(block_.bytes.text(), start_);
    errors_.clear();
    for (LexError& error : tokens_.errors) {
      errors_.push_back({error.line, locations_.at(error.offset), std::move(error.cause)});
    }
    NumberBlock numbers = number_block();
    numbers.errors = errors_;
    numbers.ahead = &ahead_;
    if (block_.last && block_.error.empty()) numbers.end = end;
    reader_.framer->frame(numbers, batch, *this);
    if (!block_.error.empty() && !batch.failed()) batch.add_error({block_.error}, end);
    if (reader_.dialect.needs_review) review_head(batch);
    count_plain_parts();
  }

  // The tokenizers do not record offsets. Most blocks are asked only where their unfinished last
  // game begins, which is either known already or quickly found from the end. Further calls come
  // from errors, and then it pays to find the offsets of all numbers. If a mapped file has changed
  // by then, fewer numbers may be found, hence the bounds check.
  Location locate(Origin number) override {
    if (open_game_distance_ && number == ahead_.end) return start_ + *open_game_distance_;
    const bool from_end = !std::exchange(located_, true) && number > 0;
    if (read_by_ == Path::list_tokenizer) {
      const std::size_t offset = lists_.offset_of(number);
      return from_end ? start_ + distance_from_end(offset) : locations_.at(offset);
    }
    if (read_by_ == Path::tokenizer) {
      if (from_end) return start_ + distance_from_end(offset_from_end(number));
      if (number == 0) return locations_.at(leading_space(block_.bytes.text()));
      if (tokens_.offsets.empty()) find_offsets();
    }
    return locations_.at(number < tokens_.offsets.size() ? tokens_.offsets[number] : 0);
  }

 private:
  enum class Path : std::uint8_t { tokenizer, list_tokenizer, lexer };

  void frame_ahead() {
    ahead_.clear();
    open_game_distance_.reset();
    located_ = false;
    if (!tokens_.errors.empty() || reader_.options.tuning.simd == Simd::scalar) return;
    reader_.framer->frame_ahead(number_block(), block_.bytes.text(), ahead_);
    if (read_by_ == Path::tokenizer && ahead_.games.games() > 0 &&
        ahead_.end < size_of(tokens_.numbers()))
      open_game_distance_ = distance_from_end(offset_from_end(static_cast<Origin>(ahead_.end)));
  }

  [[nodiscard]] NumberBlock number_block() const {
    return {.numbers = tokens_.numbers(),
            .line_ends = tokens_.line_ends.span(),
            .unusual = tokens_.unusual};
  }

  [[nodiscard]] bool is_plain_part() const {
    return block_.unfinished && read_by_ == Path::tokenizer && tokens_.line_breaks == 0;
  }

  // The count is written only if it changes, since all threads read it.
  void count_plain_parts() {
    const std::size_t before = reader_.plain_parts;
    const std::size_t now = is_plain_part() ? std::min(before + 1, kPartsOfVeryLongLine) : 0;
    if (now != before) reader_.plain_parts = now;
  }

  bool tokenize_text(std::string_view text) {
    return tokenize(reader_.options.tuning.simd, text, reader_.by_lines, tokens_) &&
           !(reader_.by_lines && tokens_.may_have_tabs && has_run_of_tabs(text));
  }

  void tokenize_lists(std::string_view text) {
    read_by_ = Path::list_tokenizer;
    lists_.read(reader_.options.tuning.simd, text, lex_options(), tokens_);
    if (tokens_.errors.empty() && tokens_.line_breaks > 0) {
      distance_ = {tokens_.line_breaks, distance_of(text.substr(after_last_line(text))).columns};
    } else {
      distance_ = distance_of(text);  // an error may have stopped the count of lines
    }
  }

  void lex_block() {
    read_by_ = Path::lexer;
    block_.bytes.make_copy();
    lex(block_.bytes.text(), lex_options(), tokens_);
    distance_ = distance_of(block_.bytes.text());
  }

  [[nodiscard]] LexOptions lex_options() const {
    const std::optional<Record>& record = reader_.options.shape.record;
    return {.lists = reader_.by_lines,
            .keep_going = reader_.by_lines && reader_.options.errors.keep_going,
            .words = record && record->has(RecordItem::skip),
            .padding = record && record->items().back() == RecordItem::skip && reader_.by_lines,
            .lead_in = block_.lead_in,
            .open_bracket = block_.open_bracket,
            .unfinished = block_.unfinished};
  }

  // Collects the head, and adds the notes of `review_lines`. The sniffer leaves this to the reader
  // so as not to wait for a pipe. The notes are added at the end of the input, so that their order
  // in the output does not depend on block boundaries.
  void review_head(Batch& batch) {
    const ExcludedFromSerialTime sniffing;
    std::string& head = reader_.head;
    head += block_.bytes.text().substr(0, kHeadSize + 1 - head.size());
    if (!block_.last || batch.failed()) return;
    for (const Note& note :
         review_lines(std::string_view(head).substr(0, kHeadSize), head.size() <= kHeadSize,
                      reader_.dialect.start, reader_.options)) {
      batch.note_input(note, reader_.options.errors.strict);
    }
  }

  [[nodiscard]] std::size_t offset_from_end(Origin number) const {
    const std::string_view text = block_.bytes.text();
    std::size_t at = text.size();
    for (std::size_t left = size_of(tokens_.numbers()) - number; left > 0; --left) {
      while (at > 0 && !is_digit(text[at - 1])) --at;
      while (at > 0 && is_digit(text[at - 1])) --at;
    }
    return at;
  }

  // Returns the distance from the start of the block to `offset`. It scans only that line and the
  // text after it, so it is fast near the end of the block.
  [[nodiscard]] Distance distance_from_end(std::size_t offset) const {
    const std::string_view text = block_.bytes.text();
    const std::uint64_t lines = distance_.lines - distance_of(text.substr(offset)).lines;
    const std::string_view before = text.substr(0, offset);
    const std::string_view in_line = before.substr(lines == 0 ? 0 : after_last_line(before));
    return {lines, distance_of(in_line).columns};
  }

  void find_offsets() {
    const std::string_view text = block_.bytes.text();
    for (std::uint32_t at = 0; at < text.size(); ++at) {
      if (is_digit(text[at]) && (at == 0 || !is_digit(text[at - 1]))) tokens_.offsets.push_back(at);
    }
  }

  TextReading& reader_;
  TextBlock block_;
  bool presumed_inside_line_ = false;
  Tokens tokens_;
  FramedAhead ahead_;
  // From the block's start to the first number after the games in `ahead_`.
  std::optional<Distance> open_game_distance_;
  ListTokenizer lists_;
  Path read_by_ = Path::lexer;
  bool located_ = false;
  Distance distance_;
  Location start_;
  LocationFinder locations_;
  std::vector<LineError> errors_;
};

}  // namespace

std::unique_ptr<Reader> TextDialect::make_reader(Input& input, const ReadOptions& options) const {
  return std::make_unique<SharingReader<TextReading, TextDecoder>>(*this, input, options);
}

}  // namespace nimsum
