#include <charconv>
#include <cmath>

#include "cli/commands/commands.h"
#include "cli/grading/play_worker.h"
#include "cli/plan/outputs.h"
#include "cli/plan/plan.h"
#include "cli/plan/values.h"

namespace nimsum {
namespace {

Pile chance_of_perfect_move(std::string_view text) {
  if (text == "perfect") return Opponent::kAlways;
  if (text == "random") return 0;
  double chance = -1;  // stays so if there is no number
  const char* end = std::from_chars(text.begin(), text.end(), chance).ptr;
  if (end != text.end() || std::isnan(chance) || chance < 0 || chance > 1)
    throw Error(quote(text) + " is not perfect, random, or a chance from 0 to 1");
  return static_cast<Pile>(chance * static_cast<double>(Opponent::kAlways));
}

int play(const Flags& flags, Console& console, Files& files) {
  const auto rules = plan_rules(flags, console);
  // Here --show adds to the rows, and has no bearing on how replies are read.
  PlayPlan plan{.grading = plan_grading(flags.without(Flag::show), rules),
                .opponent = {read_flag(flags, Flag::opponent, chance_of_perfect_move)
                                 .value_or(Opponent::kAlways),
                             read_count(flags, Flag::seed).value_or(0)},
                .with_prompt = flags.typed(Flag::show),
                .with_file = flags.arguments.size() > 1,
                .with_errors = flags.has(Flag::keep_going)};
  if (plan.with_prompt && read_flag(flags, Flag::show, parse_show) != Shown{&column::prompt})
    throw Error("--show: `play` can add only prompt; pipe its rows into `solve` for more");
  plan.grading.options.require_move = true;
  plan.grading.of_games.fields.keep_no_pile_columns();
  const Job job = plan_grading_job(flags, files, plan.grading, plan_inputs(flags));
  const auto sink = Outputs(flags, files, job.paths)
                        .single(Flag::output, Writes::rows)
                        .open_rows(with_kept_names(flags, plan.columns()));
  const Totals totals = run_job(
      job, console, [&](const InputFile& input) { return make_play_stage(plan, input, *sink); });
  sink->finish();
  return totals.skipped > 0 ? kError : kDone;
}

}  // namespace

Command play_command() {
  using enum Flag;
  return {"play",
          "Play one round of many episodes",
          "FILE",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::judging, FlagGroup::running},
                   {extract, keep_going, output, to, json, keep, show, win, lose, move_format,
                    index_base, answer_in, exact, move_regex, opponent, seed}),
          R"(Each record's answer is played, and then the opponent's move. With a new answer,
a row of the output is the next round's input. --show takes only prompt.
--to is jsonl, json, csv, tsv or parquet.

Examples:
  echo '{"piles":[3,4,5],"answer":"Take 2 from pile 1."}' | nimsum play
  nimsum play round.jsonl --answer-in boxed --exact --opponent 0.8 --show prompt)",
          play,
          Writes::rows};
}

}  // namespace nimsum
