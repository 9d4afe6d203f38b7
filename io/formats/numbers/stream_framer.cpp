// The Framer for every layout but Layout::lines. In these layouts, line breaks are just white
// space.

#include <algorithm>
#include <bit>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/formats/numbers/framer.h"
#include "io/formats/numbers/record_filler.h"

namespace nimsum {
namespace {

std::size_t numbers_in_line(std::string_view line) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < line.size(); ++i)
    count += is_digit(line[i]) && (i == 0 || !is_digit(line[i - 1])) ? 1 : 0;
  return count;
}

class StreamFramer final : public Framer {
 public:
  explicit StreamFramer(FrameOptions options)
      : options_(std::move(options)),
        filler_(options_),
        counted_list_(options_.record.items() == std::vector{RecordItem::n, RecordItem::piles}),
        fixed_(options_.record.fixed()) {
    if (options_.layout == Layout::one_game) expected_ = 1;
  }

  void frame_ahead(const NumberBlock& block, std::string_view text,
                   FramedAhead& ahead) const override {
    std::visit(
        [&](auto numbers) {
          const auto plain = numbers.first(block.ordinary_until(0));
          ahead.begin = this->likely_start(plain, text);
          ahead.end = this->frame_in_place(plain, ahead.begin, plain.size(), ahead.games);
        },
        block.numbers);
    ahead.games.link_runs();
    fold_piles_ahead(options_, block.numbers, ahead);
  }

  void frame(const NumberBlock& block, Batch& batch, Locator& locator) override {
    try {
      std::visit([&](auto numbers) { this->frame_numbers(block, numbers, batch, locator); },
                 block.numbers);
    } catch (const BadRecord& error) {
      return batch.add_error({error.what() + layout_hint()}, filler_.location(locator));
    }
    if (batch.failed()) return;
    if (!block.errors.empty())
      return batch.add_error({block.errors[0].cause}, block.errors[0].location);
    filler_.pin_location(locator);
    if (block.end && any_number_) check_end(batch, locator, *block.end);
  }

 private:
  template <class T>
  void frame_numbers(const NumberBlock& block, std::span<const T> numbers, Batch& batch,
                     Locator& locator) {
    std::size_t at = 0;
    if (!any_number_ && !numbers.empty() && options_.layout == Layout::counted) {
      if (block.ordinary_until(0) == 0 && !accepts_unusual_count(block.unusual[0], batch, locator))
        return;
      expected_ = numbers[at++];
    }
    any_number_ = any_number_ || !numbers.empty();
    while (at < numbers.size()) {
      if (games_ == expected_) return batch.add_error({leftover()}, static_cast<Origin>(at));
      const std::size_t before = at;
      if (!filler_.started()) at = frame_whole_records(block, numbers, at, batch);
      if (at == before) at = frame_any_record(block, at, batch, locator);
    }
  }

  bool accepts_unusual_count(const UnusualNumber& count, Batch& batch, Locator& locator) const {
    if (count.kind == UnusualNumber::Kind::abbreviated) {
      batch.note_input({std::string(kAbbreviatedNote), locator.locate(0)}, options_.errors.strict);
    } else {
      batch.add_error({why_no_number(count.word, NumberSyntax::text)}, Origin{0});
    }
    return !batch.failed();
  }

  // Predicts the index at which the block's first whole record starts. The block's first line
  // usually either starts a record or ends one, so the answer is 0 or the start of the second line.
  // Gives up on a long first line, since such a block has few records and is quick to frame in
  // order.
  template <class T>
  [[nodiscard]] std::size_t likely_start(std::span<const T> numbers, std::string_view text) const {
    constexpr std::size_t kLongestLine = 1024;
    text = text.substr(0, 2 * kLongestLine);
    const std::string_view line = take_line(text);
    if (line.size() > kLongestLine || numbers.empty()) return numbers.size();
    const std::size_t first = numbers_in_line(line);
    const bool starts =
        fixed_ ? first % options_.record.items().size() == 0
               : numbers[0] == (first == 1 ? numbers_in_line(take_line(text)) : first - 1);
    return starts ? 0 : std::min(first, numbers.size());
  }

  template <class T>
  std::size_t frame_whole_records(const NumberBlock& block, std::span<const T> numbers,
                                  std::size_t at, Batch& batch) {
    const std::uint64_t most = expected_.value_or(kLargestPile) - games_;
    const std::size_t before = batch.games();
    if (const std::size_t ahead = block.games_ahead_at(at); ahead > 0 && ahead <= most) {
      batch.borrow(block.ahead->games);
      at = block.ahead->end;
    } else {
      at = frame_in_place(numbers.first(block.ordinary_until(at)), at, most, batch);
    }
    games_ += batch.games() - before;
    return at;
  }

  // Frames up to `most` records without copying, if they are `n piles` or of a fixed length.
  // Returns the index after the last one.
  template <class T>
  std::size_t frame_in_place(std::span<const T> numbers, std::size_t at, std::uint64_t most,
                             Batch& batch) const {
    if (counted_list_) return frame_counted_lists(numbers, at, most, batch);
    return fixed_ ? frame_fixed_records(numbers, at, most, batch) : at;
  }

  // Frames whole `n piles` records. Stops at a count of 0, which may be the end mark and is left to
  // RecordFiller.
  template <class T>
  std::size_t frame_counted_lists(std::span<const T> numbers, std::size_t at, std::uint64_t most,
                                  Batch& batch) const {
    most = std::min(most, (numbers.size() - at) / 2);
    // Rounding up avoids reallocating the buffer for each slightly larger block.
    Extent* extents = batch.extent_room(std::bit_ceil(most));
    std::size_t games = 0;
    for (; games < most && at < numbers.size(); ++games) {
      prefetch_ahead(&numbers[at]);
      const Pile count = numbers[at];
      if (count == 0 || count >= numbers.size() - at) break;
      extents[games] = {static_cast<std::uint32_t>(++at), static_cast<std::uint32_t>(count)};
      at += count;
    }
    batch.borrow(options_.game, {.numbers = numbers, .games = games, .extents = extents}, 1);
    return at;
  }

  // Frames whole fixed-length records. Stops at the end mark of Layout::zero.
  template <class T>
  std::size_t frame_fixed_records(std::span<const T> numbers, std::size_t at, std::uint64_t most,
                                  Batch& batch) const {
    const std::size_t length = options_.record.items().size();
    std::size_t games = std::min(most, (numbers.size() - at) / length);
    for (std::size_t game = 0; options_.layout == Layout::zero && game < games; ++game) {
      const std::span<const T> record = numbers.subspan(at + game * length, length);
      if (std::all_of(record.begin(), record.end(), [](T n) { return n == 0; })) games = game;
    }
    add_fixed_records(options_, numbers, at, games, batch);
    return at + games * length;
  }

  // Frames one record of any shape, or as much of it as the block holds.
  std::size_t frame_any_record(const NumberBlock& block, std::size_t at, Batch& batch,
                               Locator& locator) {
    at = filler_.feed(block, at, size_of(block.numbers), batch);
    if (!filler_.complete()) return at;
    if (options_.layout == Layout::zero && filler_.all_zeros()) {
      expected_ = games_;
      filler_.discard();
    } else {
      filler_.close(batch, locator);
      ++games_;
    }
    return at;
  }

  [[nodiscard]] std::string leftover() const {
    if (options_.layout == Layout::zero) return "numbers are left over after the end mark";
    if (options_.layout == Layout::one_game)
      return str::format("numbers are left over after the game{}", layout_hint());
    return str::format("numbers are left over after the {} announced{}", counted(games_, "game"),
                       layout_hint());
  }

  void check_end(Batch& batch, Locator& locator, Location end) const {
    const std::string games =
        str::format("{} announced, {} found", counted(expected_.value_or(0), "game"), games_);
    if (filler_.started()) {
      const std::string also = options_.layout == Layout::counted ? " (" + games + ")" : "";
      batch.add_error({filler_.shortfall() + also + layout_hint()}, filler_.location(locator));
    } else if (options_.layout == Layout::zero && !expected_) {
      batch.add_error({"the input ends without its end mark, a record of zeros"}, end);
    } else if (expected_ && games_ != expected_) {
      batch.add_error({games + layout_hint()}, end);
    }
  }

  [[nodiscard]] std::string layout_hint() const {
    if (!options_.layout_detected) return {};
    return std::string(options_.layout == Layout::one_game ? hint::kTryLayoutOfSeveralGames
                                                           : hint::kTryLayoutWithoutCount);
  }

  FrameOptions options_;
  RecordFiller filler_;
  bool counted_list_;
  bool fixed_;
  bool any_number_ = false;
  std::uint64_t games_ = 0;
  // The total number of games, known from the input's count or once the end mark is seen.
  std::optional<std::uint64_t> expected_;
};

}  // namespace

std::unique_ptr<Framer> make_stream_framer(FrameOptions options) {
  return std::make_unique<StreamFramer>(std::move(options));
}

}  // namespace nimsum
