#include "cli/flags/flags.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace nimsum {
namespace {

constexpr std::string_view kGame = "Game";
constexpr std::string_view kInput = "Input";
constexpr std::string_view kOutput = "Output";
constexpr std::string_view kSpelling = "Spelling of results";
constexpr std::string_view kGrading = "Grading";
constexpr std::string_view kGames = "Games to make";
constexpr std::string_view kRunning = "Running";

// The help lists them in this order.
// clang-format off
constexpr auto kSpecs = std::to_array<FlagSpec>({
  {Flag::game, "--game", "SPEC", kGame, "The rule (default nim), or a sum A+B; see `nimsum games`",
   "", Offers::games},
  {Flag::misere, "--misere", "", kGame, "Whoever cannot move wins"},
  {Flag::judge, "--judge", "NAME", kGame, "A preset of flags; see `nimsum judges`",
   "", Offers::presets},
  {Flag::script, "--script", "FILE", kGame, "A rule or a reader of your own, in Lua",
   "", Offers::paths},
  {Flag::table_limit, "--table-limit", "N", kGame, "How far a Grundy table may grow"},
  {Flag::search_limit, "--search-limit", "N", kGame, "How large an exact search may be"},
  {Flag::assume_period, "--assume-period", "", kGame, "Answer a script's large heaps by the period seen"},
  {Flag::from, "--from", "FORMAT", kInput, "auto (default), text, json, jsonl, csv, tsv,\nparquet, piles or npy",
   "auto", Offers::input_formats},
  {Flag::layout, "--layout", "LAYOUT", kInput, "Of text: auto, counted, eof, zero or lines",
   "counted eof zero lines auto"},
  {Flag::record, "--record", "NAMES", kInput, "A game's numbers in order, as in 'n limit piles'"},
  {Flag::field, "--field", "NAME=PATH", kInput, "Read a JSON or CSV field from elsewhere"},
  {Flag::extract, "--extract", "PATH=REGEX", kInput, "Fill fields from a text, by named groups"},
  {Flag::line_buffered, "--line-buffered", "", kInput, "Answer each game as soon as it arrives"},
  {Flag::strict, "--strict", "", kInput, "Make every note on the input an error"},
  {Flag::keep_going, "--keep-going", "", kInput, "Go on after a bad line or record; still exit 2"},
  {Flag::output, "-o,--output", "PATH", kOutput, "Write there; {stem} is the input's own path",
   "", Offers::paths},
  {Flag::to, "--to", "FORMAT", kOutput, "The format, in place of the one that the path ends in",
   "", Offers::output_formats},
  {Flag::json, "--json", "", kOutput, "Write JSON, an object on each line"},
  {Flag::keep, "--keep", "FIELDS", kOutput, "Copy these input fields into each row, or all"},
  {Flag::show, "--show", "NAMES", kSpelling,
   "The columns behind the verdict (default move), among:",
   "", Offers::columns},
  {Flag::win, "--win", "TEXT", kSpelling, "The line for a win, as in 'Case {case}: {move}'"},
  {Flag::lose, "--lose", "TEXT", kSpelling, "The line for a loss"},
  {Flag::move_format, "--move-format", "TEXT", kSpelling, "Default '{pile}:{size}->{left}'"},
  {Flag::move_separator, "--move-separator", "TEXT", kSpelling, "Between {moves} (default a space)"},
  {Flag::index_base, "--index-base", "0|1", kSpelling, "The first pile's number (default 1)",
   "0 1"},
  {Flag::answers, "--answers", "PATH", kGrading, "The answers, in order; {stem} as in -o",
   "", Offers::paths},
  {Flag::answers_field, "--answers-field", "NAME=PATH", kGrading, "As --field, for the answers"},
  {Flag::join, "--join", "", kGrading, "Pair games and answers by id, in any order"},
  {Flag::answer_in, "--answer-in", "MARKS", kGrading, "Read only boxed, fence or '<tag>{}</tag>'",
   "boxed fence"},
  {Flag::exact, "--exact", "", kGrading, "A reply is one answer and nothing else; for rewards"},
  {Flag::move_regex, "--move-regex", "REGEX", kGrading, "Groups: pile, take, size, left, after"},
  {Flag::accept, "--accept", "any|first", kGrading, "Which winning moves pass (default any)",
   "any first"},
  {Flag::match, "--match", "WHICH", kGrading, "Of moves in a reply: last (default), first, only",
   "last first only"},
  {Flag::require_move, "--require-move", "", kGrading, "A win without a move fails"},
  {Flag::any_order, "--any-order", "", kGrading, "A position may list its piles in any order"},
  {Flag::case_sensitive, "--case-sensitive", "", kGrading, "Letter case counts in answers"},
  {Flag::pass, "--pass", "GRADES", kGrading, "The grades that pass (default correct)"},
  {Flag::by, "--by", "FIELDS", kGrading, "Also sum up for each value of these fields"},
  {Flag::turns, "--turns", "", kGrading, "A record's answers are the moves of one game"},
  {Flag::pass_at, "--pass-at", "K,...", kGrading, "Estimate pass@K from each question's samples"},
  {Flag::interval, "--interval", "", kGrading, "Give the 95% Wilson interval of the accuracy"},
  {Flag::opponent, "--opponent", "WHO", kGrading, "perfect (default), random, or the chance\nof a perfect move, as in 0.8",
   "perfect random"},
  {Flag::second, "--second", "", kGrading, "In a game at the terminal, nimsum moves first"},
  {Flag::report, "--report", "PATH", kGrading, "Write a row with each answer's grade",
   "", Offers::paths},
  {Flag::explain, "--explain", "", kGrading, "Add to the report what was read in each reply"},
  {Flag::merge, "--merge", "", kGrading, "Add up the JSON summaries in the files"},
  {Flag::protocol, "--protocol", "NAME", kGrading, "testlib (default), kattis or cms",
   "testlib kattis cms"},
  {Flag::testset, "--testset", "T", kGrading, "Passed by testlib's callers, and ignored"},
  {Flag::group, "--group", "G", kGrading, "Passed by testlib's callers, and ignored"},
  {Flag::appes, "--appes", "", "", "What testlib's -appes is turned into"},
  {Flag::count, "--count", "N", kGames, "How many games a file holds"},
  {Flag::pile_count, "--pile-count", "RANGE", kGames, "Piles in a game (default 3,5,7)"},
  {Flag::size, "--size", "RANGE", kGames, "Stones in a pile (default 1..100)"},
  {Flag::limit, "--limit", "RANGE", kGames, "Limits or set members (default 1..10 if needed)"},
  {Flag::set_size, "--set-size", "RANGE", kGames, "Members drawn for a set (default 1..4)"},
  {Flag::total_piles, "--total-piles", "N", kGames, "The most piles in a whole file"},
  {Flag::losing, "--losing", "SHARE", kGames, "The exact share of lost games, from 0 to 1"},
  {Flag::near, "--near", "", kGames, "Make won games from lost ones, so size tells nothing"},
  {Flag::edge, "--edge", "SHARE", kGames, "The share of edge cases, from 0 to 1"},
  {Flag::unique, "--unique", "", kGames, "No position twice, in any order of piles"},
  {Flag::exclude, "--exclude", "FILE", kGames, "None of the positions in that file",
   "", Offers::paths},
  {Flag::all, "--all", "", kGames, "Every position in the ranges, the smallest first"},
  {Flag::seed, "--seed", "S", kGames, "The same seed gives the same draws (default 0)"},
  {Flag::time_limit, "--time-limit", "SECONDS", kRunning, "For one run of the command (default 2),\nor for testing a formula (default 8)"},
  {Flag::rounds, "--rounds", "N", kRunning, "How many inputs to try (default 200)"},
  {Flag::to_layout, "--to-layout", "LAYOUT", kOutput, "Of text: counted (default), eof, zero or lines",
   "counted eof zero lines"},
  {Flag::to_record, "--to-record", "NAMES", kOutput, "Of text: a game's numbers in order"},
  {Flag::upto, "--upto", "N", kOutput, "The largest pile to show, or to look at"},
  {Flag::period, "--period", "", kOutput, "Print the least preperiod and period, proven"},
  {Flag::set, "--set", "A,B,...", kGame, "The rule's set"},
  {Flag::plot, "--plot", "FILE.svg", kOutput, "Draw a picture in place of the lines",
   "", Offers::paths},
  {Flag::mod, "--mod", "M", kOutput, "Print the counts modulo M"},
  {Flag::threads, "-j,--threads", "N", kRunning, "Default: the cores this process may use"},
  {Flag::simd, "--simd", "NAME", kRunning, "Force a kernel set; --version lists them",
   "", Offers::kernel_sets},
  {Flag::stats, "--stats", "", kRunning, "Counts, time and rates on standard error"},
  {Flag::quiet, "-q,--quiet", "", kRunning, "No notes and no progress bar"},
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
