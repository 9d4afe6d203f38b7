#include "core/tables/options.h"

#include <algorithm>
#include <vector>

namespace nimsum {
namespace {

// The ways to split `rest` stones into two pieces whose values XOR to `value`. A split is
// identified by its smaller piece. Once that piece is in the periodic part of the table, so is the
// larger one, and the matching splits repeat with the period.
class Splits {
 public:
  Splits(const HeapRule& rule, const Table& table, Pile rest, GrundyValue value)
      : table_(table), rest_(rest), last_(rule.split_count(rest)), value_(value) {
    if (!table.period) return;
    cycle_start_ = std::max<Pile>(table.period->start, 1);
    cycle_ = table.period->length;
  }

  [[nodiscard]] bool each(const OptionSink& emit) const {
    std::vector<Pile> recurring;
    const bool wants_more = each_until_repeat([&](Pile left) {
      if (!emit(left, rest_ - left)) return false;
      if (left >= cycle_start_) recurring.push_back(left);
      return true;
    });
    if (!wants_more || recurring.empty()) return wants_more;
    for (Pile shift = cycle_;; shift += cycle_) {
      for (const Pile left : recurring) {
        if (left + shift > last_) return true;
        if (!emit(left + shift, rest_ - left - shift)) return false;
      }
    }
  }

  [[nodiscard]] Pile count() const {
    Pile total = 0;
    each_until_repeat([&](Pile left) {
      total += left < cycle_start_ ? 1 : (last_ - left) / cycle_ + 1;
      return true;
    });
    return total;
  }

 private:
  // Visits the matching splits up to the end of the first cycle. The index of the larger piece
  // counts down through the stored values, so a division is needed only when it drops out of the
  // cycle.
  template <class Visit>
  bool each_until_repeat(Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    const Pile last = cycle_ == 0 ? last_ : std::min(last_, cycle_start_ + cycle_ - 1);
    const GrundyValue* values = table_.values.data();
    for (Pile left = 1; left <= last;) {
      const bool stored = rest_ - left < table_.values.size();
      Pile right = stored ? rest_ - left : table_.reduced(rest_ - left);
      const Pile stop = stored ? last : std::min(last, left + right - table_.period->start);
      for (; left <= stop; ++left, --right) {
        if ((values[left] ^ values[right]) == value_ && !visit(left)) return false;
      }
    }
    return true;
  }

  const Table& table_;
  Pile rest_;
  Pile last_;
  GrundyValue value_;
  Pile cycle_start_ = kLargestPile;
  Pile cycle_ = 0;
};

}  // namespace

bool each_option_with_value(const HeapRule& rule, const Table& table, Pile size, GrundyValue value,
                            const OptionSink& emit) {
  return rule.each_take(size, [&](const Take& take) {
    const Pile rest = size - take.amount;
    if (take.may_leave_unsplit(rest) && table[rest] == value && !emit(rest, 0)) return false;
    return !take.leaves_two || Splits(rule, table, rest, value).each(emit);
  });
}

Uint128 count_options_with_value(const HeapRule& rule, const Table& table, Pile size,
                                 GrundyValue value) {
  Uint128 count = 0;
  rule.each_take(size, [&](const Take& take) {
    const Pile rest = size - take.amount;
    if (take.may_leave_unsplit(rest) && table[rest] == value) ++count;
    if (take.leaves_two) count += Splits(rule, table, rest, value).count();
    return true;
  });
  return count;
}

std::optional<Pile> smaller_heap_with_value(const Table& table, Pile size, GrundyValue value) {
  for (Pile heap = size; heap-- > 0;) {
    if (table[heap] == value) return heap;
    // After one whole cycle without a match, skip to the heaps before the periodic part.
    if (table.period && size - heap == table.period->length) {
      heap = std::min(heap, table.period->start);
    }
  }
  return std::nullopt;
}

}  // namespace nimsum
