#include "core/count/count.h"

#include "cli/commands/commands.h"
#include "cli/plan/games.h"
#include "cli/plan/outputs.h"
#include "cli/plan/values.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

// A text layout or record matters to a count only where it excludes positions, as the end mark 0
// does. Without one, positions are counted as for JSON, which can hold any position.
Recipe plan_counted_recipe(const Flags& flags, const GamePointer& game) {
  const bool has_shape = (flags.has(Flag::layout) || flags.has(Flag::record)) &&
                         !(flags.script && flags.script->has_read);
  const Format& format = has_shape ? text_format() : format_named("jsonl");
  Recipe recipe = plan_recipe(flags, format, plan_game_shape(flags, format, game));
  recipe.limit.reset();
  recipe.set.reset();
  return recipe;
}

int run_count(const Flags& flags, Console& console, Files& files) {
  const GamePointer game = plan_rules(flags, console)->default_game();
  const OwnedPosition extras = plan_extras(flags, *game, "a count");
  const CountRequest request{.recipe = plan_counted_recipe(flags, game),
                             .extras = extras,
                             .unique = flags.has(Flag::unique),
                             .modulus = read_count(flags, Flag::mod, 1).value_or(0),
                             .on_progress = [&console](Pile done, Pile total) {
                               console.progress(done, total, "positions", done);
                             }};
  if (flags.script && flags.script->has_read)
    console.note(
        str::format("{} has a reader; the ranges are those of the piles that it makes, and not of "
                    "the numbers in its input",
                    flags.script->source.name));
  const Output output = Outputs(flags, files, {}).single(Flag::output, OutputKind::values);
  const auto sink = output.is_text() ? output.open() : output.open_rows({"lost", "won"});

  const Counts counts = count_verdicts(request);
  console.clear_progress();
  const std::string lost = counts.lost.get_str();
  const std::string won = counts.won.get_str();
  sink->write(output.is_text() ? str::format("{}\t{}\n", lost, won)
                               : str::format("{{\"lost\":{},\"won\":{}}}\n", lost, won));
  sink->finish();
  if (flags.has(Flag::stats)) console.message(str::format("done in {:.3f} s", console.seconds()));
  return kDone;
}

}  // namespace

Command count_command() {
  using enum Flag;
  constexpr std::string_view kCounted = "Positions to count";
  return {
      "count",
      "Count how many positions in a range are lost, and how many are won",
      "",
      flags_of({FlagGroup::game, FlagGroup::running},
               {layout, record, pile_count, size, limit, set, unique, mod, output, to, json}),
      R"(Prints the number of lost positions, a tab, and the number of won ones. It counts the
positions that `gen --all` would list. A RANGE looks like 5, 1..9 or 2,3,10..20.

Examples:
  nimsum count --pile-count 3 --size 1..100
  nimsum count --game subtract:squares --pile-count 3 --size 0..100000 --unique
  nimsum count --pile-count 1000 --size 0..1e18 --mod 1000000007)",
      run_count,
      OutputKind::values,
      nullptr,
      {{layout, "--layout", "LAYOUT", "", "As in gen; a preset or a script may give it"},
       {record, "--record", "NAMES", "", "As in gen; a preset or a script may give it"},
       {pile_count, "--pile-count", "RANGE", kCounted,
        "The number of piles in a game (default 3,5,7)"},
       {size, "--size", "RANGE", kCounted, "The number of stones in a pile (default 1..100)"},
       {unique, "--unique", "", kCounted,
        "Count positions that differ only in the order of their piles once"},
       {limit, "--limit", "N", "Game", "The limit of a rule such as bash, fibonacci or moore"}}};
}

}  // namespace nimsum
