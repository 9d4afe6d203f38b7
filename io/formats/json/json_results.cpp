#include "io/formats/json/json_results.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/digits.h"
#include "io/base/json_text.h"
#include "io/formats/json/json_format.h"

namespace nimsum {

JsonResults::JsonResults(const ResultShape& shape, bool array)
    : style_(shape.style), before_row_(array ? ",\n" : "") {
  const std::vector<Name>& show = style_.show;
  always_id_ = std::count(show.begin(), show.end(), Name::id) > 0;
  append(opening_, '{');
  if (shape.with_file || std::count(show.begin(), show.end(), Name::file) > 0) {
    append(opening_, R"("file":)");
    append_json_string(opening_, shape.file);
    append(opening_, ',');
  }
  append(opening_, R"("case":)");
  for (const Name name : show) {
    if (name < Name::id)
      append(members_.emplace_back(name, Bytes()).second, str::format(R"(,"{}":)", name_of(name)));
  }
  if (!shape.kept) return;
  std::vector<std::string_view> ours{"case", "verdict"};
  for (const Name name : show) ours.push_back(name_of(name));
  if (shape.with_file) ours.emplace_back("file");
  if (shape.with_errors) ours.emplace_back("error");
  if (std::ranges::count(show, Name::game) > 0) ours.emplace_back("misere");
  kept_.emplace(std::move(ours));
}

Envelope JsonResults::envelope() const {
  return before_row_.empty() ? Envelope{} : Envelope{"[", ",", "\n]\n", "]\n"};
}

std::size_t JsonResults::write(Solution& solution, Bytes& out) {
  return write_some(solution.verdicts().size(), out, [&](std::size_t i) {
    append(out, before_row_);
    append_members(solution, i, out);
    close_row(solution.slice().batch, solution.slice().first + i, out);
  });
}

void JsonResults::write_error(const Batch& batch, std::size_t game, std::string_view cause,
                              Bytes& out) {
  append(out, before_row_);
  open_object(batch.first_case + game, batch.ids[game], out);
  append(out, R"(,"error":)");
  append_json_string(out, cause);
  close_row(batch, game, out);
}

inline void JsonResults::close_row(const Batch& batch, std::size_t game, Bytes& out) {
  if (kept_) {
    kept_->begin_object(!batch.ids[game].empty());
    kept_->append(batch.kept, game, out);
  }
  before_row_.empty() ? append(out, "}\n") : append(out, '}');
}

void JsonResults::open_object(std::uint64_t case_number, std::string_view id, Bytes& out) const {
  append_padded<16>(out, view(opening_));
  append_number(out, case_number);
  if (id.empty() && !always_id_) return;
  append(out, R"(,"id":)");
  append_json_value(out, id.empty() ? "null" : id);
}

void JsonResults::append_object(Solution& solution, std::size_t i, Bytes& out) const {
  append_members(solution, i, out);
  append(out, '}');
}

void JsonResults::append_members(Solution& solution, std::size_t i, Bytes& out) const {
  open_object(solution.slice().case_of(i), solution.slice().id(i), out);
  if (solution.verdict(i) == Verdict::win) {
    append(out, R"(,"verdict":"win")");
  } else {
    append(out, R"(,"verdict":"lose")");
  }
  for (const auto& [name, key] : members_) {
    append_padded<16>(out, view(key));
    append_value(name, solution, i, out);
  }
}

void JsonResults::append_value(Name name, Solution& solution, std::size_t i, Bytes& out) const {
  const Run& run = solution.slice().run;
  if (!offers(solution.slice().game(), name)) return append(out, "null");
  switch (name) {
    case Name::move:
      return append_move(solution.move(i), out);
    case Name::after:
      if (solution.move(i).empty()) return append(out, "null");
      return append_json_numbers(out, solution.after(i, solution.move(i)));
    case Name::grundy:
      return append_number(out, solution.grundy(i));
    case Name::count:
      return append_number(out, solution.count(i));
    case Name::moves:
      return append_moves(solution.moves(i), out);
    case Name::piles:
      return std::visit([&](auto typed) { append_json_numbers(out, run.position(typed, i).piles); },
                        run.numbers);
    case Name::limit:
      return run.limits == nullptr ? append(out, "null") : append_number(out, run.limits[i]);
    case Name::set:
      return run.sets == nullptr ? append(out, "null") : append_json_numbers(out, run.set(i));
    case Name::misere:
      return append(out, solution.slice().game().misere() ? "true" : "false");
    default:
      append_game(solution.slice().segment.game, out);
  }
}

// Neighbouring games mostly share their rule, so it is spelled once for all.
void JsonResults::append_game(const GamePointer& game, Bytes& out) const {
  if (game != last_game_) {
    last_game_ = game;
    spelled_game_.clear();
    append_json_string(spelled_game_, game->name());
    if (game->misere() && std::ranges::count(style_.show, Name::misere) == 0)
      append(spelled_game_, R"(,"misere":true)");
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
  if (move.empty()) {
    append(out, "null");
  } else {
    append(out, ']');
  }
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
