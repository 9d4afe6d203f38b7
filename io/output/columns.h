// The table of columns: all that a result can show, and an answer can state.
#pragma once

#include <stdexcept>
#include <variant>

#include "core/base/overloaded.h"
#include "core/grade/claim.h"
#include "io/batch/solution.h"
#include "io/output/question.h"

namespace nimsum {

// An id or a truth value, as JSON spells it.
struct JsonText {
  std::string_view json;
};

// What a move leaves of one pile, which may be several pieces.
struct Pieces {
  const Part* part;
};

// The value of a column for one game. Each format has one spelling for each of these. GCC visits
// more than eleven kinds through a table, which is much slower.
using Cell = std::variant<std::monostate, Verdict, Uint128, std::string_view, JsonText, Numbers,
                          std::span<const Uint128>, Pieces, Move, const MoveList*, const Game*>;

enum class Role : std::uint8_t {
  result,     // worked out from the game; an answer object may state it under its name
  requested,  // the same, but the name is a common one, so only if --show names it
  input,      // repeats the game
  label,      // says which game it is, and so leads a row of JSON or CSV
  part,       // of a move on one pile; for templates and answers
  synonym,    // for answers only
  lesson,     // prose; in an answer object, the name means nothing
};

// What must be at hand to give its value. A long Nim game is otherwise kept only as a digest.
enum class Needs : std::uint8_t {
  nothing,
  first_move,
  grundy,
  piles,
  piles_and_move,
  piles_and_rule,  // a rule that knows its moves
  move_lists,
  words,  // the piles, and a rule that is no script
};

// What it is read as, in an answer.
enum class ReadBack : std::uint8_t {
  number,  // graded against its value
  // These must repeat their value.
  same_number,
  same_list,
  same_text,
  // These are the answer itself.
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

struct Column {
  // Only a value that needs no solution can be read back as the `same`.
  using OfQuestion = Cell (*)(const Question& question);
  using OfSolution = Cell (*)(Solution& solution, std::size_t i);
  using OfPart = Cell (*)(const Part& part, unsigned index_base);
  using Getter = std::variant<OfQuestion, OfSolution, OfPart>;

  // Nothing has a default, and what does not fit together does not compile.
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
  // Where a stated move holds it. Only for Role::part.
  [[nodiscard]] std::optional<StatedNumber>& slot_in(StatedPart& part) const;

  // It lasts until the solution is asked again. `file` holds the games.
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

  std::string_view name;  // in --show, in braces, and as a key or heading
  std::string_view noun;  // in the reason for a grade
  Role role;
  Needs needs;
  ReadBack read_back;
  Getter getter;
};

std::span<const Column> columns();
// Those that --show takes.
std::vector<std::string_view> shown_names();

// The rows that formats and templates treat in their own way.
namespace column {
extern const Column &verdict, &move, &after, &moves, &piles, &game, &misere, &id, &case_number,
    &file, &why, &prompt, &pile, &size, &take, &left;
}

inline std::string_view name_of(Verdict verdict) {
  return verdict == Verdict::win ? "win" : "lose";
}

}  // namespace nimsum
