#pragma once

#include <string>
#include <vector>

#include "io/json/json_tree.h"
#include "io/records/record_builder.h"
#include "io/records/record_cutter.h"

namespace nimsum {

// The fast path for JSON. Records that a program wrote differ only in their values, so one that
// simdjson has validated serves as a mould: another is valid if the same text stands around plain
// values. Their piles then go through the vector tokenizer. A block with any record that does not
// fit is left to simdjson, which is the reference.
class JsonMould {
 public:
  // A field and the value that was read for it.
  struct Use {
    Field field;
    JsonValue value;
  };

  explicit JsonMould(Simd simd) : simd_(simd) {}

  // False for a record with fields that a mould cannot fill.
  bool learn(JsonValue record, std::span<const Use> uses);
  // Adds the block's records from `first` on to the batch, if all of them fit.
  bool read(const RecordBlock& block, std::size_t first, const GamePointer& game, Batch& batch);

 private:
  enum class Hole : std::uint8_t { piles, limit, id, ignored, end };
  struct Piece {
    std::string text;  // before the hole
    Hole hole;
  };

  bool add_holes(JsonValue value, std::span<const Use> uses, const char*& done);
  bool fits(std::string_view record);
  std::size_t take_list(std::string_view text, const Piece& next);
  std::size_t take_scalar(std::string_view text, Hole hole);

  Simd simd_;
  std::vector<Piece> pieces_;
  Bytes lists_;  // what stood between the brackets of the piles, a line for each record
  Buffer<Pile> limits_;
  std::vector<std::string_view> ids_;
  Tokens tokens_;
};

}  // namespace nimsum
