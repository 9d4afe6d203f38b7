// How results are spelled: what is shown, and the templates.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "io/output/columns.h"

namespace nimsum {

using Shown = std::vector<const Column*>;

// A list such as "move,after", without `verdict` and repeats. Throws Error.
Shown parse_show(std::string_view list);
// Turns \n, \t and \\ into what they stand for.
std::string unescaped(std::string_view text);

class Template {
 public:
  struct Element {
    const Column* column = nullptr;  // null for fixed text
    std::string text;

    [[nodiscard]] bool is(const Column& other) const { return column == &other; }

    friend bool operator==(const Element&, const Element&) = default;
  };

  Template() = default;
  // Throws Error.
  explicit Template(std::string_view text);
  static Template for_moves(std::string_view text);
  // The verdict and what is shown, with tabs between. An explanation stands below them.
  static Template columns(Verdict verdict, const Shown& show);

  [[nodiscard]] const std::vector<Element>& pieces() const { return elements_; }
  [[nodiscard]] bool uses(const Column& column) const;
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

  std::vector<Element> elements_;
};

inline constexpr std::string_view kDefaultMoveFormat = "{pile}:{size}->{left}";

struct Style {
  Shown show{&column::move};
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
  [[nodiscard]] bool uses(const Column& column) const {
    return win.uses(column) || lose.uses(column);
  }
  [[nodiscard]] bool shows(const Column& column) const {
    return std::ranges::count(show, &column) > 0;
  }
  // Whether lines are those of `solve` without flags, which have a fast parser.
  [[nodiscard]] bool is_default() const;
  [[nodiscard]] bool needs_first_move() const;
  // Whether a NimDigest would not do.
  [[nodiscard]] bool needs_all_piles() const;
  // Throws GameError if it asks for what the game does not have.
  void check(const Game& game) const;
};

}  // namespace nimsum
