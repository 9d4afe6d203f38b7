// The layouts in which line breaks are just white space.

#include <algorithm>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/numbers/framer.h"
#include "io/formats/numbers/record_filler.h"

namespace nimsum {
namespace {

class StreamFramer final : public Framer {
 public:
  explicit StreamFramer(FrameOptions options)
      : options_(std::move(options)),
        filler_(options_),
        counted_list_(options_.record.slots() == std::vector{Slot::n, Slot::piles}),
        fixed_(options_.record.fixed()) {
    if (options_.layout == Layout::one_game) expected_ = 1;
  }

  void frame(const NumberBlock& block, Batch& batch, Locator& locator) override {
    try {
      std::visit([&](auto numbers) { this->take_numbers(block, numbers, batch, locator); },
                 block.numbers);
    } catch (const BadRecord& error) {
      return batch.add_error({error.what() + hint()}, filler_.place(locator));
    }
    if (batch.failed()) return;
    if (!block.errors.empty())
      return batch.add_error({block.errors[0].cause}, block.errors[0].place);
    filler_.pin_place(locator);
    if (block.end && any_number_) check_end(batch, locator, *block.end);
  }

 private:
  template <class T>
  void take_numbers(const NumberBlock& block, std::span<const T> numbers, Batch& batch,
                    Locator& locator) {
    std::size_t at = 0;
    if (!any_number_ && !numbers.empty() && options_.layout == Layout::counted) {
      if (block.plain_until(0) == 0 && !accepts_odd_count(block.odd[0], batch, locator)) return;
      expected_ = numbers[at++];
    }
    any_number_ = any_number_ || !numbers.empty();
    while (at < numbers.size()) {
      if (games_ == expected_) return batch.add_error({leftover()}, static_cast<Origin>(at));
      const std::size_t before = at;
      const std::span<const T> plain = numbers.first(block.plain_until(at));
      if (!filler_.started() && counted_list_) at = take_counted_lists(plain, at, batch);
      if (!filler_.started() && fixed_) at = take_fixed_records(plain, at, batch);
      if (at == before) at = take_any_record(block, at, batch, locator);
    }
  }

  bool accepts_odd_count(const OddNumber& count, Batch& batch, Locator& locator) const {
    if (count.kind == OddNumber::Kind::abbreviated) {
      batch.note_input({std::string(kAbbreviatedNote), locator.locate(0)}, options_.faults.strict);
    } else {
      batch.add_error({why_no_number(count.word, Spelling::text)}, Origin{0});
    }
    return !batch.failed();
  }

  [[nodiscard]] std::size_t most_games(std::size_t room) const {
    return std::min<std::uint64_t>(room, expected_.value_or(kLargestPile) - games_);
  }

  // Whole `n piles` records. One without piles may be the end mark, and is left to the plain path.
  template <class T>
  std::size_t take_counted_lists(std::span<const T> numbers, std::size_t at, Batch& batch) {
    const std::size_t most = most_games((numbers.size() - at) / 2);
    Extent* extents = batch.extent_room(most);
    std::size_t games = 0;
    for (; games < most && at < numbers.size(); ++games) {
      prefetch_ahead(&numbers[at]);
      const Pile count = numbers[at];
      if (count == 0 || count >= numbers.size() - at) break;
      extents[games] = {static_cast<std::uint32_t>(++at), static_cast<std::uint32_t>(count)};
      at += count;
    }
    batch.borrow(options_.game, {.numbers = numbers, .games = games, .extents = extents}, 1);
    games_ += games;
    return at;
  }

  // Whole fixed records, up to any end mark.
  template <class T>
  std::size_t take_fixed_records(std::span<const T> numbers, std::size_t at, Batch& batch) {
    const std::size_t length = options_.record.slots().size();
    std::size_t games = most_games((numbers.size() - at) / length);
    for (std::size_t game = 0; options_.layout == Layout::zero && game < games; ++game) {
      const std::span<const T> record = numbers.subspan(at + game * length, length);
      if (std::all_of(record.begin(), record.end(), [](T n) { return n == 0; })) games = game;
    }
    add_fixed_records(options_, numbers, at, games, batch);
    games_ += games;
    return at + games * length;
  }

  // One record of any kind, or as much of it as there is.
  std::size_t take_any_record(const NumberBlock& block, std::size_t at, Batch& batch,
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
      return str::format("numbers are left over after the game{}", hint());
    return str::format("numbers are left over after the {} announced{}", counted(games_, "game"),
                       hint());
  }

  void check_end(Batch& batch, Locator& locator, Place end) const {
    const std::string games =
        str::format("{} announced, {} found", counted(expected_.value_or(0), "game"), games_);
    if (filler_.started()) {
      const std::string also = options_.layout == Layout::counted ? " (" + games + ")" : "";
      batch.add_error({filler_.shortfall() + also + hint()}, filler_.place(locator));
    } else if (options_.layout == Layout::zero && !expected_) {
      batch.add_error({"the input ends without its end mark, a record of zeros"}, end);
    } else if (expected_ && games_ != expected_) {
      batch.add_error({games + hint()}, end);
    }
  }

  [[nodiscard]] std::string hint() const {
    if (!options_.guessed) return {};
    if (options_.layout == Layout::one_game) {
      return "; if there are several, try --layout counted, eof, zero or lines";
    }
    return "; if the first number does not count the games, try --layout eof, zero or lines";
  }

  FrameOptions options_;
  RecordFiller filler_;
  bool counted_list_;
  bool fixed_;
  bool any_number_ = false;
  std::uint64_t games_ = 0;
  std::optional<std::uint64_t> expected_;  // from the count, or once the end mark is seen
};

}  // namespace

std::unique_ptr<Framer> make_stream_framer(FrameOptions options) {
  return std::make_unique<StreamFramer>(std::move(options));
}

}  // namespace nimsum
