#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grade/move_reader.h"
#include "io/answers/replies/reply_reader.h"

namespace nimsum {

// A legal move in `parts`, or else a message that explains why the line was rejected.
struct TypedMove {
  std::vector<Part> parts;
  std::string rejection;
};

// Parses a move as `grade` parses a reply, but more strictly. ReplyReader skips words that it does
// not understand, which here could turn a typing mistake into a different move.
class TypedMoveReader {
 public:
  // The returned move is valid until the next call. May throw GameError.
  TypedMove read(const GamePointer& game, const Position& position, std::string_view line);

 private:
  Claim read_words(std::string_view line);
  // Returns the first number in the line that the parser ignored, if any. It is found by changing
  // each number in turn and checking whether the move stays the same.
  std::optional<std::string> unused_number(std::string_view line, const Claim& claim);

  AnswerStyle style_;
  ReplyReader replies_{style_};
  MoveReader moves_{1, false};
  Batch batch_;  // holds the position in the form that ReplyReader needs
};

}  // namespace nimsum
