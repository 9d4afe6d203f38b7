#include "io/output/columns.h"

#include <algorithm>

#include "core/explain/explanation.h"
#include "core/search/game_length.h"

namespace nimsum {
namespace {

JsonText truth(bool holds) { return {holds ? "true" : "false"}; }

Cell verdict_cell(Solution& solution, std::size_t i) { return solution.verdict(i); }
Cell win_cell(Solution& solution, std::size_t i) {
  return truth(solution.verdict(i) == Verdict::win);
}
Cell grundy_cell(Solution& solution, std::size_t i) {
  return solution.slice().game(i).grundy(solution.position(i));
}
Cell count_cell(Solution& solution, std::size_t i) {
  return solution.slice().game(i).count_moves(solution.position(i));
}
Cell length_cell(Solution& solution, std::size_t i) {
  return Uint128{game_length(solution.find(i).rule, solution.position(i))};
}
Cell moves_cell(Solution& solution, std::size_t i) { return &solution.moves(i); }

Cell move_cell(Solution& solution, std::size_t i) {
  return solution.move(i).empty() ? Cell() : solution.move(i);
}

Cell after_cell(Solution& solution, std::size_t i) {
  return solution.move(i).empty() ? Cell() : solution.after(i, solution.move(i));
}

Cell piles_cell(const Question& question) {
  const Extent extent = question.run->extent(question.index);
  return std::visit(
      [extent](auto all) {
        return Cell(std::in_place_type<Numbers>, all.subspan(extent.start, extent.count));
      },
      question.run->numbers);
}

Cell limit_cell(const Question& question) {
  return question.run->limits == nullptr ? Cell() : Uint128{question.run->limits[question.index]};
}

Cell set_cell(const Question& question) {
  return question.run->sets == nullptr ? Cell() : Numbers(question.run->set(question.index));
}

Cell game_cell(const Question& question) { return question.game; }
Cell misere_cell(const Question& question) { return truth(question.game->misere()); }
Cell id_cell(const Question& question) {
  return question.id.empty() ? Cell() : JsonText{question.id};
}
Cell case_cell(const Question& question) { return Uint128{question.case_number}; }
Cell file_cell(const Question& question) { return question.file; }

// Returns a cell with the text from `write(position)`. The text is held in a thread-local buffer.
template <class Write>
Cell prose_cell(const Question& question, Write write) {
  thread_local Buffer<Pile> piles;
  thread_local std::string text;
  text = write(question.run->widened(question.index, piles));
  return std::string_view(text);
}

Cell why_cell(const Question& question) {
  return prose_cell(question, [&](const Position& at) {
    return explanation_for(*question.game, at, {question.index_base});
  });
}
Cell prompt_cell(const Question& question) {
  return prose_cell(question, [&](const Position& at) { return prompt_for(*question.game, at); });
}
Cell completion_cell(const Question& question) {
  return prose_cell(question, [&](const Position& at) {
    return completion_for(*question.game, at, {question.index_base});
  });
}

Cell pile_cell(const Part& part, unsigned index_base) { return Uint128{part.pile} + index_base; }
Cell size_cell(const Part& part, unsigned /*index_base*/) { return Uint128{part.size}; }
Cell take_cell(const Part& part, unsigned /*index_base*/) { return Uint128{part.take()}; }
Cell left_cell(const Part& part, unsigned /*index_base*/) { return Pieces{&part}; }

// The order matters: an answer's fields are read, and its numbers are checked, in this order.
// clang-format off
constexpr Column kColumns[] = {  // NOLINT(modernize-avoid-c-arrays)
  {"verdict", "verdict",                 Role::result,  Needs::nothing,        ReadBack::verdict,     verdict_cell},
  {"win",     "verdict",                 Role::synonym, Needs::nothing,        ReadBack::truth,       win_cell},
  {"move",    "move",                    Role::result,  Needs::first_move,     ReadBack::move,        move_cell},
  {"after",   "position after the move", Role::result,  Needs::piles_and_move, ReadBack::after,       after_cell},
  {"grundy",  "Grundy value",            Role::result,  Needs::grundy,         ReadBack::number,      grundy_cell},
  {"count",   "number of winning moves", Role::result,  Needs::move_lists,     ReadBack::number,      count_cell},
  {"moves",   "list of winning moves",   Role::result,  Needs::move_lists,     ReadBack::moves,       moves_cell},
  {"length",  "length of best play",     Role::requested, Needs::piles_and_rule, ReadBack::number,    length_cell},
  {"why",     "explanation",             Role::prose,   Needs::piles,          ReadBack::same_text,   why_cell},
  {"prompt",  "prompt",                  Role::prose,   Needs::words,          ReadBack::same_text,   prompt_cell},
  {"completion", "completion",           Role::prose,   Needs::words,          ReadBack::same_text,   completion_cell},
  {"piles",   "position",                Role::input,   Needs::piles,          ReadBack::same_list,   piles_cell},
  {"limit",   "limit",                   Role::input,   Needs::nothing,        ReadBack::same_number, limit_cell},
  {"set",     "set",                     Role::input,   Needs::nothing,        ReadBack::same_list,   set_cell},
  {"game",    "game",                    Role::input,   Needs::nothing,        ReadBack::same_text,   game_cell},
  {"misere",  "misere",                  Role::input,   Needs::nothing,        ReadBack::same_text,   misere_cell},
  {"id",      "id",                      Role::label,   Needs::nothing,        ReadBack::same_text,   id_cell},
  {"case",    "case",                    Role::label,   Needs::nothing,        ReadBack::same_number, case_cell},
  {"file",    "file",                    Role::label,   Needs::nothing,        ReadBack::same_text,   file_cell},
  {"pile",    "pile",                    Role::part,    Needs::first_move,     ReadBack::pile,        pile_cell},
  {"size",    "size",                    Role::part,    Needs::first_move,     ReadBack::size,        size_cell},
  {"take",    "take",                    Role::part,    Needs::first_move,     ReadBack::take,        take_cell},
  {"left",    "rest",                    Role::part,    Needs::first_move,     ReadBack::left,        left_cell},
};
// clang-format on

constexpr const Column& row(std::string_view name) {
  return *std::ranges::find(kColumns, name, &Column::name);
}

}  // namespace

namespace column {
constexpr const Column &verdict = row("verdict"), &move = row("move"), &after = row("after"),
                       &moves = row("moves"), &piles = row("piles"), &game = row("game"),
                       &misere = row("misere"), &id = row("id"), &case_number = row("case"),
                       &file = row("file"), &why = row("why"), &prompt = row("prompt"),
                       &pile = row("pile"), &size = row("size"), &take = row("take"),
                       &left = row("left");
}  // namespace column

std::span<const Column> columns() { return kColumns; }

std::vector<std::string_view> shown_names() {
  std::vector<std::string_view> names;
  for (const Column& each : kColumns) {
    if (each.role != Role::part && each.role != Role::synonym) names.push_back(each.name);
  }
  return names;
}

// A NimDigest preserves only the verdict, the first move and the Grundy value.
bool Column::needs_all_piles() const {
  return needs != Needs::nothing && needs != Needs::first_move && needs != Needs::grundy;
}

std::optional<StatedNumber>& Column::member_in(StatedPart& part) const {
  assert(role == Role::part);
  return read_back == ReadBack::pile   ? part.pile
         : read_back == ReadBack::size ? part.size
         : read_back == ReadBack::take ? part.take
                                       : part.left;
}

}  // namespace nimsum
