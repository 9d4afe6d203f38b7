// How results are written: which columns are shown, and in which templates.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "io/output/columns.h"

namespace nimsum {

using Shown = std::vector<const Column*>;

// Parses a list of column names such as "move,after". Drops duplicates, and `verdict`, which is
// always shown. Throws Error.
Shown parse_show(std::string_view list);
// Replaces the escapes for newline, tab and backslash with the characters that they stand for.
std::string unescaped(std::string_view text);

// A sequence of literal text and columns, parsed from a pattern such as "take {take} from {pile}".
class Template {
 public:
  struct Element {
    const Column* column = nullptr;  // null for literal text
    std::string text;

    [[nodiscard]] bool is(const Column& other) const { return column == &other; }

    friend bool operator==(const Element&, const Element&) = default;
  };

  Template() = default;
  // Throws Error for an unmatched brace or an unknown column.
  explicit Template(std::string_view text);
  // Parses a move format. Throws Error unless it has a column, and all its columns describe a move.
  static Template for_moves(std::string_view text);
  // Returns the default template: the verdict and the shown columns, separated by tabs. An
  // explanation goes on the lines below.
  static Template columns(Verdict verdict, const Shown& show);

  [[nodiscard]] const std::vector<Element>& elements() const { return elements_; }
  [[nodiscard]] bool uses(const Column& column) const;
  [[nodiscard]] bool constant() const;
  [[nodiscard]] bool blank() const { return constant() && lead().empty(); }
  [[nodiscard]] bool has_line_break() const;

  // Returns the template's first non-blank line.
  [[nodiscard]] Template first_line() const;

  // Returns the literal text at the start of the template, trimmed.
  [[nodiscard]] std::string_view lead() const;

  friend bool operator==(const Template&, const Template&) = default;

 private:
  void add_text(std::string_view text);

  std::vector<Element> elements_;
};

inline constexpr std::string_view kDefaultMoveFormat = "{pile}:{size}->{left}";

// The settings that decide the text of a result. Answers are read with the same settings.
struct Style {
  Shown show{&column::move};
  bool custom = false;  // whether the user or a preset supplied the templates `win` and `lose`
  Template win = Template::columns(Verdict::win, show);
  Template lose = Template::columns(Verdict::lose, show);
  // Results are written in the last of these formats. Answers may use any of them.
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
  // Whether the templates are the default ones, for which there is a fast answer parser.
  [[nodiscard]] bool is_default() const;
  [[nodiscard]] bool needs_first_move() const;
  // Whether the output needs every pile, so that a NimDigest is not enough.
  [[nodiscard]] bool needs_all_piles() const;
  // Throws GameError if the templates use a column that the game does not offer.
  void check(const Game& game) const;
};

}  // namespace nimsum
