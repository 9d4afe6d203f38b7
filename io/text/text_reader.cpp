// Judge-style text.
#include "io/chars.h"
#include "io/formats.h"
#include "io/frame/framer.h"
#include "io/text/auto_layout.h"
#include "io/text/text_cutter.h"

namespace nimsum {
namespace {

class TextReader final : public Reader {
 public:
  TextReader(const ReaderSetup& setup, Layout layout)
      : options(setup.options),
        by_lines(layout == Layout::lines),
        cutter(setup.input, options.block_size, options.longest_line),
        framer(make_framer({options.rules->usual(), layout,
                            Record::of(*options.rules->usual(), layout, options.record),
                            options.digest, options.keep_going, !options.layout})),
        next_place(setup.start) {}

  std::unique_ptr<Decoder> make_decoder() override;

  const ReadOptions& options;
  bool by_lines;
  TextCutter cutter;
  std::unique_ptr<Framer> framer;
  Place next_place;
};

class TextDecoder final : public Decoder {
 public:
  explicit TextDecoder(TextReader& reader) : reader_(reader) {}

  bool cut() override {
    reader_.cutter.cut(block_);
    return !block_.last;
  }

  void decode(Batch& /*batch*/) override {
    const std::string_view text = view(block_.bytes);
    tidy_ = block_.open_bracket == '\0' &&
            tokenize(reader_.options.simd, text, reader_.by_lines, tokens_);
    if (tidy_) {
      const std::size_t last_line = tokens_.line_breaks == 0 ? 0 : after_last_line(text, false);
      distance_ = {tokens_.line_breaks, text.size() - last_line};
      return;
    }
    lex(text,
        {.lists = reader_.by_lines,
         .keep_going = reader_.by_lines && reader_.options.keep_going,
         .continues = block_.continues,
         .open_bracket = block_.open_bracket,
         .unfinished = block_.unfinished},
        tokens_);
    distance_ = distance_of(text);
  }

  void frame(Batch& batch) override {
    start_ = reader_.next_place;
    const Place end = reader_.next_place = start_ + distance_;
    places_.reset(view(block_.bytes), start_);
    flaws_.clear();
    for (TextFlaw& flaw : tokens_.flaws) {
      flaws_.push_back({flaw.line, places_.at(flaw.offset), std::move(flaw.cause)});
    }
    NumberBlock numbers{tokens_.numbers(), tokens_.line_ends.span(), 0, flaws_, std::nullopt};
    if (block_.last && block_.failure.empty()) numbers.end = end;
    located_ = false;
    reader_.framer->frame(numbers, batch, *this);
    if (!block_.failure.empty() && !batch.failed()) batch.add_fault({block_.failure}, end);
  }

  // Every block is asked once, for the game that it leaves open. A second question means errors,
  // and then the offsets of all numbers are worth finding.
  Place locate(Origin number) override {
    if (tidy_ && !std::exchange(located_, true)) return locate_from_end(number);
    if (tidy_ && tokens_.offsets.empty()) find_offsets();
    return places_.at(tokens_.offsets[number]);
  }

 private:
  Place locate_from_end(Origin number) {
    const std::string_view text = view(block_.bytes);
    if (number == 0) return places_.at(leading_space(text));
    std::size_t at = text.size();
    for (std::size_t left = size_of(tokens_.numbers()) - number; left > 0; --left) {
      while (!is_digit(text[at - 1])) --at;
      while (at > 0 && is_digit(text[at - 1])) --at;
    }
    const std::uint64_t lines = distance_.lines - distance_of(text.substr(at)).lines;
    const std::size_t line_start = lines == 0 ? 0 : text.find_last_of("\r\n", at) + 1;
    return start_ + Distance{lines, at - line_start};
  }

  void find_offsets() {
    const std::string_view text = view(block_.bytes);
    for (std::uint32_t at = 0; at < text.size(); ++at) {
      if (is_digit(text[at]) && (at == 0 || !is_digit(text[at - 1]))) tokens_.offsets.push_back(at);
    }
  }

  TextReader& reader_;
  TextBlock block_;
  Tokens tokens_;
  bool tidy_ = false;
  bool located_ = false;
  Distance distance_;
  Place start_;
  PlaceFinder places_;
  std::vector<Flaw> flaws_;
};

std::unique_ptr<Decoder> TextReader::make_decoder() { return std::make_unique<TextDecoder>(*this); }

}  // namespace

std::unique_ptr<Reader> make_text_reader(const ReaderSetup& setup) {
  const std::optional<Layout> layout = setup.options.layout;
  return std::make_unique<TextReader>(setup, layout ? *layout : guess_layout(setup));
}

}  // namespace nimsum
