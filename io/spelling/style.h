// How results are spelled: what is shown, and the templates.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// What --show lists and templates hold in braces.
enum class Name : std::uint8_t {
  verdict,
  move,
  after,
  grundy,
  count,
  moves,
  piles,
  limit,
  set,
  game,
  misere,
  id,
  case_number,
  file,
  pile,  // these four are for templates only
  size,
  take,
  left,
  literal,
};

std::string_view name_of(Name name);
constexpr bool is_of_a_part(Name name) { return name >= Name::pile && name <= Name::left; }
inline std::string_view name_of(Verdict verdict) {
  return verdict == Verdict::win ? "win" : "lose";
}

// Not every game has a Grundy value, or a count and a list of moves.
inline bool offers(const Game& game, Name name) {
  if (name == Name::grundy) return game.abilities().grundy;
  return (name != Name::count && name != Name::moves) || game.abilities().move_lists;
}

// Those that --show takes.
std::span<const std::string_view> shown_names();

// A list such as "move,after", without `verdict` and repeats. Throws Error.
std::vector<Name> parse_show(std::string_view list);
// Turns \n, \t and \\ into what they stand for.
std::string unescaped(std::string_view text);

class Template {
 public:
  struct Piece {
    Name name = Name::literal;
    std::string text;

    friend bool operator==(const Piece&, const Piece&) = default;
  };

  Template() = default;
  // Throws Error.
  explicit Template(std::string_view text);
  static Template for_moves(std::string_view text);
  // The verdict and what is shown, with tabs between.
  static Template columns(Verdict verdict, const std::vector<Name>& show);

  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] bool uses(Name name) const;
  [[nodiscard]] bool constant() const;
  [[nodiscard]] bool blank() const { return constant() && lead().empty(); }
  [[nodiscard]] bool has_line_break() const;

  // Its first line that is not blank.
  [[nodiscard]] Template first_line() const;

  // The fixed text that it begins with, trimmed.
  [[nodiscard]] std::string_view lead() const;

  friend bool operator==(const Template&, const Template&) = default;

 private:
  void add_text(std::string_view text);

  std::vector<Piece> pieces_;
};

inline constexpr std::string_view kDefaultMoveFormat = "{pile}:{size}->{left}";

struct Style {
  std::vector<Name> show{Name::move};
  bool custom = false;  // the lines come from --win and --lose
  Template win = Template::columns(Verdict::win, show);
  Template lose = Template::columns(Verdict::lose, show);
  // Results are written in the last. Answers may use any.
  std::vector<Template> move_formats{Template::for_moves(kDefaultMoveFormat)};
  std::string move_separator = " ";
  unsigned index_base = 1;

  [[nodiscard]] const Template& line(Verdict verdict) const {
    return verdict == Verdict::win ? win : lose;
  }
  [[nodiscard]] bool uses(Name name) const { return win.uses(name) || lose.uses(name); }
  // Whether lines are those of `solve` without flags, which have fast paths.
  [[nodiscard]] bool is_default() const;
  [[nodiscard]] bool needs_first_move() const;
  // Whether a NimDigest would not do.
  [[nodiscard]] bool needs_all_piles() const;
  // Throws GameError if it asks for what the game does not have.
  void check(const Game& game) const;
};

}  // namespace nimsum
