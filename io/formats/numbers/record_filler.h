#pragma once

#include "io/batch/open_game.h"
#include "io/formats/numbers/framer.h"

namespace nimsum {

// The general path of framing: assembles a record of any shape number by number, even across
// blocks. Throws BadRecord for an invalid record, such as one whose pile count is too large.
class RecordFiller {
 public:
  // `options` must outlive this object.
  explicit RecordFiller(const FrameOptions& options) : options_(options) { discard(); }

  [[nodiscard]] bool started() const { return numbers_ > 0; }
  [[nodiscard]] bool complete() const { return item_ == record_.items().size(); }
  [[nodiscard]] bool all_zeros() const { return all_zeros_; }
  // Whether the record could end here, at the end of a line.
  [[nodiscard]] bool may_end() const;
  // Returns the error message for a record that has ended too soon.
  [[nodiscard]] std::string shortfall() const;

  // Consumes numbers from index `begin` until `end` or the end of the record. Returns the index of
  // the first number not consumed.
  std::size_t feed(const NumberBlock& block, std::size_t begin, std::size_t end, Batch& batch);

  // Resolves and stores the location where the record began. Call it before the block is released.
  void pin_location(Locator& locator);
  Location location(Locator& locator) const;

  // `close` adds the record to the batch, and `discard` drops it. Both reset for the next record.
  void close(Batch& batch, Locator& locator);
  void discard();

 private:
  std::size_t feed_ordinary(const NumberBlock& block, std::size_t begin, std::size_t end);
  void check_unusual(const UnusualNumber& unusual, Batch& batch);
  template <class T>
  std::size_t fill_item(std::span<const T> numbers, const NumberBlock& block);
  void next_item();
  [[nodiscard]] bool list_is_full() const;

  const FrameOptions& options_;
  const Record& record_ = options_.record;
  bool open_ended_ = record_.open_ended();
  bool has_set_ = record_.has(RecordItem::set);

  OpenGame open_{options_.simd, options_.most_piles};
  std::size_t item_ = 0;
  std::uint64_t numbers_ = 0;
  std::optional<Pile> pile_count_;
  std::optional<Pile> set_size_;
  std::optional<Pile> limit_;
  bool all_zeros_ = true;
  Origin origin_ = 0;
  std::optional<Location> location_;
};

}  // namespace nimsum
