#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/plan/plan.h"
#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "core/base/compose.h"
#include "io/base/error.h"
#include "io/base/number.h"

namespace nimsum {
namespace {

// In whole numbers, so that no rounding differs between machines.
Pile share_of(Pile count, std::string_view share) {
  constexpr std::size_t kMostDecimals = 18;
  const std::size_t point = std::min(share.find('.'), share.size());
  const std::string_view decimals = share.substr(std::min(point + 1, share.size()), kMostDecimals);
  Pile scale = 1;
  for (std::size_t i = 0; i < decimals.size(); ++i) scale *= 10;
  const auto parts = read_digits(std::string(share.substr(0, point)).append(decimals));
  if (!parts || *parts > scale)
    throw Error(quote(share) + " is not a share from 0 to 1, such as 0.5");
  return static_cast<Pile>((Wide{count} * *parts + scale / 2) / scale);
}

Range plan_pile_count(const Flags& flags, const Game& game, const Record& record, bool text) {
  const std::optional<Range> given = read_range(flags, Flag::pile_count, 1, kMostPiles);
  const Pile fixed = record.count(Slot::pile);
  const Pile needed = game.traits().pile_count != 0 ? game.traits().pile_count : text ? fixed : 0;
  if (given && needed != 0 && (given->smallest() != needed || given->largest() != needed)) {
    throw Error(compose("--pile-count: {} in the record '{}' has {}", game.name(), record.spelled(),
                        counted(needed, "pile")));
  }
  return given.value_or(fixed != 0 ? Range({{fixed, fixed}}) : Range({{3, 3}, {5, 5}, {7, 7}}));
}

Recipe plan_recipe(const Flags& flags, const Format& format, const GameShape& shape) {
  constexpr Pile kLargestSet = 1'000'000;
  const Game& game = *shape.default_game;
  const bool text = format.holds == Holds::numbers;
  const Record record = Record::of(game, text ? shape.layout : Layout::lines, shape.record);
  Recipe recipe{shape.default_game,
                plan_pile_count(flags, game, record, text),
                read_range(flags, Flag::size).value_or(Range({{1, 100}})),
                read_range(flags, Flag::limit, 1),
                read_range(flags, Flag::set_size, 1, kLargestSet),
                text && shape.layout == Layout::zero && record.fixed() && !record.has(Slot::limit)};
  const bool has_set = record.has(Slot::set);
  if (recipe.set_size && !has_set)
    throw Error(compose("--set-size: {} has no use for a set", game.name()));
  if (recipe.limit && !has_set && game.traits().limit == Need::never) {
    throw Error(compose("--limit: {} has no use for a limit", game.name()));
  }
  if (has_set && !recipe.set_size) recipe.set_size = Range({{1, 4}});
  if ((has_set || record.has(Slot::limit)) && !recipe.limit) recipe.limit = Range({{1, 10}});
  return recipe;
}

void write_batch(Batch& batch, GameWriter& writer) {
  batch.seal();
  Bytes text;
  for (const Segment& segment : batch.segments()) {
    for (std::size_t done = 0; done < segment.run.games; text.clear()) {
      Slice slice{batch, segment, segment.first + done,
                  segment.run.slice(done, segment.run.games - done)};
      slice.run.games = writer.format(slice, text);
      writer.write(slice, view(text));
      done += slice.run.games;
    }
  }
  batch.clear();
}

int gen(const Flags& flags, Console& console, Files& files) {
  constexpr std::size_t kBatchPiles = std::size_t{1} << 15;
  const Format& format = plan_format(flags, Writes::games);
  GameShape shape{.layout = plan_layout(flags, Flag::layout).value_or(Layout::counted),
                  .record = plan_record(flags, Flag::record),
                  .record_flag = name_of(Flag::record),
                  .default_game = plan_rules(flags, plan_engine(flags, console))->default_game()};
  const Pile count = read_count(flags, Flag::count).value_or(shape.layout == Layout::eof ? 1 : 10);
  shape.count = count;
  std::optional<Pile> lost_left = read_flag(
      flags, Flag::losing, [count](std::string_view share) { return share_of(count, share); });
  const Recipe recipe = plan_recipe(flags, format, shape);
  Generator generator(recipe, read_count(flags, Flag::seed).value_or(0));
  const auto writer = format.write_games(
      files.create(PathPattern(flags.get(Flag::output).value_or("-")).path_for("-")), shape);

  Batch batch;
  Totals totals{.games = count};
  for (Pile made = 0; made < count; ++made) {
    // Every choice of places for the lost games is equally likely.
    std::optional<Verdict> wanted;
    if (lost_left)
      wanted = static_cast<Verdict>(generator.random().up_to(count - made - 1) >= *lost_left);
    if (lost_left && wanted == Verdict::lose) --*lost_left;
    const Position position = generator.next(wanted);
    totals.piles += position.piles.size();
    batch.piles().append(position.piles);
    batch.store_game(shape.default_game,
                     {position.limit != 0 ? std::optional(position.limit) : std::nullopt,
                      recipe.set_size ? std::optional(position.set) : std::nullopt},
                     0);
    if (batch.piles().size() + batch.games() * position.set.size() < kBatchPiles) continue;
    write_batch(batch, *writer);
    console.progress(made, totals.games, "games", made);
  }
  write_batch(batch, *writer);
  writer->finish();
  totals.bytes = writer->bytes();
  if (flags.has(Flag::stats)) print_stats(totals, console);
  return kDone;
}

}  // namespace

Command gen_command() {
  using enum Flag;
  return {"gen",
          "Make random games",
          "",
          flags_of({FlagGroup::game, FlagGroup::running},
                   {layout, record, output, to, json, count, pile_count, size, limit, set_size,
                    losing, seed}),
          R"(A RANGE looks like 5, 1..9 or 2,3,10..20. --to is text, jsonl, csv or piles.
--layout (default counted) and --record shape the text.

Examples:
  nimsum gen --count 1000 --pile-count 3..9 --size 1..50 --losing 0.5 -o games.jsonl
  nimsum gen --judge cses-1730 --count 100 --size 1..1000000000 --seed 7
  nimsum gen --game wythoff --losing 0.5 --to jsonl | nimsum solve --json --show game,piles,move)",
          gen,
          Writes::games};
}

}  // namespace nimsum
