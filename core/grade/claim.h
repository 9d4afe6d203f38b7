// What an answer says, before anything in it is believed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/types.h"

namespace nimsum {

// Any whole number. Those beyond kHuge, which no true value reaches, are held as kHuge.
using StatedNumber = __int128_t;
inline constexpr StatedNumber kHuge = StatedNumber{1} << 120;

struct StatedPart {
  // A default constructor of its own spares each new part from being zeroed whole, which is slow.
  StatedPart() {}  // NOLINT(modernize-use-equals-default)

  std::optional<StatedNumber> pile;  // counted from the index base
  std::optional<StatedNumber> size;
  std::optional<StatedNumber> take;
  std::optional<StatedNumber> left;
  std::vector<StatedNumber> splits;  // the other pieces, if `left` is one of several

  [[nodiscard]] bool empty() const { return !pile && !size && !take && !left; }
  friend bool operator==(const StatedPart&, const StatedPart&) = default;
};

// A list that may be absent, and keeps its memory when it is cleared.
struct StatedList {
  bool given = false;
  std::vector<StatedNumber> numbers;

  void clear() {
    given = false;
    numbers.clear();
  }
};

// By its parts, by the position that it leaves, or by both.
struct StatedMove {
  std::vector<StatedPart> parts;
  StatedList after;

  [[nodiscard]] bool empty() const { return parts.empty() && !after.given; }
  void clear() {
    parts.clear();
    after.clear();
  }
};

// A number that follows from the position, such as its Grundy value, under the name of its column.
struct StatedValue {
  std::string_view name;
  StatedNumber number = 0;
};

struct Claim {
  bool missing = false;
  std::string unreadable;  // why, if it is

  std::optional<Verdict> verdict;
  StatedMove move;
  std::vector<StatedMove> other_moves;  // that are said to win too; the worst grade counts
  std::optional<std::vector<StatedMove>> moves;
  std::vector<StatedValue> values;

  // A template may say less about a move than it takes to play it; then any winning move may fit.
  bool by_template = false;
  // A move, or a value of a one-pile move, was asked for and not given.
  bool withholds_move = false;
  bool withholds_part = false;

  std::string misquoted;  // the name of something that it repeats from the game, wrongly
  std::optional<std::string> id;
  std::string text;  // what it was read from, if that is to be shown

  void add_text(std::string_view more) {
    if (!text.empty() && !more.empty()) text += " ... ";
    text += more;
  }

  [[nodiscard]] bool says_nothing() const {
    return !verdict && move.empty() && !moves && values.empty();
  }

  // Whether anything but the verdict and the parts of the move bears on the grade.
  [[nodiscard]] bool has_more_than_a_move() const {
    return missing || !unreadable.empty() || move.after.given || moves || !values.empty() ||
           !other_moves.empty() || withholds_move || withholds_part || !misquoted.empty();
  }

  // Adds {pile}, {size}, {take} and {left} that stood alone. If they contradict the move that was
  // stated as a whole, the move is misquoted.
  void add_loose_part(const StatedPart& loose);

  void clear() {
    missing = by_template = withholds_move = withholds_part = false;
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
