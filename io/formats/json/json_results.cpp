#include "io/formats/json/json_results.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/digits.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/json_text.h"
#include "io/base/unicode.h"
#include "io/formats/json/json_format.h"

namespace nimsum {

JsonResults::JsonResults(const ResultShape& shape, bool array)
    : style_(shape.style), before_row_(array ? ",\n" : "") {
  always_id_ = style_.shows(column::id);
  append(opening_, '{');
  if (shape.with_file || style_.shows(column::file)) {
    if (!is_utf8(shape.file))
      throw Error(str::format("{}: the file's name is not UTF-8, which JSON must be", shape.file));
    append(opening_, R"("file":)");
    append_json_string(opening_, shape.file);
    append(opening_, ',');
  }
  append(opening_, R"("case":)");
  for (const Column* shown : style_.show) {
    if (shown->role != Role::label)
      append(members_.emplace_back(shown, Bytes()).second, str::format(R"(,"{}":)", shown->name));
  }
  if (!shape.kept) return;
  std::vector<std::string_view> ours{"case", "verdict"};
  for (const Column* shown : style_.show) ours.push_back(shown->name);
  if (shape.with_file) ours.emplace_back("file");
  if (shape.with_errors) ours.emplace_back("error");
  if (style_.shows(column::game)) ours.emplace_back("misere");
  kept_.emplace(std::move(ours));
}

Envelope JsonResults::envelope() const {
  return before_row_.empty() ? Envelope{} : Envelope{"[", ",", "\n]\n", "]\n"};
}

std::size_t JsonResults::write(Solution& solution, Bytes& out) {
  return write_some(solution.verdicts().size(), out, [&](std::size_t i) {
    append(out, before_row_);
    append_members(solution, i, out);
    close_row(solution.slice().batch, solution.slice().first + i, false, out);
  });
}

void JsonResults::write_error(const Batch& batch, std::size_t game, std::string_view cause,
                              Bytes& out) {
  append(out, before_row_);
  open_error(batch, game, cause, out);
  close_row(batch, game, true, out);
}

inline void JsonResults::close_row(const Batch& batch, std::size_t game, bool is_error,
                                   Bytes& out) {
  if (kept_) {
    kept_->begin_object(!batch.ids[game].empty(), is_error);
    kept_->append(batch.kept, game, out);
  }
  if (before_row_.empty()) return append(out, "}\n");
  append(out, '}');
}

void JsonResults::open_object(std::uint64_t case_number, std::string_view id, Bytes& out) const {
  append_padded<16>(out, view(opening_));
  append_number(out, case_number);
  if (id.empty() && !always_id_) return;
  append(out, R"(,"id":)");
  append_json_value(out, id.empty() ? "null" : id);
}

void JsonResults::open_error(const Batch& batch, std::size_t game, std::string_view cause,
                             Bytes& out) const {
  open_object(batch.first_case + game, is_utf8(batch.ids[game]) ? batch.ids[game] : "null", out);
  append(out, R"(,"error":)");
  append_json_string(out, without_controls(cause));
}

void JsonResults::append_object(Solution& solution, std::size_t i, Bytes& out) const {
  append_members(solution, i, out);
  append(out, '}');
}

[[gnu::always_inline]] inline void JsonResults::append_cell(const Cell& cell, const Slice& slice,
                                                            Bytes& out) const {
  std::visit(Overloaded{
                 [&](std::monostate) { append(out, "null"); },
                 [&](Verdict verdict) { append_json_string(out, name_of(verdict)); },
                 [&](Wide number) { append_number(out, number); },
                 [&](std::string_view text) { append_json_string(out, text); },
                 [&](JsonText text) { append_json_value(out, text.json); },
                 [&](const Numbers& list) {
                   std::visit([&](auto typed) { append_json_numbers(out, typed); }, list);
                 },
                 [&](std::span<const Wide> list) { append_json_numbers(out, list); },
                 [&](Move move) { append_move(move, out); },
                 [&](const MoveList* moves) { append_moves(*moves, out); },
                 [&](const Game*) { append_game(slice.segment.game, out); },
                 [](Pieces) { assert(false); },  // only a template has them
             },
             cell);
}

void JsonResults::append_members(Solution& solution, std::size_t i, Bytes& out) const {
  open_object(solution.slice().case_of(i), solution.slice().id(i), out);
  if (solution.verdict(i) == Verdict::win) {
    append(out, R"(,"verdict":"win")");
  } else {
    append(out, R"(,"verdict":"lose")");
  }
  for (const auto& [shown, key] : members_) {
    append_padded<16>(out, view(key));
    const bool offered = shown->is_offered_by(solution.slice().game());
    append_cell(offered ? shown->value(solution, i, {}, style_.index_base) : Cell(),
                solution.slice(), out);
  }
}

// Neighbouring games mostly share their rule, so it is spelled once for all.
void JsonResults::append_game(const GamePointer& game, Bytes& out) const {
  if (game != last_game_) {
    last_game_ = game;
    spelled_game_.clear();
    append_json_string(spelled_game_, game->name());
    if (game->misere() && !style_.shows(column::misere)) append(spelled_game_, R"(,"misere":true)");
  }
  append_padded<16>(out, view(spelled_game_));
}

void JsonResults::append_move(Move move, Bytes& out) const {
  constexpr std::size_t kLongestPart = 256;
  for (const Part& part : move) {
    char* at = out.room(kLongestPart);
    *at++ = &part == move.data() ? '[' : ',';
    at = write_small_number(write_text(at, R"({"pile":)"), Pile{part.pile} + style_.index_base);
    at = write_number(write_text(at, R"(,"take":)"), part.take());
    at = write_number(write_text(at, R"(,"left":[)"), part.left);
    for (const Pile piece : part.middle_pieces()) {
      out.extend_to(at);
      at = write_number(write_text(out.room(kLongestPart), ","), piece);
    }
    if (part.split != 0) at = write_number(write_text(at, ","), part.split);
    out.extend_to(write_text(at, "]}"));
  }
  append(out, ']');
}

void JsonResults::append_moves(const MoveList& moves, Bytes& out) const {
  append(out, '[');
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i > 0) append(out, ',');
    append_move(moves[i], out);
  }
  append(out, ']');
}

std::unique_ptr<ResultWriter> make_json_lines_results(const ResultShape& shape) {
  return std::make_unique<JsonResults>(shape);
}

std::unique_ptr<ResultWriter> make_json_array_results(const ResultShape& shape) {
  return std::make_unique<JsonResults>(shape, true);
}

}  // namespace nimsum
