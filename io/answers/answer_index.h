#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>

#include "io/batch/field_columns.h"
#include "io/formats/records/record_dialect.h"
#include "io/stream/temporary.h"

namespace nimsum {

// pandas saves the id 7 as 7.0 if its column has a gap.
std::string_view comparable_id(std::string_view id);

// Finds the records of a file of answers by their ids. It holds only each id and where its record
// lies. A file that cannot be read twice, such as a pipe, is copied to a temporary one.
class AnswerIndex {
 public:
  struct Entry {
    std::uint64_t hash;
    std::uint64_t offset;
    std::uint32_t length;
    std::uint32_t number;  // in the order of the file
  };

  // Reads the input to its end. It outlives the index. Throws Error.
  AnswerIndex(Input& input, const RecordDialect& dialect, const ReadOptions& options);

  // The answers with this id, in their order. Nothing if the id was asked for before.
  std::optional<std::span<const Entry>> take(std::string_view id);

  // Throws Error. Thread-safe.
  std::string_view read(const Entry& entry, Bytes& out) const;

  // Those that were never taken, or have no id.
  [[nodiscard]] std::uint64_t left_over() const { return left_over_; }
  // Tells the user where to look, if there are any.
  [[nodiscard]] std::string first_left_over() const;

 private:
  void add_block(const RecordBlock& block, RecordParser& parser);

  Input& input_;
  std::optional<TemporaryFile> copy_;
  std::optional<Input> copy_input_;
  std::uint64_t copied_ = 0;
  Buffer<Entry> entries_;  // by hash, id and number
  TextColumn ids_;
  std::vector<bool> taken_;
  std::unordered_set<std::string> unanswered_;
  std::uint64_t left_over_ = 0;
  std::uint64_t first_without_id_ = 0;  // counted from 1
};

}  // namespace nimsum
