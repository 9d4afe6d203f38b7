#pragma once

#include <string>
#include <vector>

#include "io/json/json_tree.h"
#include "io/records/record_builder.h"

namespace nimsum {

// The fast path for JSON. Records that a program wrote differ only in their values, so one that
// simdjson has validated serves as a mould: the next is valid if the same text stands around plain
// values. Whatever does not fit goes back to simdjson, which is the reference.
class JsonMould {
 public:
  // A field and the value that was read for it.
  struct Use {
    Field field;
    JsonValue value;
  };

  // Records with fields that it cannot fill give no mould.
  void learn(JsonValue record, std::span<const Use> uses, GamePointer game);
  // False if the record does not fit; the builder is then as it was.
  bool read(std::string_view record, RecordBuilder& builder) const;

 private:
  enum class Hole : std::uint8_t { piles, limit, id, ignored, end };
  struct Piece {
    std::string text;  // before the hole
    Hole hole;
  };

  bool add_holes(JsonValue value, std::span<const Use> uses, const char*& done);

  std::vector<Piece> pieces_;
  GamePointer game_;
};

}  // namespace nimsum
