#include <filesystem>

#include "cli/commands/commands.h"
#include "cli/pipeline/fingerprints.h"
#include "cli/plan/games.h"
#include "cli/plan/outputs.h"
#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "core/base/hints.h"
#include "core/generate/dataset.h"
#include "core/generate/enumeration.h"
#include "io/base/ascii.h"
#include "io/formats/position_writer.h"

namespace nimsum {
namespace {

constexpr std::string_view kSeedMark = "{seed}";

Mix plan_mix(const Flags& flags, const GameShape& shape, const Recipe& recipe) {
  const Pile usual = flags.has(Flag::all) ? kLargestPile
                     : shape.layout == Layout::eof
                         ? 1
                         : std::min<Pile>(10, recipe.total_piles / recipe.pile_count.smallest());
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
  const Pile positions = count_candidates(recipe, mix.unique);
  if (!flags.has(Flag::count) && positions > kMostListedPositions) {
    throw Error(
        str::format("--all: these ranges hold {} positions, and the limit is 10^9; narrow {}, or "
                    "give --count for the first ones",
                    positions == kLargestPile ? "over 10^19" : str::format("{}", positions),
                    hint::position_ranges(recipe.fixed_pile_count)));
  }
}

struct SeededFile {
  Pile seed;
  std::string path;
  Output output;
};

// Plans one output file for each seed.
std::vector<SeededFile> plan_files(const Flags& flags, Outputs outputs) {
  constexpr Pile kMostFiles = 1'000'000;
  const Range seeds = read_range(flags, Flag::seed).value_or(Range({{0, 0}}));
  const std::string pattern(flags.get(Flag::output).value_or("-"));
  if (seeds.count() > 1 && pattern.find(kSeedMark) == std::string::npos)
    throw Error("--seed: several seeds need a file each, as in -o 'tests/{seed}.in'");
  if (seeds.count() > kMostFiles) throw Error("--seed: the limit is 10^6 files");
  std::vector<SeededFile> files;
  for (Pile seed = seeds.smallest(); files.size() < seeds.count();
       seed = seeds.at_least(seed + 1)) {
    const std::string path = replaced(pattern, kSeedMark, std::to_string(seed));
    files.push_back({seed, path, outputs.at(path, Flag::output, OutputKind::games)});
  }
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

// Adds every position in the ranges. Returns a note for the user, or an empty string.
std::string list_all(const Recipe& recipe, const Mix& mix, const PositionCallback& add) {
  const Listing listing = list_games(recipe, mix, add);
  if (listing.gave_up) {
    throw Error(
        str::format("--all: passing over 20 million positions turned up only {}; {}draw at "
                    "random with --unique in place of --all",
                    counted(listing.games, "game"), listing.games > 0 ? "ask for those, or " : ""));
  }
  return listing.games == 0 && mix.count > 0 ? "no position in these ranges is left to list" : "";
}

// Adds random positions. Returns a note for the user, or an empty string.
std::string draw(const Recipe& recipe, const Mix& mix, Pile seed, const PositionCallback& add) {
  const auto [repeats, edge_cases_missed] = draw_games(recipe, mix, seed, add);
  if (edge_cases_missed > 0)
    return str::format("these ranges ran out of edge cases, so {} fewer games are such",
                       edge_cases_missed);
  if (repeats < std::max<Pile>(mix.count / 20, 3)) return {};
  return str::format("about {} of the {} games repeat an earlier position; --unique prevents that",
                     repeats, mix.count);
}

int gen(const Flags& flags, Console& console, Files& files) {
  const std::vector<SeededFile> outputs = plan_files(flags, Outputs(flags, files, {}));
  const Format& format = outputs[0].output.format();
  const auto rules = plan_rules(flags, console);
  GameShape shape = plan_game_shape(flags, format, rules->default_game());
  const Recipe recipe = plan_recipe(flags, format, shape);
  Mix mix = plan_mix(flags, shape, recipe);
  if (flags.has(Flag::all)) {
    check_all(flags, recipe, mix);
  } else {
    shape.count = mix.count;
  }

  PositionSet excluded;
  if (flags.has(Flag::exclude)) {
    const std::span<const std::string> paths = flags.all(Flag::exclude);
    const Job job = plan_job(
        flags, files,
        {.rules = rules,
         .paths = {paths.begin(), paths.end()},
         .requested = flags.typed(Flag::field) ? plan_requested_fields(flags) : RequestedFields(),
         .auxiliary = true});
    excluded = read_fingerprints(job, *recipe.game, console);
    mix.excluded = &excluded;
  }

  Totals totals;
  std::string note;  // one note is shown for all files
  for (const SeededFile& file : outputs) {
    if (file.path != flags.get(Flag::output).value_or("-")) make_folder_for(file.path);
    PositionWriter out(format.write_games(file.output.open(), shape), recipe.game);
    const auto add = [&](const OwnedPosition& position) {
      ++totals.games;
      totals.piles += position.piles.size();
      if (out.add(position))
        console.progress(totals.games, mix.count == kLargestPile ? 0 : mix.count, "games",
                         totals.games);
    };
    const std::string said =
        flags.has(Flag::all) ? list_all(recipe, mix, add) : draw(recipe, mix, file.seed, add);
    if (!said.empty()) note = said;
    totals.bytes += out.finish();
  }
  if (!note.empty()) console.note(note);
  if (flags.has(Flag::stats)) print_stats(totals, console);
  return kDone;
}

}  // namespace

Command gen_command() {
  using enum Flag;
  return {"gen",
          "Generate random games, for tests or datasets",
          "",
          flags_of({FlagGroup::game, FlagGroup::generating, FlagGroup::running},
                   {output, to, json, unique, exclude, field, all}),
          R"(A RANGE looks like 5, 1..9 or 2,3,10..20. --to is text, jsonl, csv, parquet or piles.

Examples:
  nimsum gen --count 1000 --pile-count 3..9 --size 1..50 --losing 0.5 -o games.jsonl
  nimsum gen --count 1000 --near --unique --exclude test.jsonl -o train.jsonl
  nimsum gen --judge cses-1730 --size 1..1e9 --edge 0.3 --seed 1..20 -o 'tests/{seed}.in'
  nimsum gen --game wythoff --losing 0.5 --to jsonl | nimsum solve --json --show game,piles,move)",
          gen,
          OutputKind::games,
          nullptr,
          {{output, "-o,--output", "PATH", "Output",
            "Write to this file; with {seed} in the path, write one file for each seed", "",
            ValueSource::paths},
           {layout, "--layout", "LAYOUT", "Output",
            "The layout of the generated text: counted (default), eof, zero or lines"},
           {record, "--record", "NAMES", "Output",
            "The order of a game's numbers in text, as in 'n limit piles'"},
           {field, "--field", "NAME=PATH", "Input",
            "Read the field NAME of the --exclude file from the key or column PATH"}}};
}

}  // namespace nimsum
