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

enum class RecordItem : std::uint8_t { n, piles, pile, limit, set_size, set, skip };

// The names of a game's numbers, in reading order.
class Record {
 public:
  // Throws Error unless the names make a record.
  explicit Record(std::string_view names);

  // `given` if there is one, checked against the game and layout; else the game's own.
  static Record of(const Game& game, Layout layout, const std::optional<Record>& given);

  [[nodiscard]] const std::vector<RecordItem>& items() const { return items_; }
  [[nodiscard]] bool has(RecordItem item) const { return count(item) > 0; }
  [[nodiscard]] std::size_t count(RecordItem item) const;
  [[nodiscard]] std::size_t index_of(RecordItem item) const;
  [[nodiscard]] std::string to_string() const;

  // For writing: whether a line ends between these two slots, with only empty lists between them.
  // Without a /, a list of piles begins a line as judges write it, unless a game must keep to one.
  [[nodiscard]] bool breaks_between(std::size_t earlier, std::size_t later, Layout layout) const {
    if (lines_.empty()) return items_[later] == RecordItem::piles && layout != Layout::lines;
    return lines_[earlier] != lines_[later];
  }
  // Throws Error if its lines could not be read back in the layout.
  void check_lines(Layout layout) const;

  // Whether it ends in a list with no count, which takes the rest of the line.
  [[nodiscard]] bool open_ended() const;
  // Whether it is a fixed number of numbers, with the piles side by side.
  [[nodiscard]] bool fixed() const;

 private:
  void check_order() const;
  void check_against(const Game& game) const;

  std::vector<RecordItem> items_;
  std::vector<std::size_t> lines_;  // of each slot, if the names had a /
};

}  // namespace nimsum
