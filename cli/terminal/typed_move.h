#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grade/move_reader.h"
#include "io/answers/replies/reply_reader.h"

namespace nimsum {

// A legal move, or else the sentences that say why the line is none.
struct TypedMove {
  std::vector<Part> parts;
  std::string refusal;
};

// Reads a move as `grade` reads a reply, but more strictly. A reply's reader passes over what it
// does not understand, which here would turn a typing mistake into another move.
class TypedMoveReader {
 public:
  // The move lasts until the next call. May throw GameError.
  TypedMove read(const GamePointer& game, const Position& position, std::string_view line);

 private:
  Claim read_words(std::string_view line);
  // The first number of the line whose value makes no difference to the claim.
  std::optional<std::string> unused_number(std::string_view line, const Claim& claim);

  AnswerStyle style_;
  ReplyReader replies_{style_};
  MoveReader moves_{1, false};
  Batch batch_;  // holds the position, for the reader of replies
};

}  // namespace nimsum
