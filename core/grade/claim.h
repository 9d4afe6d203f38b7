// The parsed content of an answer, before any of it is checked.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/types.h"

namespace nimsum {

// An integer from an answer. Larger magnitudes are clamped to kHuge, which no true value reaches.
using StatedNumber = __int128_t;
inline constexpr StatedNumber kHuge = StatedNumber{1} << 120;

// What an answer says that a move does to one pile. Any field may be missing.
struct StatedPart {
  // A user-provided constructor stops value-initialization from zeroing the whole struct, which is
  // slow.
  StatedPart() {}  // NOLINT(modernize-use-equals-default)

  std::optional<StatedNumber> pile;  // the first pile is 0 or 1, as GradeOptions::index_base says
  std::optional<StatedNumber> size;
  std::optional<StatedNumber> take;
  std::optional<StatedNumber> left;
  std::vector<StatedNumber> splits;  // the other pieces of a split, besides `left`

  [[nodiscard]] bool empty() const { return !pile && !size && !take && !left; }
  friend bool operator==(const StatedPart&, const StatedPart&) = default;
};

// An optional list that, unlike std::optional, keeps its capacity when it is cleared.
struct StatedList {
  bool given = false;
  std::vector<StatedNumber> numbers;

  void clear() {
    given = false;
    numbers.clear();
  }
};

// A move as an answer states it: as changes to piles, as the resulting position, or as both.
struct StatedMove {
  std::vector<StatedPart> parts;
  StatedList after;

  [[nodiscard]] bool empty() const { return parts.empty() && !after.given; }
  void clear() {
    parts.clear();
    after.clear();
  }
};

// A stated number that follows from the position, such as its Grundy value. `name` is the name of
// its output column.
struct StatedValue {
  std::string_view name;
  StatedNumber number = 0;
};

// Everything that one answer states about a game, and any problems that were found in reading it.
struct Claim {
  bool missing = false;
  std::string unreadable;  // why the answer could not be parsed; empty if it could

  std::optional<Verdict> verdict;
  StatedMove move;
  std::vector<StatedMove> other_moves;  // further moves said to win; the worst grade counts
  // The answer's list of all winning moves, if it gives one.
  std::optional<std::vector<StatedMove>> moves;
  std::vector<StatedValue> values;

  // True if the answer was matched against a template. A template may capture only part of a move,
  // so the move is accepted if it matches any winning move.
  bool by_template = false;
  // A move was asked for, and the answer gave none.
  bool omits_move = false;
  // The template has one of the placeholders {pile}, {size}, {take} and {left}, and the answer has
  // a dash in its place.
  bool omits_part = false;

  // The name of a field that the answer repeats incorrectly, such as "id". Empty if there is none.
  std::string misquoted;
  std::optional<std::string> id;
  std::string text;  // the source text, kept only if it is to be shown

  void add_text(std::string_view more) {
    if (!text.empty() && !more.empty()) text += " ... ";
    text += more;
  }

  [[nodiscard]] bool says_nothing() const {
    return !verdict && move.empty() && !moves && values.empty();
  }

  // Returns whether anything besides the verdict and the parts of the move affects the grade.
  [[nodiscard]] bool has_more_than_a_move() const {
    return missing || !unreadable.empty() || move.after.given || moves || !values.empty() ||
           !other_moves.empty() || omits_move || omits_part || !misquoted.empty();
  }

  // Merges separately stated {pile}, {size}, {take} and {left} values into `move`. Sets `misquoted`
  // if they contradict the move that was already stated.
  void merge_separate_part(const StatedPart& separate);

  void clear() {
    missing = by_template = omits_move = omits_part = false;
    unreadable.clear();
    verdict.reset();
    move.clear();
    other_moves.clear();
    moves.reset();
    values.clear();
    misquoted.clear();
    id.reset();
    text.clear();
  }
};

}  // namespace nimsum
