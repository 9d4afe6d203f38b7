#include "cli/flags/flags.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace nimsum {
namespace {

constexpr std::string_view kGame = "Game";
constexpr std::string_view kInput = "Input";
constexpr std::string_view kOutput = "Output";
constexpr std::string_view kResultText = "Text of results";
constexpr std::string_view kGrading = "Grading";
constexpr std::string_view kGames = "Games to generate";
constexpr std::string_view kRunning = "Running";

// The table of flags, in the order in which the help lists them. The enum Flag must have exactly
// one member for each row.
// clang-format off
constexpr auto kSpecs = std::to_array<FlagSpec>({
  {Flag::game, "--game", "SPEC", kGame,
   "The rule to play by (default nim), or a sum of rules such as nim+kayles; `nimsum games` "
   "lists the rules", "", ValueSource::games},
  {Flag::misere, "--misere", "", kGame, "Misere play: the player who cannot move wins"},
  {Flag::judge, "--judge", "NAME", kGame,
   "Use the rule and formats of a judge's problem; `nimsum judges` lists them",
   "", ValueSource::presets},
  {Flag::script, "--script", "FILE", kGame,
   "Use a rule or an input reader that you wrote in Lua", "", ValueSource::paths},
  {Flag::table_limit, "--table-limit", "N", kGame,
   "The largest pile that a table of Grundy values may cover"},
  {Flag::search_limit, "--search-limit", "N", kGame,
   "The most steps that a search of the game tree may take"},
  {Flag::assume_period, "--assume-period", "", kGame,
   "If a script's Grundy values appear to repeat, assume that they do so forever, in order to "
   "solve large piles"},
  {Flag::from, "--from", "FORMAT", kInput,
   "The input format: auto (default), text, json, jsonl, csv, tsv, parquet, piles or npy",
   "auto", ValueSource::input_formats},
  {Flag::layout, "--layout", "LAYOUT", kInput,
   "How text input is divided into games: auto (default), counted (the number of games comes "
   "first), eof (read to the end), zero (a game of all zeros ends the input) or lines "
   "(one game on each line)",
   "counted eof zero lines auto"},
  {Flag::record, "--record", "NAMES", kInput,
   "What a game's numbers mean, in order, as in 'n limit piles'"},
  {Flag::field, "--field", "NAME=PATH", kInput,
   "Read the field NAME from the JSON key or CSV column PATH"},
  {Flag::extract, "--extract", "PATH=REGEX", kInput,
   "Find a game inside the text field PATH, by named groups such as (?P<piles>...)"},
  {Flag::line_buffered, "--line-buffered", "", kInput, "Answer each game as soon as it arrives"},
  {Flag::strict, "--strict", "", kInput, "Treat warnings about doubtful input as errors"},
  {Flag::keep_going, "--keep-going", "", kInput,
   "Continue after a bad line or record; the exit code is still 2"},
  {Flag::output, "-o,--output", "PATH", kOutput,
   "Write to this file; {stem} stands for the input's path without its extension",
   "", ValueSource::paths},
  {Flag::to, "--to", "FORMAT", kOutput,
   "The output format (default: from the output file's extension)", "", ValueSource::output_formats},
  {Flag::json, "--json", "", kOutput, "Write JSON, with one object on each line"},
  {Flag::keep, "--keep", "FIELDS", kOutput,
   "Copy these input fields to the output; `all` copies every field"},
  {Flag::show, "--show", "NAMES", kResultText,
   "The columns that follow the verdict (default move). Choose among:", "", ValueSource::columns},
  {Flag::win, "--win", "TEXT", kResultText,
   "The line that reports a win, as in 'Case {case}: {move}'"},
  {Flag::lose, "--lose", "TEXT", kResultText, "The line that reports a loss"},
  {Flag::move_format, "--move-format", "TEXT", kResultText,
   "How a move is written (default '{pile}:{size}->{left}')"},
  {Flag::move_separator, "--move-separator", "TEXT", kResultText,
   "The text between the moves of a list (default a space)"},
  {Flag::index_base, "--index-base", "0|1", kResultText,
   "The number of the first pile (default 1)", "0 1"},
  {Flag::answers, "--answers", "PATH", kGrading,
   "Read the answers from this file, in the order of the games; {stem} stands for the input's "
   "path without its extension", "", ValueSource::paths},
  {Flag::answers_field, "--answers-field", "NAME=PATH", kGrading,
   "Like --field, but for the file of answers"},
  {Flag::join, "--join", "", kGrading, "Pair games and answers by id, not by order"},
  {Flag::answer_in, "--answer-in", "MARKS", kGrading,
   "Read only the marked part of each reply: boxed (in \\boxed{}), fence (in a code block) or "
   "your own marks, as in '<tag>{}</tag>'", "boxed fence"},
  {Flag::exact, "--exact", "", kGrading,
   "Allow no other words in the reply, or within the marks of --answer-in; use this for "
   "training rewards"},
  {Flag::move_regex, "--move-regex", "REGEX", kGrading,
   "Find the move in a reply with this pattern, whose named groups may be `pile`, `take`, "
   "`size`, `left` and `after`"},
  {Flag::accept, "--accept", "any|first", kGrading,
   "Accept any winning move (default), or only the first, which is the one that `solve` prints",
   "any first"},
  {Flag::match, "--match", "WHICH", kGrading,
   "Which move counts if a reply has several: `last` (default) or `first`. With `only`, two "
   "different moves make the reply unreadable", "last first only"},
  {Flag::require_move, "--require-move", "", kGrading,
   "Fail an answer that claims a win but gives no move"},
  {Flag::any_order, "--any-order", "", kGrading,
   "Let an answer list the piles of a position in any order"},
  {Flag::case_sensitive, "--case-sensitive", "", kGrading,
   "Treat upper and lower case in answers as different"},
  {Flag::pass, "--pass", "GRADES", kGrading, "The grades that count as passing (default correct)"},
  {Flag::by, "--by", "FIELDS", kGrading,
   "Also give the scores for each value of these fields, such as model"},
  {Flag::turns, "--turns", "", kGrading,
   "Read a record's list of answers as the successive moves of one game"},
  {Flag::pass_at, "--pass-at", "K,...", kGrading,
   "Estimate pass@K: the chance that at least one of K answers to a question passes"},
  {Flag::interval, "--interval", "", kGrading,
   "Add a 95% confidence interval (Wilson's) to the accuracy"},
  {Flag::opponent, "--opponent", "WHO", kGrading,
   "How nimsum plays: perfect (default), random, or a probability of playing the perfect move, "
   "such as 0.8", "perfect random"},
  {Flag::second, "--second", "", kGrading, "Let nimsum move first in a game at the terminal"},
  {Flag::report, "--report", "PATH", kGrading,
   "Write each answer's grade to this file, one row per answer", "", ValueSource::paths},
  {Flag::explain, "--explain", "", kGrading,
   "Add to the report the verdict and move that were read from each reply"},
  {Flag::merge, "--merge", "", kGrading,
   "Combine the JSON summaries of earlier runs, instead of grading"},
  {Flag::protocol, "--protocol", "NAME", kGrading,
   "The judge system that calls the checker: testlib (default), kattis or cms",
   "testlib kattis cms"},
  {Flag::testset, "--testset", "T", kGrading,
   "Ignored; accepted because testlib-based judges pass it"},
  {Flag::group, "--group", "G", kGrading, "Ignored; accepted because testlib-based judges pass it"},
  {Flag::appes, "--appes", "", "", "Stands for testlib's -appes"},
  {Flag::count, "--count", "N", kGames, "The number of games in a file"},
  {Flag::pile_count, "--pile-count", "RANGE", kGames,
   "The number of piles in a game (default 3,5,7)"},
  {Flag::size, "--size", "RANGE", kGames, "The number of stones in a pile (default 1..100)"},
  {Flag::limit, "--limit", "RANGE", kGames,
   "The range of the rule's parameter, if it needs one: the limit of bash, fibonacci or moore, or "
   "each amount that subtract allows (default 1..10)"},
  {Flag::set_size, "--set-size", "RANGE", kGames,
   "The number of allowed takes in a random set (default 1..4)"},
  {Flag::total_piles, "--total-piles", "N", kGames, "The most piles that a whole file may have"},
  {Flag::losing, "--losing", "SHARE", kGames, "The exact share of lost positions, from 0 to 1"},
  {Flag::near, "--near", "", kGames,
   "Make each won position by slightly changing a lost one, so that the two kinds look alike"},
  {Flag::edge, "--edge", "SHARE", kGames,
   "The share of edge cases, such as extreme or equal piles, from 0 to 1"},
  {Flag::unique, "--unique", "", kGames,
   "Never repeat a position, even with its piles in another order"},
  {Flag::exclude, "--exclude", "FILE", kGames,
   "Leave out every position that occurs in this file", "", ValueSource::paths},
  {Flag::all, "--all", "", kGames, "List every position in the ranges, smallest first"},
  {Flag::seed, "--seed", "S", kGames,
   "The random seed (default 0); the same seed gives the same output"},
  {Flag::time_limit, "--time-limit", "SECONDS", kRunning,
   "The time allowed for one run of your program (default 2), or for testing a formula (default "
   "8)"},
  {Flag::rounds, "--rounds", "N", kRunning, "The number of inputs to try (default 200)"},
  {Flag::to_layout, "--to-layout", "LAYOUT", kOutput,
   "The layout of text output: counted (default), eof, zero or lines", "counted eof zero lines"},
  {Flag::to_record, "--to-record", "NAMES", kOutput,
   "The order of a game's numbers in text output, as in 'n limit piles'"},
  {Flag::upto, "--upto", "N", kOutput, "The largest pile to print, or to examine with --period"},
  {Flag::period, "--period", "", kOutput,
   "Find and prove the period, and print where it starts and its length"},
  {Flag::set, "--set", "A,B,...", kGame, "The allowed takes, for a rule that needs a set of them"},
  {Flag::plot, "--plot", "FILE.svg", kOutput,
   "Draw the table as a picture instead of printing it", "", ValueSource::paths},
  {Flag::mod, "--mod", "M", kOutput, "Print the counts modulo M"},
  {Flag::threads, "-j,--threads", "N", kRunning,
   "The number of threads (default: one for each available core)"},
  {Flag::simd, "--simd", "NAME", kRunning,
   "Use these vector instructions; `nimsum --version` lists the choices", "", ValueSource::kernel_sets},
  {Flag::stats, "--stats", "", kRunning, "Print counts, time and throughput on standard error"},
  {Flag::quiet, "-q,--quiet", "", kRunning, "Print no warnings and no progress bar"},
  {Flag::block_size, "--block-size", "BYTES", "", "For tests: it changes nothing but speed"},
  {Flag::most_piles, "--most-piles", "N", "", "For tests: a lower limit on the piles of a game"},
  {Flag::record_mebibytes, "--record-mebibytes", "N", "", "For tests: a lower limit on a record"},
});
// clang-format on

}  // namespace

const FlagSpec& spec_of(Flag flag) {
  static constexpr auto kByFlag = [] {
    std::array<const FlagSpec*, kSpecs.size()> specs{};
    for (const FlagSpec& spec : kSpecs) specs.at(static_cast<std::size_t>(spec.flag)) = &spec;
    return specs;
  }();
  return *kByFlag.at(static_cast<std::size_t>(flag));
}

std::string_view name_of(Flag flag) {
  const std::string_view names = spec_of(flag).names;
  return names.substr(names.find("--"));
}

void Flags::add_defaults(std::span<const std::pair<Flag, std::string_view>> defaults,
                         std::span<const Flag> known) {
  const auto earlier = defaults_;
  for (const auto& [flag, value] : defaults) {
    if (std::ranges::count(known, flag) > 0 && !earlier.contains(flag))
      defaults_[flag].emplace_back(value);
  }
}

Flags Flags::without(Flag flag) const {
  Flags rest = *this;
  rest.typed_.erase(flag);
  return rest;
}

std::span<const std::string> Flags::all(Flag flag) const {
  for (const auto* source : {&typed_, &defaults_}) {
    if (const auto found = source->find(flag); found != source->end()) return found->second;
  }
  return {};
}

std::optional<std::string_view> Flags::get(Flag flag) const {
  if (!has(flag)) return std::nullopt;
  return all(flag).back();
}

}  // namespace nimsum
