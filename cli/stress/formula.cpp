#include "cli/stress/formula.h"

#include "cli/plan/games.h"
#include "cli/plan/values.h"
#include "core/explain/wording.h"
#include "core/generate/comparison.h"
#include "io/formats/position_writer.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

// Returns the layout and record for the positions to compare. `plan_game_shape` is not used,
// because the script may read a format that nimsum cannot write, or its record may lack a limit or
// set that the flags or the script's functions need.
GameShape plan_formula_shape(const Flags& flags, GamePointer rule, const Game& formula,
                             bool single_heaps) {
  GameShape shape{.layout = plan_layout(flags, Flag::layout).value_or(Layout::counted),
                  .record = plan_record(flags, Flag::record),
                  .record_flag = name_of(Flag::record),
                  .default_game = std::move(rule)};
  bool has_set = flags.has(Flag::set_size) || (shape.record && shape.record->has(RecordItem::set));
  bool has_limit = flags.has(Flag::limit) || (shape.record && shape.record->has(RecordItem::limit));
  const auto both_run_with = [&](const OwnedPosition& extras) {
    return runs_with(*shape.default_game, extras) && runs_with(formula, extras);
  };
  if (const int parameters = shape.record ? 0 : flags.script->parameters;
      parameters == 2 || (parameters > 2 && !both_run_with({}))) {
    const bool runs_with_limit = parameters == 2 || both_run_with({.limit = 2});
    has_limit = has_limit || runs_with_limit;
    has_set = has_set || (!runs_with_limit && both_run_with({.set = {2}}));
  }
  if (!shape.record || (single_heaps && shape.record->count(RecordItem::pile) > 1))
    shape.record = Record(str::format("{} {} piles",
                                      has_set     ? "set_size set"
                                      : has_limit ? "limit"
                                                  : "",
                                      shape.layout == Layout::lines ? "" : "n"));
  return shape;
}

// Returns whether nimsum.valid and the formula both run on a sample position with this many piles.
// The formula is not tried if nimsum.valid rejects the position.
bool meets_constraint_for(const Recipe& recipe, const Game& formula, Pile piles,
                          const OwnedPosition& extras) {
  try {
    return !recipe.meets_constraint({std::vector(piles, kProbedSize), extras.limit, extras.set}) ||
           runs_with_pile_count(formula, piles, extras);
  } catch (const Error&) {
    return false;
  }
}

// Returns the ranges to compare on. Without --size, piles may have any size that Lua can hold.
// Without --pile-count, each count up to 4 that the script runs on is used.
Recipe plan_formula_recipe(const Flags& flags, const GameShape& shape, const Game& formula,
                           bool single_heaps) {
  Recipe recipe = plan_recipe(flags, text_format(), shape);
  recipe.avoid_zeros = false;
  if (!flags.has(Flag::size)) recipe.size = Range({{single_heaps ? 1U : 0U, INT64_MAX}});
  if (single_heaps) recipe.pile_count = Range({{1, 1}});
  if (single_heaps || flags.has(Flag::pile_count) ||
      (shape.record && shape.record->has(RecordItem::pile)))
    return recipe;
  constexpr Pile kMostPilesTried = 4;
  OwnedPosition extras;
  if (recipe.limit) extras.limit = recipe.limit->smallest();
  if (recipe.set) extras.set = {recipe.set->member.smallest()};
  std::vector<Range::Interval> counts;
  for (Pile piles = 1; piles <= kMostPilesTried; ++piles) {
    if (runs_with_pile_count(*recipe.game, piles, extras) &&
        meets_constraint_for(recipe, formula, piles, extras))
      counts.push_back({piles, piles});
  }
  // If no count works, use 2, so that the comparison fails and reports the script's error.
  recipe.pile_count = counts.empty() ? Range({{2, 2}}) : Range(counts);
  return recipe;
}

// Prints the rule's and the formula's values for the heaps around the counterexample, since a row
// of values shows a pattern better than one value does.
void show_neighbours(const Game& formula, const Recipe& recipe, OwnedPosition position) {
  const Pile wrong = position.piles[0];
  std::array<std::string, 4> rows{"  heap   ", "  rule   ", "  formula", "         "};
  try {
    for (Pile& heap = position.piles[0] = wrong - std::min<Pile>(wrong - 1, 9); heap <= wrong + 4;
         ++heap) {
      if (!recipe.size.contains(heap)) continue;
      const std::array<Uint128, 3> cells{heap, recipe.game->grundy(position.position()),
                                         formula.grundy(position.position())};
      const std::size_t width = 2 + str::format("{}", std::ranges::max(cells)).size();
      for (std::size_t row = 0; row < cells.size(); ++row)
        rows.at(row) += str::format("{:>{}}", cells.at(row), width);
      rows[3] += str::format("{:>{}}", cells[1] == cells[2] ? "" : "^", width);
    }
  } catch (const GameError&) {
    // The neighbouring heaps are only an aid, so print those that could be computed.
  }
  for (const std::string& row : rows)
    write_error_stream(row.substr(0, row.find_last_not_of(' ') + 1) + '\n');
}

void report_difference(const Game& formula, const Recipe& recipe, const OwnedPosition& found,
                       Console& console) {
  const Position position = found.position();
  const std::string where =
      english_number_list(found.piles, ", ") + limit_and_set_in_words(position);
  if (formula.capabilities().grundy) {
    console.message(str::format("at {}, the formula gives {} and the rule {}", where,
                                formula.grundy(position), recipe.game->grundy(position)));
    if (found.piles.size() == 1) show_neighbours(formula, recipe, found);
    return;
  }
  const bool wins = recipe.game->wins(position);
  std::string reason =
      !recipe.game->has_move(position) ? "there is no move" : "every move leads to a win";
  MoveList moves;
  recipe.game->list_moves(position, 1, moves);
  if (OwnedPosition after; moves.size() > 0) {
    recipe.game->advance(position, moves[0], after);
    reason = str::format("the move to {} wins", english_number_list(after.piles, ", "));
  }
  console.message(str::format("at {}, the formula gives {} and the rule {}: {}", where,
                              name_of(verdict_of(!wins)), name_of(verdict_of(wins)), reason));
}

std::string reach_in_words(const Agreement& agreement, const Recipe& recipe) {
  std::vector<std::string> parts;
  for (const auto& [piles, stones] : agreement.reaches) {
    const std::string what =
        piles == 1 ? "every heap" : str::format("every position of {} piles", piles);
    parts.push_back(stones ? str::format("{} below {} stones", what, *stones)
                           : str::format("{} from {} to {}", what, recipe.size.smallest(),
                                         recipe.size.largest()));
  }
  std::string text = english_list(parts);
  if (recipe.limit && recipe.set) {
    text +=
        str::format(", with the first {} of a limit and a set", counted(agreement.extras, "pair"));
  } else if (recipe.limit || recipe.set) {
    text +=
        str::format(", with the first {}", counted(agreement.extras, recipe.set ? "set" : "limit"));
  }
  return text;
}

}  // namespace

int stress_formula(const Flags& flags, double seconds, Console& console, Files& files) {
  const Script& script = *flags.script;
  if (!script.has_rule() || !script.has_formula())
    throw Error(str::format("{} has no {} to test; or name a solution behind --",
                            script.source.name,
                            script.has_formula() ? "nimsum.options or nimsum.moves, and so no way"
                                                 : "nimsum.value or nimsum.wins"));
  const SolverOptions solver_options = plan_solver_options(flags, console);
  const GamePointer rule =
      plan_rules(flags, solver_options, console, VerdictSource::rule)->default_game();
  if (script.has_value && rule->misere())
    throw Error("Grundy values do not decide misere play; define nimsum.wins");
  const GamePointer formula =
      make_by_formula(make_scripted_formula(script, solver_options.search_limit), nullptr,
                      {{}, rule->play(), solver_options});
  // The values of single heaps determine the value of every sum, so single heaps are enough to
  // test, unless nimsum.valid restricts whole positions.
  const bool single_heaps = script.has_value && script.has_options && !script.has_valid;
  GameShape shape = plan_formula_shape(flags, rule, *formula, single_heaps);
  const Recipe recipe = plan_formula_recipe(flags, shape, *formula, single_heaps);

  Pile tried = 0;
  const Agreement agreement = compare(*formula, recipe, [&] {
    const double spent = console.seconds();
    console.progress(static_cast<Pile>(100 * spent / seconds), 100, "positions", tried++);
    return spent < seconds;
  });
  console.clear_progress();
  if (agreement.counterexample) {
    shape.count = 1;
    // In the `zero` layout, a position of empty piles would be read as the end of the input.
    if (shape.layout == Layout::zero && std::ranges::max(agreement.counterexample->piles) == 0)
      shape.layout = Layout::eof;
    PositionWriter out(text_format().write_games(files.create("-", text_format()), shape), rule);
    out.add(*agreement.counterexample);
    out.finish();
    report_difference(*formula, recipe, *agreement.counterexample, console);
    return kAnswersFail;
  }
  if (agreement.compared == 0 && agreement.limit_met.empty() && recipe.constraint)
    throw Error(
        str::format("nimsum.valid accepts none of the {} that were tried; give the problem's own "
                    "--pile-count and --size",
                    counted(agreement.positions, "position")));
  if (agreement.reaches.empty())
    throw Error("the rule reaches too little of these ranges; let --size begin lower");
  const std::string accepted = recipe.constraint
                                   ? str::format("the {} that nimsum.valid accepts among ",
                                                 counted(agreement.compared, "position"))
                                   : "";
  const std::string summary = str::format("the formula agrees with the rule on {}{}", accepted,
                                          reach_in_words(agreement, recipe));
  if (!agreement.whole) {
    const std::string gap =
        !agreement.limit_met.empty()  ? "the rule reaches no further: " + agreement.limit_met
        : console.seconds() < seconds ? "the ranges go on"
                                      : "the ranges go on, and a longer --time-limit gets further";
    if (flags.has(Flag::strict))
      throw Error(str::format("{}; {}", refused_by_strict(gap), summary));
    console.note(gap);
  }
  if (!flags.has(Flag::quiet)) console.message(summary);
  return kDone;
}

}  // namespace nimsum
