#include "io/formats/json/json_results.h"

#include "core/base/format.h"
#include "io/base/digits.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/json_text.h"
#include "io/base/unicode.h"
#include "io/formats/json/json_format.h"

namespace nimsum {
namespace {

void append_json_cell(Bytes& out, const Cell& cell) {
  std::visit(Overloaded{
                 [&](std::monostate) { append(out, "null"); },
                 [&](Verdict verdict) { append_json_string(out, name_of(verdict)); },
                 [&](Uint128 number) { append_number(out, number); },
                 [&](std::string_view text) { append_json_string(out, text); },
                 [&](JsonText text) { append_json_value(out, text.json); },
                 [&](const Numbers& list) {
                   std::visit([&](auto typed) { append_json_numbers(out, typed); }, list);
                 },
                 [&](std::span<const Uint128> list) { append_json_numbers(out, list); },
                 [](const auto& /*written_elsewhere*/) { assert(false); },
             },
             cell);
}

// Returns the keys that a result writes itself, which a field kept from the input must not repeat.
std::vector<std::string_view> own_result_keys(const ResultShape& shape) {
  std::vector<std::string_view> own_keys{"case", "verdict"};
  for (const Column* shown : shape.style.show) own_keys.push_back(shown->name);
  if (shape.with_file) own_keys.emplace_back("file");
  if (shape.with_errors) own_keys.emplace_back("error");
  if (shape.style.shows(column::game)) own_keys.emplace_back("misere");
  return own_keys;
}

}  // namespace

MoveSyntax json_move_syntax(const Style& style) {
  static const Template kPart =
      Template::for_moves(R"({{"pile":{pile},"take":{take},"left":[{left}]}})");
  return {kPart, "],[", ',', style.index_base};
}

void append_json_moves(Bytes& out, std::string_view moves, bool list) {
  if (moves.empty()) return append(out, "[]");
  if (list) append(out, '[');
  append(out, '[');
  append_padded<64>(out, moves);
  append(out, ']');
  if (list) append(out, ']');
}

JsonOpener::JsonOpener(const ResultShape& shape) : always_id_(shape.style.shows(column::id)) {
  append(opening_, '{');
  if (shape.with_file || shape.style.shows(column::file)) {
    if (!is_utf8(shape.file))
      throw Error(str::format("{}: the file's name is not UTF-8, which JSON must be", shape.file));
    append(opening_, R"("file":)");
    append_json_string(opening_, shape.file);
    append(opening_, ',');
  }
  append(opening_, R"("case":)");
}

void JsonOpener::append_id(std::string_view id, Bytes& out) const {
  if (id.empty() && !always_id_) return;
  append(out, R"(,"id":)");
  append_json_value(out, id.empty() ? "null" : id);
}

void JsonOpener::open_object(std::uint64_t case_number, std::string_view id, Bytes& out) const {
  append_padded<16>(out, view(opening_));
  append_number(out, case_number);
  append_id(id, out);
}

void JsonOpener::open_error(const Batch& batch, std::size_t game, std::string_view cause,
                            Bytes& out) const {
  open_object(batch.first_case + game, is_utf8(batch.ids[game]) ? batch.ids[game] : "null", out);
  append(out, R"(,"error":)");
  append_json_string(out, without_controls(cause));
}

JsonResults::JsonResults(const ResultShape& shape, Framing framing)
    : framing_(framing),
      opener_(shape),
      formatter_({append_json_cell, append_json_moves, json_move_syntax(shape.style)}, shape.file,
                 shape.simd) {
  formatter_.add_text(before_row());
  formatter_.add_text(opener_.opening());
  formatter_.add_column(column::case_number);
  if (shape.style.shows(column::id)) formatter_.add_text(R"(,"id":null)", rows::kWithoutExtras);
  formatter_.add_cell([this](Bytes& out, Solution& solution,
                             std::size_t i) { opener_.append_id(solution.slice().id(i), out); },
                      rows::kWithExtras);
  add_members(shape.style);
  if (shape.kept) {
    kept_.emplace(own_result_keys(shape));
    formatter_.add_cell([this](Bytes& out, Solution& solution, std::size_t i) {
      append_kept(solution.slice().batch, solution.slice().first + i, false, out);
    });
  }
  formatter_.add_text(after_row());
}

void JsonResults::add_members(const Style& style) {
  formatter_.add_text(R"(,"verdict":)");
  formatter_.add_column(column::verdict);
  for (const Column* shown : style.show) {
    if (shown->role == Role::label) continue;
    formatter_.add_text(str::format(R"(,"{}":)", shown->name));
    if (shown != &column::game) {
      formatter_.add_column(*shown);
      continue;
    }
    formatter_.add_cell([this, with_misere = !style.shows(column::misere)](
                            Bytes& out, Solution& solution, std::size_t i) {
      append_game(solution.find(i).rule, with_misere, out);
    });
  }
}

Envelope JsonResults::envelope() const {
  return framing_ == Framing::array ? Envelope{"[", ",", "\n]\n", "]\n"} : Envelope{};
}

void JsonResults::append_error(const Batch& batch, std::size_t game, std::string_view cause,
                               Bytes& out) {
  append(out, before_row());
  opener_.open_error(batch, game, cause, out);
  append_kept(batch, game, true, out);
  append(out, after_row());
}

void JsonResults::append_kept(const Batch& batch, std::size_t game, bool is_error, Bytes& out) {
  if (!kept_) return;
  kept_->begin_object(!batch.ids[game].empty(), is_error);
  kept_->append(batch.extra_members, game, out);
}

// Appends the rule's name. Consecutive games usually share a rule, so the formatted text is cached.
void JsonResults::append_game(const GamePointer& game, bool with_misere, Bytes& out) {
  if (game != last_game_) {
    last_game_ = game;
    game_json_.clear();
    append_json_string(game_json_, game->name());
    if (game->misere() && with_misere) append(game_json_, R"(,"misere":true)");
  }
  append_padded<16>(out, view(game_json_));
}

std::unique_ptr<ResultWriter> make_json_lines_results(const ResultShape& shape) {
  return std::make_unique<JsonResults>(shape, JsonResults::Framing::lines);
}

std::unique_ptr<ResultWriter> make_json_array_results(const ResultShape& shape) {
  return std::make_unique<JsonResults>(shape, JsonResults::Framing::array);
}

}  // namespace nimsum
