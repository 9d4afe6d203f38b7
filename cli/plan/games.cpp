#include "cli/plan/games.h"

#include <algorithm>

#include "cli/plan/values.h"
#include "io/base/number.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

// Multiplies `count` by a decimal fraction such as "0.25". Integer arithmetic makes the rounding
// the same on every machine.
Pile share_of(Pile count, std::string_view share) {
  constexpr std::size_t kMostDecimals = 18;
  const std::size_t point = std::min(share.find('.'), share.size());
  const std::string_view decimals = share.substr(std::min(point + 1, share.size()), kMostDecimals);
  Pile scale = 1;
  for (std::size_t i = 0; i < decimals.size(); ++i) scale *= 10;
  const auto parts = read_digits(std::string(share.substr(0, point)).append(decimals));
  if (!parts || *parts > scale)
    throw Error(quote(share) + " is not a share from 0 to 1, such as 0.5");
  return static_cast<Pile>((Uint128{count} * *parts + scale / 2) / scale);
}

// Returns the number of piles that the rule or the record requires, or 0 if any number is allowed.
Pile needed_pile_count(const Game& game, const Record& record, bool text) {
  if (game.inputs().pile_count != 0) return game.inputs().pile_count;
  return text ? record.count(RecordItem::pile) : 0;
}

Range plan_pile_count(const Flags& flags, const Game& game, const Record& record, bool text) {
  const std::optional<Range> given = read_range(flags, Flag::pile_count, 1, kMostPiles);
  const Pile fixed = record.count(RecordItem::pile);
  const Pile needed = needed_pile_count(game, record, text);
  if (given && needed != 0 && (given->smallest() != needed || given->largest() != needed)) {
    throw Error(str::format("--pile-count: {} in the record '{}' has {}", game.name(),
                            record.to_string(), counted(needed, "pile")));
  }
  return given.value_or(fixed != 0 ? Range({{fixed, fixed}}) : Range({{3, 3}, {5, 5}, {7, 7}}));
}

}  // namespace

GameShape plan_game_shape(const Flags& flags, const Format& format, GamePointer game) {
  if (flags.script && flags.script->has_read && format.content == FormatContent::numbers) {
    throw Error(str::format(
        "only the script {} can read this input's shape, so nimsum cannot write or validate it",
        flags.script->source.name));
  }
  return {.layout = plan_layout(flags, Flag::layout).value_or(Layout::counted),
          .record = plan_record(flags, Flag::record),
          .record_flag = name_of(Flag::record),
          .default_game = std::move(game)};
}

Recipe plan_recipe(const Flags& flags, const Format& format, const GameShape& shape) {
  const Game& game = *shape.default_game;
  const bool text = format.content == FormatContent::numbers;
  const Record record = Record::of(game, text ? shape.layout : Layout::lines, shape.record);
  Recipe recipe{shape.default_game, plan_pile_count(flags, game, record, text),
                read_range(flags, Flag::size).value_or(Range({{1, 100}}))};
  recipe.fixed_pile_count = needed_pile_count(game, record, text) != 0;
  recipe.avoid_zeros =
      text && shape.layout == Layout::zero && record.fixed() && !record.has(RecordItem::limit);
  const std::optional<Range> limit = read_range(flags, Flag::limit, 1);
  const std::optional<Range> set_size = read_range(flags, Flag::set_size, 1, kLargestDrawnSet);
  const bool has_set = record.has(RecordItem::set);
  if (set_size && !has_set)
    throw Error(str::format("--set-size: {} has no use for a set", game.name()));
  if (limit && !has_set && game.inputs().limit == Need::never) {
    throw Error(str::format("--limit: {} has no use for a limit", game.name()));
  }
  // --limit is the range both for the limit and for the members of a set.
  const Range takes = limit.value_or(Range({{1, 10}}));
  if (has_set) recipe.set = {set_size.value_or(Range({{1, 4}})), takes};
  if (record.has(RecordItem::limit) || (limit && !has_set)) recipe.limit = takes;
  recipe.total_piles =
      read_count(flags, Flag::total_piles, recipe.pile_count.smallest()).value_or(kLargestPile);
  recipe.constraint = plan_constraint(flags, game);
  return recipe;
}

PositionConstraint plan_constraint(const Flags& flags, const Game& game) {
  if (!flags.script || !flags.script->has_valid) return {};
  return make_scripted_constraint(*flags.script, game.solver_options().search_limit);
}

OwnedPosition plan_extras(const Flags& flags, const Game& game, std::string_view purpose) {
  OwnedPosition extras{.limit = read_count(flags, Flag::limit, 1).value_or(0)};
  if (const std::optional<Range> set = read_range(flags, Flag::set, 1)) {
    if (set->count() > kLargestDrawnSet) throw Error("--set: the limit is 10^6 members");
    for (Pile member = 0; member < set->largest();)
      extras.set.push_back(member = set->at_least(member + 1));
  }
  for (const auto& [flag, need] :
       {std::pair(Flag::limit, game.inputs().limit), {Flag::set, game.inputs().set}}) {
    if (flags.has(flag) && need == Need::never)
      throw Error(str::format("{}: {} has no use for that", name_of(flag), game.name()));
    if (!flags.has(flag) && need == Need::always)
      throw Error(str::format("{} of {} needs {}", purpose, game.name(), name_of(flag)));
  }
  if (game.capabilities().scripted && flags.script->parameters > 1 && !runs_with(game, extras) &&
      runs_with(game, {.limit = 2, .set = {1, 2}}))
    throw Error(
        str::format("{} needs --limit or --set for {}", flags.script->source.name, purpose));
  return extras;
}

bool runs_with_pile_count(const Game& game, Pile piles, const OwnedPosition& extras) {
  try {
    static_cast<void>(game.wins({std::vector<Pile>(piles, kProbedSize), extras.limit, extras.set}));
    return true;
  } catch (const GameError&) {
    return false;
  }
}

std::optional<Pile> read_share(const Flags& flags, Flag flag, Pile count) {
  return read_flag(flags, flag, [count](std::string_view share) { return share_of(count, share); });
}

}  // namespace nimsum
