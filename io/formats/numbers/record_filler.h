#pragma once

#include "io/batch/open_game.h"
#include "io/formats/numbers/framer.h"

namespace nimsum {

// Fills in any record, number by number and across blocks. Bad counts throw BadRecord.
class RecordFiller {
 public:
  // The options outlive this.
  explicit RecordFiller(const FrameOptions& options) : options_(options) { discard(); }

  [[nodiscard]] bool started() const { return numbers_ > 0; }
  [[nodiscard]] bool complete() const { return item_ == record_.items().size(); }
  [[nodiscard]] bool all_zeros() const { return all_zeros_; }
  // Whether the record could end here, at the end of a line.
  [[nodiscard]] bool may_end() const;
  // What is missing from a record that has ended too soon.
  [[nodiscard]] std::string shortfall() const;

  // Takes numbers from `begin` on, up to `end` or the end of the record. Gives where it stopped.
  std::size_t feed(const NumberBlock& block, std::size_t begin, std::size_t end, Batch& batch);

  // Remembers where the record began, before its block is gone.
  void pin_place(Locator& locator);
  Location place(Locator& locator) const;

  // Both get ready for the next record.
  void close(Batch& batch, Locator& locator);
  void discard();

 private:
  std::size_t feed_plain(const NumberBlock& block, std::size_t begin, std::size_t end);
  void check_odd(const OddNumber& odd, Batch& batch);
  template <class T>
  std::size_t take(std::span<const T> numbers, const NumberBlock& block);
  void next_slot();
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
  std::optional<Location> place_;
};

}  // namespace nimsum
