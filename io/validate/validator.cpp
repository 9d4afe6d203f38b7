#include "io/validate/validator.h"

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/hints.h"

namespace nimsum {

Validator::Validator(const Constraints& wanted, Simd simd)
    : wanted_(wanted),
      items_(wanted.record.items()),
      open_ended_(wanted.record.open_ended()),
      fixed_piles_(wanted.record.count(RecordItem::pile)),
      needed_piles_(wanted.game->inputs().pile_count),
      phase_(wanted.layout == Layout::counted ? Phase::count : Phase::games) {
  const Record& record = wanted.record;
  const std::size_t prefix =
      std::min(record.index_of(RecordItem::pile), record.index_of(RecordItem::piles));
  const std::size_t last = items_.size() - 1;
  const auto breaks = [&](std::size_t from, std::size_t to) {
    return from < to && record.breaks_between(from, to, wanted.layout);
  };
  const bool piles_end_it = prefix + std::max<Pile>(fixed_piles_, 1) == items_.size();
  const bool suits_game = fixed_piles_ == 0 || needed_piles_ == 0 || needed_piles_ == fixed_piles_;
  if (simd == Simd::scalar || wanted.constraint || !piles_end_it || !suits_game ||
      record.has(RecordItem::set) || breaks(prefix, last) || (prefix > 0 && breaks(0, prefix - 1)))
    return;
  needed_piles_ = std::max(needed_piles_, fixed_piles_);
  usual_ = {prefix, prefix > 0 && breaks(prefix - 1, prefix) ? 2U : 1U,
            record.index_of(RecordItem::n), record.index_of(RecordItem::limit)};
}

Location Validator::location_of(std::size_t offset) const {
  return block_ == nullptr ? block_start_
                           : block_start_ + distance_of(block_->text.substr(0, offset));
}

void Validator::refuse(const std::string& cause) const {
  throw BadData(cause, location_of(block_ == nullptr ? 0 : block_->offset_of(number_)));
}

void Validator::check(Pile number, const std::optional<Range>& range, std::string_view what,
                      std::string_view flag, Pile least) const {
  if (range && !range->contains(number))
    refuse(str::format("{} is {}, which is outside {}", what, number, flag));
  if (number < least) refuse(str::format("{} must be at least {}", what, least));
}

// An input with no games is usually a mistake, so it is valid only if an explicit range allows it.
void Validator::check_count(Pile games, std::string_view what) const {
  check(games, wanted_.count, what, hint::kCountFlag, wanted_.count ? 0 : 1);
}

void Validator::check_piles(Pile count) {
  check(count, wanted_.pile_count, "the number of piles", hint::kPileCountFlag);
  if (needed_piles_ != 0 && count != needed_piles_)
    refuse(str::format("{} is played on {}, found {}", wanted_.game->name(),
                       counted(needed_piles_, "pile"), count));
  if (count > wanted_.total_piles - total_piles_)
    refuse(str::format("this brings the piles to {}, and {} is {}", Uint128{total_piles_} + count,
                       hint::kTotalPilesFlag, wanted_.total_piles));
  total_piles_ += count;
}

// Returns how many numbers `item` has, or nullopt for a list that runs to the end of its line.
std::optional<Pile> Validator::length_of(RecordItem item) const {
  if (open_ended_ && item_ + 1 == items_.size()) return std::nullopt;
  return item == RecordItem::piles ? pile_count_ : item == RecordItem::set ? set_size_ : 1;
}

// Checks that the next number begins a line if, and only if, the record has a line break there.
void Validator::check_gap() {
  const bool breaks = !last_item_ || (consumed_ == 0 && wanted_.record.breaks_between(
                                                            *last_item_, item_, wanted_.layout));
  if (phase_ == Phase::over) refuse("a number follows the last game");
  if (breaks && !at_line_start_) refuse("the line should have ended before this number");
  if (!breaks && at_line_start_)
    refuse(str::format("the line before should have gone on; {}", hint::kMarkLineEnds));
}

template <class T>
void Validator::collect(std::span<const T> numbers) {
  const RecordItem item = items_[item_];
  if (item == RecordItem::limit) position_.limit = numbers[0];
  if (item == RecordItem::set)
    position_.set.insert(position_.set.end(), numbers.begin(), numbers.end());
  if (item == RecordItem::pile || item == RecordItem::piles)
    position_.piles.insert(position_.piles.end(), numbers.begin(), numbers.end());
}

void Validator::check_constraint() {
  if (wanted_.constraint && !wanted_.constraint(std::exchange(position_, {}).position()))
    refuse(str::format("nimsum.valid does not accept game {}", games_ + 1));
}

// Advances to the next item of the record, skipping empty lists. After the last, ends the game.
void Validator::next_item() {
  consumed_ = 0;
  while (++item_ < items_.size()) {
    if (length_of(items_[item_]) != 0) return;
  }
  item_ = 0;
  last_item_.reset();
  const bool end_mark = std::exchange(may_be_end_mark_, wanted_.layout == Layout::zero);
  if (!end_mark) check_constraint();
  if (end_mark || ++games_ == announced_) phase_ = Phase::over;
}

template <class T>
void Validator::check_item(std::span<const T> numbers, bool ends_open_list) {
  const RecordItem item = items_[item_];
  const Pile count = item == RecordItem::n || item == RecordItem::set_size
                         ? numbers[0]
                         : consumed_ + numbers.size();
  if (item == RecordItem::n || (item == RecordItem::piles && ends_open_list)) check_piles(count);
  if (item_ == 0 && fixed_piles_ != 0) check_piles(fixed_piles_);
  if (item == RecordItem::set_size || (item == RecordItem::set && ends_open_list))
    check(count, wanted_.set_size, "the size of the set", hint::kSetSizeFlag);
  const bool piles = (item == RecordItem::pile || item == RecordItem::piles) && !sizes_fit_;
  if (!piles && item != RecordItem::limit && item != RecordItem::set) return;
  const std::size_t first = number_;
  for (const Pile number : numbers) {
    if (piles) check(number, wanted_.size, "a pile", hint::kSizeFlag);
    if (!piles)
      check(number, wanted_.limit, item == RecordItem::set ? "a member of the set" : "the limit",
            hint::kLimitFlag, 1);
    ++number_;
  }
  number_ = first;
}

// An end mark is a record of zeros, which need not satisfy the ranges. So an error in a record that
// is all zeros so far is deferred until a nonzero number shows that the record is a game.
template <class T>
void Validator::check_unless_end_mark(std::span<const T> numbers, bool ends_open_list) {
  if (std::ranges::max(numbers) > 0) {
    may_be_end_mark_ = false;
    if (deferred_error_) std::rethrow_exception(deferred_error_);
  }
  const std::size_t first = number_;
  try {
    check_item(numbers, ends_open_list);
  } catch (const BadData&) {
    if (!may_be_end_mark_) throw;
    if (!deferred_error_) deferred_error_ = std::current_exception();
    number_ = first;
  }
}

// Checks the numbers that belong to the current item, and returns how many there were.
template <class T>
std::size_t Validator::consume_item(std::span<const T> numbers, bool ends_line) {
  if (phase_ == Phase::count) {
    check_count(announced_ = numbers[0], "the count of games");
    phase_ = announced_ == 0 ? Phase::over : Phase::games;
    return 1;
  }
  const RecordItem item = items_[item_];
  const std::optional<Pile> length = length_of(item);
  if (length) numbers = numbers.first(std::min<Pile>(numbers.size(), *length - consumed_));
  if (may_be_end_mark_) {
    check_unless_end_mark(numbers, !length && ends_line);
  } else {
    check_item(numbers, !length && ends_line);
  }
  if (wanted_.constraint) collect(numbers);
  if (item == RecordItem::n) pile_count_ = numbers[0];
  if (item == RecordItem::set_size) set_size_ = numbers[0];
  last_item_ = item_;
  consumed_ += numbers.size();
  if (length ? consumed_ == length : ends_line) next_item();
  return numbers.size();
}

// The fast path: consumes whole games from `line` on while they are clearly valid. Returns the
// index of the first line that it did not consume.
template <class T>
std::size_t Validator::consume_usual_games(const UsualShape& shape, std::span<const T> numbers,
                                           std::size_t line) {
  const std::span<const std::uint32_t> ends = block_->tokens.line_ends.span();
  const auto [prefix, lines, n_at, limit_at] = shape;
  const auto fits = [](const std::optional<Range>& range, Pile number) {
    return number > 0 && (!range || range->contains(number));
  };
  // Errors, the end mark and the last announced game are all left to the general path.
  const Pile most_games = announced_ - games_ - 1;
  Pile games = 0;
  Pile piles_left = wanted_.total_piles - total_piles_;
  std::size_t at = number_;
  for (; line + lines <= ends.size() && games < most_games; line += lines, ++games) {
    const std::size_t end = ends[line + lines - 1];
    const Pile count = end - at - prefix;
    if (end <= at + prefix || (lines == 2 && ends[line] != at + prefix) ||
        (n_at < prefix && numbers[at + n_at] != count) ||
        (needed_piles_ != 0 && count != needed_piles_) || count > piles_left ||
        !fits(wanted_.pile_count, count) ||
        (limit_at < prefix && !fits(wanted_.limit, numbers[at + limit_at])))
      break;
    if (!sizes_fit_ || block_->least == 0) {
      const auto piles = numbers.subspan(at + prefix, count);
      if (!std::ranges::all_of(
              piles, [&](Pile size) { return !wanted_.size || wanted_.size->contains(size); }) ||
          (may_be_end_mark_ && piles[0] == 0))
        break;
    }
    piles_left -= count;
    at = end;
  }
  count_use(FastPath::usual_games, games > 0);
  games_ += games;
  total_piles_ = wanted_.total_piles - piles_left;
  number_ = at;
  return line;
}

template <class T>
void Validator::consume_numbers(std::span<const T> numbers) {
  const std::span<const std::uint32_t> line_ends = block_->tokens.line_ends.span();
  for (std::size_t line = 0; number_ < numbers.size(); ++line) {
    if (usual_ && phase_ == Phase::games && !last_item_ && at_line_start_)
      line = consume_usual_games(*usual_, numbers, line);
    const bool ends = line < line_ends.size();
    for (const std::size_t end = ends ? line_ends[line] : numbers.size(); number_ < end;
         at_line_start_ = ends && number_ == end) {
      check_gap();
      number_ += consume_item(numbers.subspan(number_, end - number_), ends);
    }
  }
}

void Validator::consume(const StrictBlock& block) {
  block_ = &block;
  number_ = 0;
  sizes_fit_ = !wanted_.size || wanted_.size->holds(block.least, block.most);
  std::visit([this](auto numbers) { consume_numbers(numbers); }, block.tokens.numbers());
  if (block.error) throw BadData(block.error->cause, location_of(block.error->offset));
  const std::size_t lines = block.tokens.line_ends.size();
  block_start_ = block_start_ +
                 Distance{lines, block.text.size() - (lines == 0 ? 0 : block.text.rfind('\n') + 1)};
  block_ = nullptr;
}

void Validator::finish() {
  if (!at_line_start_) refuse("the last line has no line feed");
  if (phase_ == Phase::count) refuse("the file is empty");
  if (last_item_) refuse(str::format("the file ends inside game {}", games_ + 1));
  if (phase_ == Phase::games && wanted_.layout == Layout::zero) refuse("the end mark is missing");
  if (games_ < announced_)
    refuse(str::format("{} announced, {} found", counted(announced_, "game"), games_));
  check_count(games_, "the number of games");
}

}  // namespace nimsum
