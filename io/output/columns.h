// This folder formats results, and matches text against the same templates to read answers back.
//
// A column is one value that a result can show or an answer can state, such as `move` or `grundy`.
// This header declares the table of all columns. A Style (style.h) selects columns and holds the
// templates for a win and a loss. To write results, ResultFormatter gathers the columns' values and
// passes them to RowFormat, which knows nothing of games. To read an answer, AnswerForms tries each
// template with a Matcher, which fills in a Claim.
#pragma once

#include <stdexcept>
#include <variant>

#include "core/base/overloaded.h"
#include "core/grade/claim.h"
#include "io/batch/solution.h"
#include "io/output/question.h"

namespace nimsum {

// An id or a boolean, as JSON text.
struct JsonText {
  std::string_view json;
};

// What a move leaves of one pile, which may be several pieces.
struct Pieces {
  const Part* part;
};

// The value of one column for one game. Each output format defines how to write each alternative.
// Keep to eleven alternatives: with more, GCC's std::visit uses a function table, which is much
// slower.
using Cell = std::variant<std::monostate, Verdict, Uint128, std::string_view, JsonText, Numbers,
                          std::span<const Uint128>, Pieces, Move, const MoveList*, const Game*>;

// The kind of value in a column. An "answer object" is a JSON or CSV answer with named fields.
enum class Role : std::uint8_t {
  result,  // computed from the game; an answer object may state it under the column's name
  // A result whose name could occur by accident, so an answer's value is read only if the user
  // selected this column.
  requested,
  input,    // repeats part of the input
  label,    // identifies the game, and so comes first in a row of JSON or CSV
  part,     // pile, size, take or left of a one-pile move; for templates and answers only
  synonym,  // another form of a result, accepted in answers only
  prose,    // explanatory text; a field with this name in an answer object is ignored
};

// What computing a column's value requires. Unless a column needs all the piles, a long Nim game is
// kept only as a digest (see NimDigest).
enum class Needs : std::uint8_t {
  nothing,
  first_move,
  grundy,
  piles,
  piles_and_move,
  piles_and_rule,  // the piles, and a rule that can generate its moves
  move_lists,
  words,  // the piles, and a rule that can be described in words, which a script cannot
};

// How a column's value is interpreted when it appears in an answer.
enum class ReadBack : std::uint8_t {
  number,  // a number that is graded against the computed value
  // The answer must repeat the true value unchanged.
  same_number,
  same_list,
  same_text,
  // The value is the answer's verdict, or describes its moves.
  verdict,
  truth,  // the verdict, as true or false
  move,
  after,
  moves,
  pile,
  size,
  take,
  left,
};

// One entry in the table of columns: its name, how to compute it, and how to read it back.
struct Column {
  // A getter computes the value from the input alone (a Question), from the solution, or from one
  // part of a move. Only a column of the first kind uses ReadBack::same_*.
  using OfQuestion = Cell (*)(const Question& question);
  using OfSolution = Cell (*)(Solution& solution, std::size_t i);
  using OfPart = Cell (*)(const Part& part, unsigned index_base);
  using Getter = std::variant<OfQuestion, OfSolution, OfPart>;

  // Every argument is required, and a getter that does not suit `its_read_back` is a compile error.
  consteval Column(std::string_view its_name, std::string_view its_noun, Role its_role,
                   Needs its_needs, ReadBack its_read_back, Getter its_getter)
      : name(its_name),
        noun(its_noun),
        role(its_role),
        needs(its_needs),
        read_back(its_read_back),
        getter(its_getter) {
    const bool repeated = read_back == ReadBack::same_number || read_back == ReadBack::same_list ||
                          read_back == ReadBack::same_text;
    if (repeated != std::holds_alternative<OfQuestion>(getter))
      throw std::logic_error(
          "a column is read back as the same if, and only if, it takes a Question");
  }
  Column(const Column&) = delete;
  Column& operator=(const Column&) = delete;

  [[nodiscard]] bool needs_first_move() const {
    return needs == Needs::first_move || needs == Needs::piles_and_move;
  }
  [[nodiscard]] bool needs_all_piles() const;
  [[nodiscard]] bool is_offered_by(const Game& game) const {
    return (needs != Needs::words || !game.capabilities().scripted) &&
           ((!needs_first_move() && needs != Needs::piles_and_rule) || game.capabilities().moves) &&
           (needs != Needs::grundy || game.capabilities().grundy) &&
           (needs != Needs::move_lists || game.capabilities().move_lists);
  }
  // Returns the member of `part` that holds this column's value. The role must be Role::part.
  [[nodiscard]] std::optional<StatedNumber>& member_in(StatedPart& part) const;

  // Returns the value for game `i`, which is valid until the next call on `solution`. `file` is the
  // name of the input.
  [[nodiscard, gnu::always_inline]] Cell value(Solution& solution, std::size_t i,
                                               std::string_view file, unsigned index_base) const {
    if (const auto* get = std::get_if<OfSolution>(&getter)) return (*get)(solution, i);
    const Slice& slice = solution.slice();
    if (const auto* get = std::get_if<OfQuestion>(&getter)) {
      const auto [rule, run, index] = solution.find(i);
      return (*get)({rule.get(), &run, index, slice.case_of(i), slice.id(i), file, {}, index_base});
    }
    if (solution.move(i).size() != 1) return {};
    return std::get<OfPart>(getter)(solution.move(i)[0], index_base);
  }

  // The name that users see: in a list of shown columns, in a template, and as a key or heading.
  std::string_view name;
  std::string_view noun;  // the column's name in grading messages
  Role role;
  Needs needs;
  ReadBack read_back;
  Getter getter;
};

std::span<const Column> columns();
// Returns the names of the columns that a user can ask to show.
std::vector<std::string_view> shown_names();

// The columns that formats and templates handle specially.
namespace column {
extern const Column &verdict, &move, &after, &moves, &piles, &game, &misere, &id, &case_number,
    &file, &why, &prompt, &pile, &size, &take, &left;
}

inline std::string_view name_of(Verdict verdict) {
  return verdict == Verdict::win ? "win" : "lose";
}

}  // namespace nimsum
