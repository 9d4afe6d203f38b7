#include "io/formats/numbers/record_filler.h"

#include <algorithm>
#include <cassert>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/numbers/empty_cell.h"

namespace nimsum {
namespace {

Pile checked_count(Pile count, std::string_view what) {
  if (count <= kMostPiles) return count;
  throw BadRecord(str::format("{} {} are announced, and the limit is {}", count, what, kMostPiles));
}

}  // namespace

bool RecordFiller::may_end() const {
  return complete() || (open_ended_ && item_ + 1 == record_.items().size());
}

std::string RecordFiller::shortfall() const {
  const RecordItem item = record_.items()[item_];
  if (item == RecordItem::piles && pile_count_) {
    return str::format("{} announced, {} found", counted(*pile_count_, "pile"), open_.pile_count());
  }
  if (item == RecordItem::set && set_size_) {
    return str::format("{} announced, {} found", counted(*set_size_, "set member"),
                       open_.members().size());
  }
  return str::format("too few numbers for the record '{}': {} found", record_.to_string(),
                     numbers_);
}

std::size_t RecordFiller::feed(const NumberBlock& block, std::size_t begin, std::size_t end,
                               Batch& batch) {
  while (true) {
    const UnusualNumber* unusual = block.next_unusual(begin);
    if (unusual == nullptr || unusual->index >= end) return feed_ordinary(block, begin, end);
    begin = feed_ordinary(block, begin, unusual->index);
    const bool skipped = !complete() && record_.items()[item_] == RecordItem::skip;
    if (begin == unusual->index && unusual->kind == UnusualNumber::Kind::padding && !skipped) {
      ++begin;
      continue;
    }
    if (complete()) return begin;
    if (!skipped) check_unusual(*unusual, batch);
    begin = feed_ordinary(block, begin, begin + 1);
  }
}

// Adds a note for an unusual number, or throws BadRecord. The error is located at the number itself
// rather than at the start of its record.
void RecordFiller::check_unusual(const UnusualNumber& unusual, Batch& batch) {
  const RecordItem item = record_.items()[item_];
  const bool strict = options_.errors.strict;
  try {
    if (unusual.kind == UnusualNumber::Kind::word)
      throw BadRecord(why_no_number(unusual.word, NumberSyntax::text));
    if (unusual.kind == UnusualNumber::Kind::abbreviated)
      return batch.note_record(kAbbreviatedNote, strict);
    if (unusual.kind == UnusualNumber::Kind::after_tabs)
      return batch.note_record(kTabsNote, strict);
    if (item != RecordItem::pile && item != RecordItem::piles) throw BadRecord("it has no value");
    read_empty_cell_as_zero(*options_.game, batch, strict);
  } catch (const BadRecord& error) {
    origin_ = unusual.index;
    location_.reset();
    if (unusual.kind != UnusualNumber::Kind::empty) throw;
    throw BadRecord(str::format("cell {}: {}", numbers_ + 1, error.what()));
  }
}

std::size_t RecordFiller::feed_ordinary(const NumberBlock& block, std::size_t begin,
                                        std::size_t end) {
  if (!started()) origin_ = static_cast<Origin>(begin);
  std::visit(
      [&](auto typed) {
        while (begin < end && !complete()) {
          const auto offered = typed.subspan(begin, end - begin);
          const auto taken = offered.first(this->fill_item(offered, block));
          all_zeros_ = all_zeros_ && std::all_of(taken.begin(), taken.end(),
                                                 [](Pile number) { return number == 0; });
          numbers_ += taken.size();
          begin += taken.size();
        }
      },
      block.numbers);
  return begin;
}

// Consumes as many numbers as the record's current item needs, and returns how many.
template <class T>
std::size_t RecordFiller::fill_item(std::span<const T> numbers, const NumberBlock& block) {
  const auto up_to = [&](std::optional<Pile> wanted, std::uint64_t have) {
    return numbers.first(std::min<Pile>(numbers.size(), wanted.value_or(kLargestPile) - have));
  };
  std::span<const T> taken = numbers.first(1);
  const RecordItem item = record_.items()[item_];
  switch (item) {
    case RecordItem::n:
      pile_count_ = checked_count(taken[0], "piles");
      break;
    case RecordItem::set_size:
      set_size_ = checked_count(taken[0], "set members");
      break;
    case RecordItem::limit:
      limit_ = taken[0];
      break;
    case RecordItem::piles:
      taken = up_to(pile_count_, open_.pile_count());
      [[fallthrough]];
    case RecordItem::pile:
      open_.add_piles(taken, block.ahead != nullptr && taken.size() == size_of(block.numbers)
                                 ? block.ahead->bits
                                 : std::nullopt);
      break;
    case RecordItem::set:
      taken = up_to(set_size_, open_.members().size());
      open_.add_members(taken);
      break;
    case RecordItem::skip:
      break;
  }
  if ((item != RecordItem::piles && item != RecordItem::set) || list_is_full()) next_item();
  return taken.size();
}

bool RecordFiller::list_is_full() const {
  const RecordItem item = record_.items()[item_];
  return (item == RecordItem::piles && pile_count_ == open_.pile_count()) ||
         (item == RecordItem::set && set_size_ == open_.members().size());
}

// Advances to the next item, skipping lists whose count is 0, since no number will arrive for them.
void RecordFiller::next_item() {
  do {
    ++item_;
  } while (!complete() && list_is_full());
}

void RecordFiller::pin_location(Locator& locator) {
  if (started()) location_ = location(locator);
}

Location RecordFiller::location(Locator& locator) const {
  return location_ ? *location_ : locator.locate(origin_);
}

void RecordFiller::close(Batch& batch, Locator& locator) {
  assert(may_end());
  Extras extras{limit_, std::nullopt};
  if (has_set_) extras.set = open_.members();
  if (location_) {
    open_.close(batch, options_.game, extras, *location_);
  } else {
    open_.close(batch, options_.game, extras, origin_, locator);
  }
  discard();
}

void RecordFiller::discard() {
  open_.start(options_.digest);
  item_ = 0;
  numbers_ = 0;
  pile_count_ = set_size_ = limit_ = std::nullopt;
  all_zeros_ = true;
  location_.reset();
}

}  // namespace nimsum
