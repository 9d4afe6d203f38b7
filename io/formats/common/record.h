// Describes how a stream of bare numbers is divided into games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// How the games in a stream of numbers are delimited.
enum class Layout : std::uint8_t {
  counted,   // the number of games comes first
  eof,       // games continue to the end of the input
  zero,      // a game of all zeros marks the end
  lines,     // each line is one game
  one_game,  // like `eof`, but with exactly one game; automatic detection may choose this
};

enum class RecordItem : std::uint8_t { n, piles, pile, limit, set_size, set, skip };

// The meaning of each number of a game, in reading order. For example, `n piles` is a pile count
// followed by that many piles. A `/` between names marks a line break for writing.
class Record {
 public:
  // Parses a list of item names. Throws Error if they do not form a valid record.
  explicit Record(std::string_view names);

  // Returns `given` if set, or else the game's default record. Throws Error if the record does not
  // fit the game and the layout.
  static Record of(const Game& game, Layout layout, const std::optional<Record>& given);

  [[nodiscard]] const std::vector<RecordItem>& items() const { return items_; }
  [[nodiscard]] bool has(RecordItem item) const { return count(item) > 0; }
  [[nodiscard]] std::size_t count(RecordItem item) const;
  [[nodiscard]] std::size_t index_of(RecordItem item) const;
  [[nodiscard]] std::string to_string() const;

  // For writing: whether a line break goes between the items at these indices, when only empty
  // lists lie between them. If the record has no `/`, a list of piles begins a new line, as in
  // online judges' inputs, except with Layout::lines.
  [[nodiscard]] bool breaks_between(std::size_t earlier, std::size_t later, Layout layout) const {
    if (lines_.empty()) return items_[later] == RecordItem::piles && layout != Layout::lines;
    return lines_[earlier] != lines_[later];
  }
  // Throws Error if games written with this record's line breaks could not be read in the layout.
  void check_lines(Layout layout) const;

  // Whether the record ends in a list with no count, which extends to the end of the line.
  [[nodiscard]] bool open_ended() const;
  // Whether the record has a fixed length, and its piles are adjacent.
  [[nodiscard]] bool fixed() const;

 private:
  void check_order() const;
  void check_against(const Game& game) const;

  std::vector<RecordItem> items_;
  std::vector<std::size_t> lines_;  // the line of each item; empty if the record has no `/`
};

}  // namespace nimsum
