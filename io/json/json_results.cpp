#include "io/json/json_results.h"

#include <algorithm>

#include "core/base/compose.h"
#include "io/base/digits.h"
#include "io/base/json_text.h"
#include "io/json/json_format.h"

namespace nimsum {

JsonResults::JsonResults(const ResultShape& shape, bool array)
    : style_(shape.style), before_row_(array ? ",\n" : "") {
  const std::vector<Name>& show = style_.show;
  always_id_ = std::count(show.begin(), show.end(), Name::id) > 0;
  put(opening_, '{');
  if (shape.with_file || std::count(show.begin(), show.end(), Name::file) > 0) {
    put(opening_, R"("file":)");
    put_json_string(opening_, shape.file);
    put(opening_, ',');
  }
  put(opening_, R"("case":)");
  for (const Name name : show) {
    if (name < Name::id)
      put(members_.emplace_back(name, Bytes()).second, compose(R"(,"{}":)", name_of(name)));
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
    put(out, before_row_);
    put_members(solution, i, out);
    close_row(solution.slice().batch, solution.slice().first + i, out);
  });
}

void JsonResults::write_error(const Batch& batch, std::size_t game, std::string_view cause,
                              Bytes& out) {
  put(out, before_row_);
  open_object(batch.first_case + game, batch.ids[game], out);
  put(out, R"(,"error":)");
  put_json_string(out, cause);
  close_row(batch, game, out);
}

inline void JsonResults::close_row(const Batch& batch, std::size_t game, Bytes& out) {
  if (kept_) {
    kept_->begin_object(!batch.ids[game].empty());
    kept_->put(batch.kept, game, out);
  }
  before_row_.empty() ? put(out, "}\n") : put(out, '}');
}

void JsonResults::open_object(std::uint64_t case_number, std::string_view id, Bytes& out) const {
  put_padded<16>(out, view(opening_));
  put_number(out, case_number);
  if (id.empty() && !always_id_) return;
  put(out, R"(,"id":)");
  put_json_value(out, id.empty() ? "null" : id);
}

void JsonResults::put_object(Solution& solution, std::size_t i, Bytes& out) const {
  put_members(solution, i, out);
  put(out, '}');
}

void JsonResults::put_members(Solution& solution, std::size_t i, Bytes& out) const {
  open_object(solution.slice().case_of(i), solution.slice().id(i), out);
  solution.verdict(i) == Verdict::win ? put(out, R"(,"verdict":"win")")
                                      : put(out, R"(,"verdict":"lose")");
  for (const auto& [name, key] : members_) {
    put_padded<16>(out, view(key));
    put_value(name, solution, i, out);
  }
}

void JsonResults::put_value(Name name, Solution& solution, std::size_t i, Bytes& out) const {
  const Run& run = solution.slice().run;
  if (!offers(solution.slice().game(), name)) return put(out, "null");
  switch (name) {
    case Name::move:
      return put_move(solution.move(i), out);
    case Name::after:
      if (solution.move(i).empty()) return put(out, "null");
      return put_json_numbers(out, solution.after(i, solution.move(i)));
    case Name::grundy:
      return put_number(out, solution.grundy(i));
    case Name::count:
      return put_number(out, solution.count(i));
    case Name::moves:
      return put_moves(solution.moves(i), out);
    case Name::piles:
      return std::visit([&](auto typed) { put_json_numbers(out, run.position(typed, i).piles); },
                        run.numbers);
    case Name::limit:
      return run.limits == nullptr ? put(out, "null") : put_number(out, run.limits[i]);
    case Name::set:
      return run.sets == nullptr ? put(out, "null") : put_json_numbers(out, run.set(i));
    case Name::misere:
      return put(out, solution.slice().game().misere() ? "true" : "false");
    default:
      put_game(solution.slice().segment.game, out);
  }
}

// Neighbouring games mostly share their rule, so it is spelled once for all.
void JsonResults::put_game(const GamePointer& game, Bytes& out) const {
  if (game != last_game_) {
    last_game_ = game;
    spelled_game_.clear();
    put_json_string(spelled_game_, game->name());
    if (game->misere() && std::ranges::count(style_.show, Name::misere) == 0)
      put(spelled_game_, R"(,"misere":true)");
  }
  put_padded<16>(out, view(spelled_game_));
}

void JsonResults::put_move(Move move, Bytes& out) const {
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
  move.empty() ? put(out, "null") : put(out, ']');
}

void JsonResults::put_moves(const MoveList& moves, Bytes& out) const {
  put(out, '[');
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i > 0) put(out, ',');
    put_move(moves[i], out);
  }
  put(out, ']');
}

std::unique_ptr<ResultWriter> make_json_lines_results(const ResultShape& shape) {
  return std::make_unique<JsonResults>(shape);
}

std::unique_ptr<ResultWriter> make_json_array_results(const ResultShape& shape) {
  return std::make_unique<JsonResults>(shape, true);
}

}  // namespace nimsum
