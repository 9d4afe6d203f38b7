#pragma once

#include <exception>

#include "core/generate/recipe.h"
#include "io/base/location.h"
#include "io/formats/common/record.h"
#include "io/validate/strict_block.h"

namespace nimsum {

// What a problem's input must be like. A range that is not given is not checked.
struct Constraints {
  GamePointer game;
  Layout layout = Layout::counted;
  Record record;
  std::optional<Range> count;
  std::optional<Range> pile_count;
  std::optional<Range> size;
  std::optional<Range> limit;  // also of the members of a set
  std::optional<Range> set_size;
  Pile total_piles = kLargestPile;
  Promise promise;
};

// Follows the numbers of one input through its layout and record. It throws BadData, with the
// place, at the first fault.
class Validator {
 public:
  // The constraints outlive this.
  Validator(const Constraints& wanted, Simd simd);

  // The blocks come in their order.
  void take(const StrictBlock& block);
  void finish();

 private:
  enum class Phase : std::uint8_t { count, games, over };

  // Most records are a few single numbers and then the piles, on the same line or on the next.
  struct UsualShape {
    std::size_t head;  // how many single numbers
    std::size_t lines;
    std::size_t n_at;  // these two may lie past the record
    std::size_t limit_at;
  };

  template <class T>
  void take_numbers(std::span<const T> numbers);
  template <class T>
  std::size_t take_usual_games(const UsualShape& shape, std::span<const T> numbers,
                               std::size_t line);
  template <class T>
  std::size_t take_slot(std::span<const T> numbers, bool ends_line);
  template <class T>
  void check_slot(std::span<const T> numbers, bool ends_open_list);
  template <class T>
  void check_unless_end_mark(std::span<const T> numbers, bool ends_open_list);
  template <class T>
  void collect(std::span<const T> numbers);
  void check_gap();
  void check_count(Pile games, std::string_view what) const;
  void check_piles(Pile count);
  void check(Pile number, const std::optional<Range>& range, std::string_view what,
             std::string_view flag, Pile least = 0) const;
  void check_promise();
  void next_slot();
  [[nodiscard]] std::optional<Pile> length_of(RecordItem item) const;
  [[noreturn]] void refuse(const std::string& cause) const;
  [[nodiscard]] Location location_of(std::size_t offset) const;

  const Constraints& wanted_;
  const std::vector<RecordItem>& items_;
  bool open_ended_;
  Pile fixed_piles_;
  Pile needed_piles_;  // 0 for any number
  std::optional<UsualShape> usual_;
  const StrictBlock* block_ = nullptr;
  Location place_;          // of the block
  std::size_t number_ = 0;  // in the block, of the one that is being looked at
  bool sizes_fit_ = false;  // every number of the block would do for a pile

  Phase phase_;
  bool at_line_start_ = true;
  Pile announced_ = 0;
  Pile games_ = 0;
  Pile total_piles_ = 0;
  // Of the game that is being read.
  std::size_t item_ = 0;
  std::optional<std::size_t> last_slot_;  // that took a number
  Pile pile_count_ = 0;
  Pile set_size_ = 0;
  OwnedPosition position_;  // only under a promise
  Pile taken_ = 0;          // by this slot
  bool may_be_end_mark_ = wanted_.layout == Layout::zero;
  std::exception_ptr waiting_fault_;
};

}  // namespace nimsum
