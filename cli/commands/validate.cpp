#include "cli/commands/commands.h"
#include "cli/grading/protocol.h"
#include "cli/pipeline/validation.h"
#include "cli/plan/games.h"
#include "cli/plan/values.h"

namespace nimsum {
namespace {

Constraints plan_constraints(const Flags& flags, const GamePointer& game) {
  const GameShape shape = plan_game_shape(flags, text_format(), game);
  Constraints wanted{game,
                     shape.layout,
                     Record::of(*game, shape.layout, shape.record),
                     read_range(flags, Flag::count),
                     read_range(flags, Flag::pile_count),
                     read_range(flags, Flag::size),
                     read_range(flags, Flag::limit),
                     read_range(flags, Flag::set_size),
                     read_count(flags, Flag::total_piles).value_or(kLargestPile),
                     plan_constraint(flags, *game)};
  const Record& record = wanted.record;
  record.check_lines(shape.layout);
  if (!record.has(RecordItem::set) &&
      (wanted.set_size || (wanted.limit && !record.has(RecordItem::limit))))
    throw Error(str::format("{}: the record '{}' has no such number",
                            wanted.set_size ? "--set-size" : "--limit", record.to_string()));
  return wanted;
}

int validate(const Flags& flags, Console& console, Files& files) {
  const bool kattis = read_choice(flags, Flag::protocol) == "kattis";
  const auto rules = plan_rules(flags, console);
  const Constraints wanted = plan_constraints(flags, rules->default_game());
  const Job job = plan_job(
      flags, files,
      {.rules = rules, .paths = plan_inputs(flags), .independent_inputs = !wanted.constraint});
  const bool valid = validate_inputs(job, wanted, console);
  if (kattis) return valid ? kKattisAccepts : kKattisRejects;
  return valid ? kDone : kAnswersFail;
}

}  // namespace

Command validate_command() {
  using enum Flag;
  constexpr std::string_view kRanges = "Ranges";
  return {
      "validate",
      "Check that test files follow a problem's format and limits",
      "FILE",
      flags_of({FlagGroup::game},
               {layout, record, count, pile_count, size, limit, set_size, total_piles, protocol,
                testset, group, threads, simd, quiet, block_size}),
      R"(A valid file has only plain numbers, each followed by one space or one line feed, exactly as
`gen` writes them. A range that is not given is not checked.

Examples:
  nimsum validate --judge cses-1730 --count 1..2e5 --size 1..1e9 --total-piles 2e5 tests/*.in
  nimsum validate --protocol kattis --layout eof --record 'n limit / piles' < 01.in)",
      validate,
      OutputKind::nothing,
      nullptr,
      {{layout, "--layout", "LAYOUT", "Input",
        "How the file is divided into games: counted (default), eof, zero or lines"},
       {protocol, "--protocol", "NAME", "Grading",
        "With kattis, exit with 42 (valid) or 43 (invalid) instead of 0 or 1"},
       {count, "--count", "RANGE", kRanges, "The number of games in a file"},
       {pile_count, "--pile-count", "RANGE", kRanges, "The number of piles in a game"},
       {size, "--size", "RANGE", kRanges, "The number of stones in a pile"},
       {limit, "--limit", "RANGE", kRanges,
        "The rule's limit, or each member of its set of allowed takes"},
       {set_size, "--set-size", "RANGE", kRanges, "The number of allowed takes in a set"},
       {total_piles, "--total-piles", "N", kRanges, "The most piles that a whole file may have"}}};
}

}  // namespace nimsum
