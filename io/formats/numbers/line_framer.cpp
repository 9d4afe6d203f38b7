// The Framer for Layout::lines, in which each line holds one game.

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
    Cursor cursor{block, ahead.games};
    frame_in_place(cursor, block.line_ends.size());
    ahead.end = cursor.at;
    ahead.lines = cursor.line;
    ahead.games.link_runs();
    fold_piles_ahead(options_, block.numbers, ahead);
  }

  void frame(const NumberBlock& block, Batch& batch, Locator& locator) override {
    Cursor cursor{block, batch, block.errors};
    const std::size_t lines = block.line_length != 0 ? size_of(block.numbers) / block.line_length
                                                     : block.line_ends.size();
    if (between_lines() && block.games_ahead_at(0) > 0) {
      batch.borrow(block.ahead->games);
      cursor.at = block.ahead->end;
      cursor.line = block.ahead->lines;
    }
    while (cursor.line < lines && !batch.failed()) {
      if (between_lines()) frame_in_place(cursor, lines);
      if (cursor.line < lines) frame_line(cursor, locator, cursor.end_of(cursor.line), true);
    }
    if (!batch.failed()) frame_line(cursor, locator, size_of(block.numbers), block.end.has_value());
    filler_.pin_location(locator);
    if (options_.layout_detected) watch_for_end_mark(block, batch);
  }

 private:
  // How far one block has been framed.
  struct Cursor {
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

  // The fast path: frames whole lines without copying their piles. Stops at the first line that
  // needs RecordFiller, such as one with an error or an unusual number.
  void frame_in_place(Cursor& cursor, std::size_t lines) const {
    if (!cursor.errors.empty()) lines = std::min(lines, cursor.errors[0].line);
    if (const UnusualNumber* unusual = cursor.block.next_unusual(cursor.at)) {
      const auto ends = cursor.block.line_ends;
      lines = std::min<std::size_t>(lines,
                                    std::ranges::upper_bound(ends, unusual->index) - ends.begin());
    }
    const std::uint32_t length = cursor.block.line_length;
    if (length != 0 && (only_piles_ || length == fixed_length_)) {
      const std::size_t games = lines - cursor.line;
      if (only_piles_) {
        const Extent first{static_cast<std::uint32_t>(cursor.at), length};
        cursor.batch.borrow(options_.game, {cursor.block.numbers, games, nullptr, first, length},
                            0);
      } else {
        add_fixed_records(options_, cursor.block.numbers, cursor.at, games, cursor.batch);
      }
      cursor.line = lines;
      cursor.at += games * length;
    } else if (length == 0 && only_piles_) {
      frame_lists(cursor, lines);
    } else if (length == 0 && fixed_length_ != 0) {
      frame_fixed_lines(cursor, lines);
    }
  }

  void frame_lists(Cursor& cursor, std::size_t lines) const {
    Extent* extents = cursor.batch.extent_room(lines - cursor.line);
    std::size_t games = 0;
    auto at = static_cast<std::uint32_t>(cursor.at);
    for (const std::uint32_t end :
         cursor.block.line_ends.subspan(cursor.line, lines - cursor.line)) {
      extents[games] = {at, end - at};
      games += end != at ? 1 : 0;
      at = end;
    }
    cursor.batch.borrow(options_.game, {cursor.block.numbers, games, extents}, 0);
    cursor.line = lines;
    cursor.at = at;
  }

  void frame_fixed_lines(Cursor& cursor, std::size_t lines) const {
    std::size_t at = cursor.at;
    std::size_t line = cursor.line;
    for (const std::uint32_t* ends = cursor.block.line_ends.data(); line < lines; ++line) {
      if (ends[line] != at + fixed_length_ && ends[line] != at) break;
      at = ends[line];
    }
    add_fixed_records(options_, cursor.block.numbers, cursor.at, (at - cursor.at) / fixed_length_,
                      cursor.batch);
    cursor.line = line;
    cursor.at = at;
  }

  // The general path: frames one line through RecordFiller. `ends` is false if the line continues
  // in the next block.
  void frame_line(Cursor& cursor, Locator& locator, std::size_t end, bool ends) {
    if (!cursor.errors.empty() && cursor.errors[0].line == cursor.line) {
      reject_line(cursor, cursor.errors[0].cause, cursor.errors[0].location);
      cursor.errors = cursor.errors.subspan(1);
    }
    try {
      if (!line_rejected_) fill(cursor, locator, end, ends);
    } catch (const BadRecord& error) {
      reject_line(cursor, error.what(), filler_.location(locator));
    }
    line_rejected_ = line_rejected_ && !ends;
    cursor.at = end;
    ++cursor.line;
  }

  void fill(Cursor& cursor, Locator& locator, std::size_t end, bool ends) {
    if (const std::size_t stop = filler_.feed(cursor.block, cursor.at, end, cursor.batch);
        stop < end) {
      return reject_line(cursor,
                         str::format("too many numbers for the record '{}'{}",
                                     options_.record.to_string(), layout_hint()),
                         locator.locate(static_cast<Origin>(stop)));
    }
    if (!ends || !filler_.started()) return;
    if (!filler_.may_end()) throw BadRecord(filler_.shortfall() + layout_hint());
    filler_.close(cursor.batch, locator);
  }

  void reject_line(Cursor& cursor, const std::string& cause, Location location) {
    if (!line_rejected_) cursor.batch.add_error({cause, !options_.errors.keep_going}, location);
    line_rejected_ = true;
    filler_.discard();
  }

  [[nodiscard]] std::string layout_hint() const {
    return std::string(options_.layout_detected ? hint::kTryOtherReadings : "");
  }

  // Adds a note if the input's last line is all zeros, since it may have been meant as an end mark.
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
  std::size_t fixed_length_;    // 0 unless the record has a fixed length
  bool line_rejected_ = false;  // the rest of this line is skipped
  bool inside_line_ = false;
  bool last_line_zeros_ = false;
};

}  // namespace

std::unique_ptr<Framer> make_line_framer(FrameOptions options) {
  return std::make_unique<LineFramer>(std::move(options));
}

}  // namespace nimsum
