// One game a line.

#include <algorithm>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/formats/numbers/framer.h"
#include "io/formats/numbers/record_filler.h"

namespace nimsum {
namespace {

class LineFramer final : public Framer {
 public:
  explicit LineFramer(FrameOptions options)
      : options_(std::move(options)),
        filler_(options_),
        only_piles_(options_.record.items() == std::vector{RecordItem::piles}),
        fixed_length_(options_.record.fixed() ? options_.record.items().size() : 0) {}

  void frame_ahead(const NumberBlock& block, std::string_view /*text*/,
                   FramedAhead& ahead) const override {
    Walk walk{block, ahead.games};
    take_in_place(walk, block.line_ends.size());
    ahead.end = walk.at;
    ahead.lines = walk.line;
    ahead.games.link_runs();
    fold_ahead(options_, block.numbers, ahead);
  }

  void frame(const NumberBlock& block, Batch& batch, Locator& locator) override {
    Walk walk{block, batch, block.errors};
    const std::size_t lines = block.line_length != 0 ? size_of(block.numbers) / block.line_length
                                                     : block.line_ends.size();
    if (between_lines() && block.games_ahead_at(0) > 0) {
      batch.borrow(block.ahead->games);
      walk.at = block.ahead->end;
      walk.line = block.ahead->lines;
    }
    while (walk.line < lines && !batch.failed()) {
      if (between_lines()) take_in_place(walk, lines);
      if (walk.line < lines) take_line(walk, locator, walk.end_of(walk.line), true);
    }
    if (!batch.failed()) take_line(walk, locator, size_of(block.numbers), block.end.has_value());
    filler_.pin_place(locator);
    if (options_.guessed) watch_for_end_mark(block, batch);
  }

 private:
  // How far one block has been framed.
  struct Walk {
    const NumberBlock& block;
    Batch& batch;
    std::span<const LineError> errors;
    std::size_t line = 0;
    std::size_t at = 0;

    [[nodiscard]] std::size_t end_of(std::size_t index) const {
      return block.line_length != 0 ? (index + 1) * block.line_length : block.line_ends[index];
    }
  };

  [[nodiscard]] bool between_lines() const { return !filler_.started() && !line_rejected_; }

  // Whole lines that need no copying, up to the first that does.
  void take_in_place(Walk& walk, std::size_t lines) const {
    if (!walk.errors.empty()) lines = std::min(lines, walk.errors[0].line);
    if (const OddNumber* odd = walk.block.next_odd(walk.at)) {
      const auto ends = walk.block.line_ends;
      lines =
          std::min<std::size_t>(lines, std::ranges::upper_bound(ends, odd->index) - ends.begin());
    }
    const std::uint32_t length = walk.block.line_length;
    if (length != 0 && (only_piles_ || length == fixed_length_)) {
      const std::size_t games = lines - walk.line;
      if (only_piles_) {
        const Extent first{static_cast<std::uint32_t>(walk.at), length};
        walk.batch.borrow(options_.game, {walk.block.numbers, games, nullptr, first, length}, 0);
      } else {
        add_fixed_records(options_, walk.block.numbers, walk.at, games, walk.batch);
      }
      walk.line = lines;
      walk.at += games * length;
    } else if (length == 0 && only_piles_) {
      take_lists(walk, lines);
    } else if (length == 0 && fixed_length_ != 0) {
      take_fixed(walk, lines);
    }
  }

  void take_lists(Walk& walk, std::size_t lines) const {
    Extent* extents = walk.batch.extent_room(lines - walk.line);
    std::size_t games = 0;
    auto at = static_cast<std::uint32_t>(walk.at);
    for (const std::uint32_t end : walk.block.line_ends.subspan(walk.line, lines - walk.line)) {
      extents[games] = {at, end - at};
      games += end != at ? 1 : 0;
      at = end;
    }
    walk.batch.borrow(options_.game, {walk.block.numbers, games, extents}, 0);
    walk.line = lines;
    walk.at = at;
  }

  void take_fixed(Walk& walk, std::size_t lines) const {
    std::size_t at = walk.at;
    std::size_t line = walk.line;
    for (const std::uint32_t* ends = walk.block.line_ends.data(); line < lines; ++line) {
      if (ends[line] != at + fixed_length_ && ends[line] != at) break;
      at = ends[line];
    }
    add_fixed_records(options_, walk.block.numbers, walk.at, (at - walk.at) / fixed_length_,
                      walk.batch);
    walk.line = line;
    walk.at = at;
  }

  // Any line, or the piece of one that ends the block.
  void take_line(Walk& walk, Locator& locator, std::size_t end, bool ends) {
    if (!walk.errors.empty() && walk.errors[0].line == walk.line) {
      reject_line(walk, walk.errors[0].cause, walk.errors[0].place);
      walk.errors = walk.errors.subspan(1);
    }
    try {
      if (!line_rejected_) fill(walk, locator, end, ends);
    } catch (const BadRecord& error) {
      reject_line(walk, error.what(), filler_.place(locator));
    }
    line_rejected_ = line_rejected_ && !ends;
    walk.at = end;
    ++walk.line;
  }

  void fill(Walk& walk, Locator& locator, std::size_t end, bool ends) {
    if (const std::size_t stop = filler_.feed(walk.block, walk.at, end, walk.batch); stop < end) {
      return reject_line(walk,
                         str::format("too many numbers for the record '{}'{}",
                                     options_.record.to_string(), layout_hint()),
                         locator.locate(static_cast<Origin>(stop)));
    }
    if (!ends || !filler_.started()) return;
    if (!filler_.may_end()) throw BadRecord(filler_.shortfall() + layout_hint());
    filler_.close(walk.batch, locator);
  }

  void reject_line(Walk& walk, const std::string& cause, Location place) {
    if (!line_rejected_) walk.batch.add_error({cause, !options_.errors.keep_going}, place);
    line_rejected_ = true;
    filler_.discard();
  }

  [[nodiscard]] std::string layout_hint() const {
    return std::string(options_.guessed ? hint::kTryOtherReadings : "");
  }

  // A last line of zeros may have been meant as an end mark.
  void watch_for_end_mark(const NumberBlock& block, Batch& batch) {
    const auto size = static_cast<std::uint32_t>(size_of(block.numbers));
    const auto next = std::lower_bound(block.line_ends.begin(), block.line_ends.end(), size);
    const bool follows_break = next != block.line_ends.begin();
    if (size > 0) {
      const std::size_t begin = follows_break ? *(next - 1) : 0;
      const auto is_zero = [](Pile number) { return number == 0; };
      last_line_zeros_ =
          (follows_break || !inside_line_ || last_line_zeros_) &&
          std::visit([&](auto all) { return std::all_of(all.begin() + begin, all.end(), is_zero); },
                     block.numbers);
    }
    inside_line_ = filler_.started();
    if (block.end && last_line_zeros_ && !batch.failed()) {
      batch.note_input({str::format("the last line is all zeros and was read as a game; {}",
                                    hint::kZerosMayEndInput),
                        *block.end},
                       options_.errors.strict);
    }
  }

  FrameOptions options_;
  RecordFiller filler_;
  bool only_piles_;
  std::size_t fixed_length_;    // 0 unless the record is fixed
  bool line_rejected_ = false;  // the rest of this line is skipped
  bool inside_line_ = false;
  bool last_line_zeros_ = false;
};

}  // namespace

std::unique_ptr<Framer> make_line_framer(FrameOptions options) {
  return std::make_unique<LineFramer>(std::move(options));
}

}  // namespace nimsum
