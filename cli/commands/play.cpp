#include <charconv>
#include <cmath>

#include "cli/commands/commands.h"
#include "cli/grading/play_worker.h"
#include "cli/plan/outputs.h"
#include "cli/plan/typed_position.h"
#include "cli/plan/values.h"
#include "cli/terminal/terminal_game.h"

namespace nimsum {
namespace {

Pile chance_of_perfect_move(std::string_view text) {
  if (text == "perfect") return Opponent::kAlways;
  if (text == "random") return 0;
  double chance = -1;  // remains -1 if the text is not a number
  const char* end = std::from_chars(text.begin(), text.end(), chance).ptr;
  if (end != text.end() || std::isnan(chance) || chance < 0 || chance > 1)
    throw Error(quote(text) + " is not perfect, random, or a chance from 0 to 1");
  return static_cast<Pile>(chance * static_cast<double>(Opponent::kAlways));
}

Opponent plan_opponent(const Flags& flags) {
  return {read_flag(flags, Flag::opponent, chance_of_perfect_move).value_or(Opponent::kAlways),
          read_count(flags, Flag::seed).value_or(0)};
}

// Stores the game that is read as the starting position. It also solves the game, so that a
// position past a limit is rejected before the first move.
class StartReader final : public Worker {
 public:
  explicit StartReader(TerminalPlan& plan) : plan_(plan) {}

  std::size_t process(const Slice& slice) override {
    if (plan_.game) throw GameError("the arguments hold more than one position");
    solution_.solve(slice, true);
    const Position& start = solution_.position(0);
    plan_.game = solution_.find(0).rule;
    plan_.start = {{start.piles.begin(), start.piles.end()},
                   start.limit,
                   {start.set.begin(), start.set.end()}};
    return 1;
  }

 private:
  TerminalPlan& plan_;
  Solution solution_;
};

int play_one_game(const Flags& flags, Console& console, Files& files) {
  constexpr auto kUsable = [] {
    using enum Flag;
    return std::array{game,          misere, judge,   script, table_limit, search_limit,
                      assume_period, from,   layout,  record, opponent,    seed,
                      second,        strict, threads, simd,   quiet};
  }();
  for (const Flag flag : play_command().flags) {
    if (flags.typed(flag) && std::ranges::count(kUsable, flag) == 0)
      throw Error(str::format(
          "{} is for files of episodes, and has no use in a game at the terminal", name_of(flag)));
  }
  TerminalPlan plan{.opponent = plan_opponent(flags), .nimsum_begins = flags.has(Flag::second)};
  JobRequest request{.rules = plan_rules(flags, console)};
  read_typed_position(flags, files, request);
  run_job(plan_job(flags, files, std::move(request)), console,
          [&](const InputFile& /*input*/) { return stage_of<StartReader>(std::ref(plan)); });
  if (!plan.game) throw Error("the arguments hold no position");
  console.hide_progress();
  play_at_terminal(plan);
  return kDone;
}

int play(const Flags& flags, Console& console, Files& files) {
  if (has_typed_position(flags, files)) return play_one_game(flags, console, files);
  if (flags.has(Flag::second))
    throw Error("--second needs the piles of a game, as in: nimsum play --second 3 4 5");
  if (flags.arguments.empty() && is_terminal_input("-"))
    console.remark(
        "this reads records of episodes; for a game, give its piles, as in: nimsum play 3 4 5");
  const auto rules = plan_rules(flags, console);
  // In `play`, --show adds columns to the output rows, and must not affect how replies are read.
  PlayPlan plan{.grading = plan_grading(flags.without(Flag::show), rules),
                .opponent = plan_opponent(flags),
                .with_prompt = flags.typed(Flag::show),
                .with_file = flags.arguments.size() > 1,
                .with_errors = flags.has(Flag::keep_going)};
  if (plan.with_prompt && read_flag(flags, Flag::show, parse_show) != Shown{&column::prompt})
    throw Error("--show: `play` can add only prompt; pipe its rows into `solve` for more");
  plan.grading.options.require_move = true;
  plan.grading.game_fields.fields.omit_pile_columns();
  const Job job = plan_grading_job(flags, files, plan.grading, plan_inputs(flags));
  const auto sink = Outputs(flags, files, job.paths)
                        .single(Flag::output, OutputKind::rows)
                        .open_rows(with_kept_names(flags, plan.columns()));
  const Totals totals = run_job(
      job, console, [&](const InputFile& input) { return make_play_stage(plan, input, *sink); });
  sink->finish();
  return totals.skipped > 0 ? kError : kDone;
}

}  // namespace

Command play_command() {
  using enum Flag;
  return {
      "play",
      "Play against nimsum at the terminal, or play one turn of each game in a file",
      "FILE",
      flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::grading, FlagGroup::running},
               {extract, keep_going, output, to, json, keep, show, win, lose, move_format,
                index_base, answer_in, exact, move_regex, opponent, second, seed}),
      R"(Give pile sizes instead of files to play at the terminal. Then type a move, `hint` or `quit`.

Given a file, nimsum plays the move in each record's answer, and then replies with its own.
Each output row holds the new position; add the next answer to it, and play it again.
The only column that --show accepts is prompt.
--to is jsonl, json, csv, tsv or parquet.

Examples:
  nimsum play 3 4 5
  nimsum play --game wythoff --second --opponent 0.8 11 19
  echo '{"piles":[3,4,5],"answer":"Take 2 from pile 1."}' | nimsum play
  nimsum play round.jsonl --answer-in boxed --exact --opponent 0.8 --show prompt)",
      play,
      OutputKind::rows,
      nullptr,
      {{seed, "--seed", "S", "Grading", "The seed for the opponent's random moves (default 0)"}}};
}

}  // namespace nimsum
