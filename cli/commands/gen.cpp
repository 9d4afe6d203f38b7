#include <filesystem>

#include "cli/commands/commands.h"
#include "cli/pipeline/fingerprints.h"
#include "cli/plan/games.h"
#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "core/generate/dataset.h"
#include "core/generate/enumeration.h"
#include "io/formats/position_writer.h"

namespace nimsum {
namespace {

constexpr std::string_view kSeedMark = "{seed}";
constexpr Pile kMostListed = 1'000'000'000;
constexpr Pile kMostPassedOver = 20'000'000;  // in ranges that hold more than that

Mix plan_mix(const Flags& flags, const GameShape& shape) {
  const Pile usual = flags.has(Flag::all) ? kLargestPile : shape.layout == Layout::eof ? 1 : 10;
  Mix mix{.count = read_count(flags, Flag::count).value_or(usual),
          .unique = flags.has(Flag::unique),
          .near = flags.has(Flag::near)};
  mix.lost = read_share(flags, Flag::losing, mix.count);
  if (mix.near && !mix.lost) mix.lost = mix.count / 2;
  mix.edge_cases = read_share(flags, Flag::edge, mix.count).value_or(0);
  return mix;
}

void check_all(const Flags& flags, const Recipe& recipe, const Mix& mix) {
  for (const Flag flag : {Flag::near, Flag::edge, Flag::seed}) {
    if (flags.has(flag))
      throw Error(
          str::format("--all draws nothing at random, so {} has no meaning", name_of(flag)));
  }
  if (mix.lost && mix.lost != 0 && mix.lost != mix.count)
    throw Error("--all takes --losing 1 for the lost positions, or --losing 0 for the won ones");
  const Pile positions = count_positions(recipe, mix.unique);
  if (!flags.has(Flag::count) && positions > kMostListed) {
    throw Error(str::format(
        "--all: these ranges hold {} positions, and the limit is 10^9; narrow --size or "
        "--pile-count, or give --count for the first ones",
        positions == kLargestPile ? "over 10^19" : str::format("{}", positions)));
  }
}

// A file for each seed, or one for the only seed.
std::vector<std::pair<Pile, std::string>> plan_files(const Flags& flags) {
  constexpr Pile kMostFiles = 1'000'000;
  const Range seeds = read_range(flags, Flag::seed).value_or(Range({{0, 0}}));
  const std::string pattern = PathPattern(flags.get(Flag::output).value_or("-")).path_for("-");
  if (seeds.count() > 1 && pattern.find(kSeedMark) == std::string::npos)
    throw Error("--seed: several seeds need a file each, as in -o 'tests/{seed}.in'");
  if (seeds.count() > kMostFiles) throw Error("--seed: the limit is 10^6 files");
  std::vector<std::pair<Pile, std::string>> files;
  for (Pile seed = seeds.smallest(); files.size() < seeds.count(); seed = seeds.at_least(seed + 1))
    files.emplace_back(seed, replaced(pattern, kSeedMark, std::to_string(seed)));
  return files;
}

void make_folder_for(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error)
    throw Error(str::format("{}: cannot make the folder: {}", shown_path(folder.native()),
                            error.message()));
}

struct Generation {
  const Recipe& recipe;
  const Mix& mix;
  Console& console;
  Totals totals;
  std::string note;  // one is enough for all files

  void add(const OwnedPosition& drawn, PositionWriter& out) {
    ++totals.games;
    totals.piles += drawn.piles.size();
    if (out.add(drawn))
      console.progress(totals.games, mix.count == kLargestPile ? 0 : mix.count, "games",
                       totals.games);
  }

  void list_all(PositionWriter& out) {
    const Game& game = *recipe.game;
    const bool endless = count_positions(recipe, mix.unique) > kMostListed;
    Enumeration all(recipe, mix.unique);
    Pile passed_over = 0;
    for (const OwnedPosition* drawn = nullptr;
         totals.games < mix.count && (drawn = all.next()) != nullptr;) {
      const bool excluded =
          mix.excluded != nullptr && mix.excluded->contains(fingerprint(game, drawn->position()));
      if (!excluded && (!mix.lost || game.wins(drawn->position()) == (mix.lost == 0))) {
        add(*drawn, out);
      } else if (++passed_over == kMostPassedOver && endless) {
        throw Error(
            str::format("--all: passing over 20 million positions turned up only {}; ask for "
                        "those, or draw at random with --unique alone",
                        counted(totals.games, "game")));
      }
    }
    if (totals.games == 0 && mix.count > 0) note = "no position in these ranges is left to list";
  }

  void draw(Pile seed, PositionWriter& out) {
    Dataset dataset(recipe, mix, seed);
    DistinctCounter distinct;
    for (Pile made = 0; made < mix.count; ++made) {
      const OwnedPosition& drawn = dataset.next();
      if (!mix.unique) distinct.add(fingerprint(*recipe.game, drawn.position()));
      add(drawn, out);
    }
    const Pile repeats = mix.unique ? 0 : mix.count - std::min(distinct.count(), mix.count);
    if (repeats >= std::max<Pile>(mix.count / 20, 3))
      note =
          str::format("about {} of the {} games repeat an earlier position; --unique prevents that",
                      repeats, mix.count);
    if (dataset.edge_cases_missed() > 0)
      note = str::format("these ranges ran out of edge cases, so {} fewer games are such",
                         dataset.edge_cases_missed());
  }
};

int gen(const Flags& flags, Console& console, Files& files) {
  const Format& format = plan_format(flags, Writes::games);
  GameShape shape = plan_game_shape(
      flags, format, plan_rules(flags, plan_engine(flags, console), console)->default_game());
  const Recipe recipe = plan_recipe(flags, format, shape);
  Mix mix = plan_mix(flags, shape);
  if (flags.has(Flag::all)) {
    check_all(flags, recipe, mix);
  } else {
    shape.count = mix.count;
  }
  const std::vector<std::pair<Pile, std::string>> outputs = plan_files(flags);

  PositionSet excluded;
  if (flags.has(Flag::exclude)) {
    Job job = plan_job(flags, console, files);
    job.read.line_buffered = false;
    job.paths.assign(flags.all(Flag::exclude).begin(), flags.all(Flag::exclude).end());
    for (const auto& [seed, path] : outputs) check_outputs({&path, 1}, job.paths);
    excluded = read_fingerprints(job, *recipe.game, console);
    mix.excluded = &excluded;
  }

  Generation generation{recipe, mix, console};
  for (const auto& [seed, path] : outputs) {
    if (path != flags.get(Flag::output).value_or("-")) make_folder_for(path);
    PositionWriter out(format.write_games(files.create(path), shape), recipe.game);
    if (flags.has(Flag::all)) {
      generation.list_all(out);
    } else {
      generation.draw(seed, out);
    }
    generation.totals.bytes += out.finish();
  }
  if (!generation.note.empty()) console.note(generation.note);
  if (flags.has(Flag::stats)) print_stats(generation.totals, console);
  return kDone;
}

}  // namespace

Command gen_command() {
  using enum Flag;
  return {"gen",
          "Make random games",
          "",
          flags_of({FlagGroup::game, FlagGroup::making, FlagGroup::running},
                   {output, to, json, unique, exclude, all}),
          R"(A RANGE looks like 5, 1..9 or 2,3,10..20. --to is text, jsonl, csv or piles.
--layout (default counted) and --record shape the text.

Examples:
  nimsum gen --count 1000 --pile-count 3..9 --size 1..50 --losing 0.5 -o games.jsonl
  nimsum gen --count 1000 --near --unique --exclude test.jsonl -o train.jsonl
  nimsum gen --judge cses-1730 --size 1..1e9 --edge 0.3 --seed 1..20 -o 'tests/{seed}.in'
  nimsum gen --game wythoff --losing 0.5 --to jsonl | nimsum solve --json --show game,piles,move)",
          gen,
          Writes::games};
}

}  // namespace nimsum
