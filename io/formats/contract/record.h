// How a stream of numbers is divided into games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

enum class Layout : std::uint8_t {
  counted,
  eof,
  zero,
  lines,
  one_game,  // like eof, with one record only; `auto` may choose it
};

enum class Slot : std::uint8_t { n, piles, pile, limit, set_size, set, skip };

// The names of a game's numbers, in reading order.
class Record {
 public:
  // Throws Error unless the names make a record.
  explicit Record(std::string_view names);

  // `given` if there is one, checked against the game and layout; else the game's own.
  static Record of(const Game& game, Layout layout, const std::optional<Record>& given);

  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] bool has(Slot slot) const { return count(slot) > 0; }
  [[nodiscard]] std::size_t count(Slot slot) const;
  [[nodiscard]] std::size_t index_of(Slot slot) const;
  [[nodiscard]] std::string spelled() const;

  // Whether it ends in a list with no count, which takes the rest of the line.
  [[nodiscard]] bool open_ended() const;
  // Whether it is a fixed number of numbers, with the piles side by side.
  [[nodiscard]] bool fixed() const;

 private:
  void check_order() const;
  void check_against(const Game& game) const;

  std::vector<Slot> slots_;
};

}  // namespace nimsum
