#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>

#include "io/batch/field_columns.h"
#include "io/formats/records/record_dialect.h"
#include "io/stream/temporary.h"

namespace nimsum {

// Strips ".0" from a numeric id, because pandas saves 7 as 7.0 if its column has a missing value.
std::string_view comparable_id(std::string_view id);

// Finds the records in a file of answers by id. Only each record's id and offset are kept in
// memory. An input that cannot be read twice, such as a pipe, is copied to a temporary file.
class AnswerIndex {
 public:
  struct Entry {
    std::uint64_t hash;
    std::uint64_t offset;
    std::uint32_t length;
    std::uint32_t number;  // the record's index, in file order, among those with an id
  };

  // Reads all of `input`, which must outlive the index. Throws Error.
  AnswerIndex(Input& input, const RecordDialect& dialect, const ReadOptions& options);

  // Returns the answers with this id, in file order, and marks them as taken. Returns nullopt if
  // the id was requested before.
  std::optional<std::span<const Entry>> take(std::string_view id);

  // Reads the entry's record into `out`, and returns a view of it. Throws Error. Thread-safe.
  std::string_view read(const Entry& entry, Bytes& out) const;

  // The number of answers that were never taken, including those without an id.
  [[nodiscard]] std::uint64_t left_over() const { return left_over_; }
  // Describes one left-over answer, for a message to the user. `left_over()` must not be 0.
  [[nodiscard]] std::string first_left_over() const;

 private:
  void add_block(const RecordBlock& block, RecordParser& parser);

  Input& input_;
  std::optional<TemporaryFile> copy_;
  std::optional<Input> copy_input_;
  std::uint64_t copied_ = 0;
  Buffer<Entry> entries_;  // sorted by hash, then id, then number
  TextColumn ids_;
  std::vector<bool> taken_;
  std::unordered_set<std::string> unanswered_;
  std::uint64_t left_over_ = 0;
  // The number of the first answer without an id, from 1; or 0.
  std::uint64_t first_without_id_ = 0;
};

}  // namespace nimsum
