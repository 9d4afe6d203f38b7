// This folder checks that an input follows a contest problem's format and constraints exactly, as a
// judge's validator does. StrictBlock (strict_block.h) tokenizes one block of text and checks its
// syntax, independently of the other blocks. Validator then consumes the blocks in order, and
// checks the line structure and the numbers against Constraints.
#pragma once

#include <exception>

#include "core/generate/recipe.h"
#include "io/base/location.h"
#include "io/formats/common/record.h"
#include "io/validate/strict_block.h"

namespace nimsum {

// The constraints on a problem's input. A range that is absent is not checked.
struct Constraints {
  GamePointer game;
  Layout layout = Layout::counted;
  Record record;
  std::optional<Range> count;
  std::optional<Range> pile_count;
  std::optional<Range> size;
  std::optional<Range> limit;  // also applies to the members of a set
  std::optional<Range> set_size;
  Pile total_piles = kLargestPile;
  PositionConstraint constraint;
};

// Checks the numbers of one input against its layout, its record (the sequence of items in each
// game) and its ranges. Throws BadData, with a location, at the first error.
class Validator {
 public:
  // `wanted` must outlive this object.
  Validator(const Constraints& wanted, Simd simd);

  // Checks the next block. Blocks must be passed in input order.
  void consume(const StrictBlock& block);
  void finish();

 private:
  enum class Phase : std::uint8_t { count, games, over };

  // The common form of record, which has a fast path: a few single numbers, and then the piles on
  // the same line or the next.
  struct UsualShape {
    std::size_t prefix;  // how many single numbers precede the piles
    std::size_t lines;
    // The indices of the pile count and the limit in the record, or past its end if absent.
    std::size_t n_at;
    std::size_t limit_at;
  };

  template <class T>
  void consume_numbers(std::span<const T> numbers);
  template <class T>
  std::size_t consume_usual_games(const UsualShape& shape, std::span<const T> numbers,
                                  std::size_t line);
  template <class T>
  std::size_t consume_item(std::span<const T> numbers, bool ends_line);
  template <class T>
  void check_item(std::span<const T> numbers, bool ends_open_list);
  template <class T>
  void check_unless_end_mark(std::span<const T> numbers, bool ends_open_list);
  template <class T>
  void collect(std::span<const T> numbers);
  void check_gap();
  void check_count(Pile games, std::string_view what) const;
  void check_piles(Pile count);
  void check(Pile number, const std::optional<Range>& range, std::string_view what,
             std::string_view flag, Pile least = 0) const;
  void check_constraint();
  void next_item();
  [[nodiscard]] std::optional<Pile> length_of(RecordItem item) const;
  [[noreturn]] void refuse(const std::string& cause) const;
  [[nodiscard]] Location location_of(std::size_t offset) const;

  const Constraints& wanted_;
  const std::vector<RecordItem>& items_;
  bool open_ended_;
  Pile fixed_piles_;
  Pile needed_piles_;  // 0 if any number of piles is allowed
  std::optional<UsualShape> usual_;
  const StrictBlock* block_ = nullptr;
  Location block_start_;    // where the current block begins in the input
  std::size_t number_ = 0;  // the index, within the block, of the number being checked
  bool sizes_fit_ = false;  // every number in the block is a valid pile size

  Phase phase_;
  bool at_line_start_ = true;
  Pile announced_ = 0;
  Pile games_ = 0;
  Pile total_piles_ = 0;
  // The state of the game that is being read.
  std::size_t item_ = 0;
  std::optional<std::size_t> last_item_;  // the last item that consumed a number
  Pile pile_count_ = 0;
  Pile set_size_ = 0;
  OwnedPosition position_;  // filled in only if there is a predicate to check it against
  Pile consumed_ = 0;       // how many numbers the current item has consumed
  bool may_be_end_mark_ = wanted_.layout == Layout::zero;
  std::exception_ptr deferred_error_;
};

}  // namespace nimsum
