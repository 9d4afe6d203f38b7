#include <charconv>

#include "cli/commands/commands.h"
#include "cli/flags/presets.h"
#include "cli/plan/games.h"
#include "cli/plan/values.h"
#include "cli/stress/formula.h"
#include "cli/stress/shrink.h"
#include "core/base/hints.h"
#include "io/base/escape.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

double plan_seconds(const Flags& flags, double usual) {
  const auto read_seconds = [](std::string_view text) {
    constexpr double kDay = 86'400;
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), seconds);
    if (error != std::errc() || end != text.end() || !(seconds > 0 && seconds <= kDay))
      throw Error(str::format("{} is no number of seconds above 0 and up to a day", quote(text)));
    return seconds;
  };
  return read_flag(flags, Flag::time_limit, read_seconds).value_or(usual);
}

Pile plan_most_games(const Flags& flags, Layout layout) {
  const Preset* preset = find_preset(flags.get(Flag::judge).value_or(""));
  const bool only_one = layout == Layout::eof && (preset == nullptr || !preset->many_games);
  return read_count(flags, Flag::count, 1).value_or(only_one ? 1 : 100);
}

// Prints the first lines of a text, indented and with control characters escaped.
void show_excerpt(std::string_view heading, std::string_view text) {
  constexpr std::size_t kMostLines = 10;
  constexpr std::size_t kWidest = 200;
  std::string shown = str::format("{}:{}\n", heading, trimmed(text).empty() ? " nothing" : "");
  for (std::size_t lines = 0; !trimmed(text).empty() && lines <= kMostLines; ++lines) {
    const std::string_view line = lines < kMostLines ? take_line(text) : "...";
    std::string start(line.substr(0, kWidest));
    std::ranges::replace(start, '\t', ' ');
    shown += str::format("  {}{}\n", without_controls(start), line.size() > kWidest ? " ..." : "");
  }
  write_error_stream(shown);
}

void report(const Counterexample& found, Console& console) {
  console.clear_progress();
  write_output_stream(found.input);
  console.message(found.cause);
  show_excerpt("wanted", found.wanted);
  show_excerpt("came", found.run.output);
  if (!found.run.errors.empty()) show_excerpt("on standard error", found.run.errors);
}

// The size of the tests that the solution has passed.
struct Coverage {
  Pile inputs = 0;
  Pile games = 0;
  Pile largest_pile = 0;
  Pile most_piles = 0;

  void add(const TestInput& input) {
    ++inputs;
    games += input.size();
    for (const OwnedPosition& game : input) {
      most_piles = std::max<Pile>(most_piles, game.piles.size());
      for (const Pile size : game.piles) largest_pile = std::max(largest_pile, size);
    }
  }
};

// Reports that every test passed. It warns if the largest games were never tried, because passing
// then means little.
void conclude(const Flags& flags, const Coverage& tried, const Recipe& recipe, Pile left_out,
              Console& console) {
  if (tried.inputs == 0)
    throw Error(str::format("{} in these ranges; narrow {}",
                            left_out > 0 || !recipe.constraint
                                ? "nimsum can solve no game"
                                : "positions that nimsum.valid accepts are too rare",
                            hint::position_ranges(recipe.fixed_pile_count)));
  std::string summary = str::format("passed {} with {}", counted(tried.inputs, "input"),
                                    counted(tried.games, "game"));
  const bool too_small = tried.largest_pile < recipe.size.largest() / 2;
  if (left_out > 0 || too_small ||
      tried.most_piles < std::min(recipe.pile_count.largest(), recipe.total_piles) / 2) {
    const std::string gap =
        left_out > 0
            ? str::format("left out {} past nimsum's own limits", counted(left_out, "game"))
            : str::format("the rounds did not reach the upper half of {}; give more --rounds",
                          too_small ? "--size" : "--pile-count");
    summary += str::format("; the largest pile tried was {}, and no game had more than {}",
                           tried.largest_pile, counted(tried.most_piles, "pile"));
    if (flags.has(Flag::strict))
      throw Error(str::format("{}; {}", refused_by_strict(gap), summary));
    console.note(gap);
  }
  if (!flags.has(Flag::quiet)) console.message(summary);
}

int stress(const Flags& flags, Console& console, Files& files) {
  if (flags.arguments.empty() && flags.has(Flag::script))
    return stress_formula(flags, plan_seconds(flags, 8), console, files);
  if (flags.arguments.empty())
    throw Error("name the solution behind --, as in: nimsum stress --judge cses-1730 -- ./a.out");
  const Format& text = text_format();
  const auto rules = plan_rules(flags, console);
  const GameShape shape = plan_game_shape(flags, text, rules->default_game());
  const RoundsPlan plan{.recipe = plan_recipe(flags, text, shape),
                        .most_games = plan_most_games(flags, shape.layout),
                        .seed = read_count(flags, Flag::seed).value_or(0),
                        .lost = read_share(flags, Flag::losing, 100),
                        .edge_cases = read_share(flags, Flag::edge, 100),
                        .near = flags.has(Flag::near)};
  const Pile rounds = read_count(flags, Flag::rounds, 1).value_or(200);
  const std::chrono::duration<double> seconds(plan_seconds(flags, 2));
  ChildRunner runner(flags.arguments, std::chrono::ceil<std::chrono::milliseconds>(seconds));
  const InputShape written{.format = &text, .layout = shape.layout, .record = shape.record};
  Trials trials(plan_job(flags, files, {.rules = rules, .paths = {kInputName}, .shape = written}),
                plan_grading(flags, rules, Submission{Author::contestant, kOutputName}), shape,
                runner);

  Rounds inputs(plan);
  Coverage tried;
  for (Pile done = 0; done < rounds; ++done) {
    console.progress(done, rounds, "games", tried.games);
    const TestInput games = inputs.next();
    if (games.empty()) continue;
    if (std::optional<Counterexample> found = trials.run(games)) {
      report(shrink(*std::move(found), plan, trials, console), console);
      return kAnswersFail;
    }
    tried.add(games);
  }
  conclude(flags, tried, plan.recipe, inputs.left_out(), console);
  return kDone;
}

}  // namespace

Command stress_command() {
  return {
      "stress",
      "Find a small input that your program or formula gets wrong",
      kProgramWords,
      flags_of({FlagGroup::game, FlagGroup::result_text, FlagGroup::grading, FlagGroup::generating},
               {Flag::time_limit, Flag::rounds, Flag::strict, Flag::quiet}),
      R"(Put your program's command after --, and give the ranges that the problem allows. If an input
fails, it is printed on standard output, and the exit code is 1.
Without a program, the formula in a --script is tested against the rule in that script.

Examples:
  nimsum stress --script game.lua
  nimsum stress --judge cses-1730 --pile-count 1..2e5 --size 1..1e9 -- ./a.out > failing.in
  nimsum stress --game wythoff --layout lines --win 1 --lose 0 --size 0..1e18 -- python3 mine.py)",
      stress,
      OutputKind::nothing,
      nullptr,
      {{Flag::layout, "--layout", "LAYOUT", "Input",
        "The layout of the generated text: counted (default), eof, zero or lines"}}};
}

}  // namespace nimsum
