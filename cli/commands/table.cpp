#include <filesystem>

#include "cli/commands/commands.h"
#include "cli/plan/games.h"
#include "cli/plan/outputs.h"
#include "cli/plan/values.h"
#include "io/base/digits.h"
#include "io/plot/plot.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

bool plan_pairs(const Flags& flags, const Game& game, const OwnedPosition& extras) {
  const Pile needed = game.inputs().pile_count;
  const std::optional<Pile> given = read_count(flags, Flag::pile_count, 1, 2);
  if (needed > 2 || (needed != 0 && given.value_or(needed) != needed))
    throw Error(str::format("{} is played on {}, and a table shows {}", game.name(),
                            counted(needed, "pile"), needed > 2 ? "one or two" : "them all"));
  if (given || !game.capabilities().scripted || !game.rules().order_matters)
    return given.value_or(needed) == 2;
  return !runs_with_pile_count(game, 1, extras) && runs_with_pile_count(game, 2, extras);
}

std::vector<std::string> columns_of_table(const ValueTable& table) {
  const std::string value = table.has_values() ? "grundy" : "verdict";
  if (table.of_pairs) return {"a", "b", value};
  return {"size", value};
}

// The literal text around the values of a row: spaces for text, or the keys and braces of JSON.
struct TableRowFormat {
  TableRowFormat(const ValueTable& table, bool text)
      : win(text ? "win" : R"("win")"),
        lose(text ? "lose" : R"("lose")"),
        end(text ? "\n" : "}\n") {
    std::string_view separator = text ? "" : "{";
    for (const std::string& name : columns_of_table(table)) {
      prefixes.push_back(text ? std::string(separator)
                              : str::format(R"({}"{}":)", separator, name));
      separator = text ? " " : ",";
    }
  }

  std::vector<std::string> prefixes;  // one for each column
  std::string_view win;
  std::string_view lose;
  std::string_view end;
};

void append_table_row(const ValueTable& table, const TableRowFormat& format, Pile first,
                      Pile second, Bytes& out) {
  const Uint128 value = table.at(first, second);
  append(out, format.prefixes[0]);
  append_number(out, first);
  if (table.of_pairs) {
    append(out, format.prefixes[1]);
    append_number(out, second);
  }
  append(out, format.prefixes.back());
  if (table.has_values()) {
    append_number(out, value);
  } else {
    append(out, value == 0 ? format.lose : format.win);
  }
  append(out, format.end);
}

void write_lines(const ValueTable& table, bool text, Sink& sink) {
  const TableRowFormat format(table, text);
  Bytes lines;
  for (Uint128 first = 0; first <= table.last; ++first) {
    for (Uint128 second = 0; second <= (table.of_pairs ? table.last : 0); ++second) {
      append_table_row(table, format, static_cast<Pile>(first), static_cast<Pile>(second), lines);
      if (lines.size() < kEnoughOutput) continue;
      sink.write(view(lines));
      lines.clear();
    }
  }
  sink.write(view(lines));
}

// Returns the hint on which flag to raise when no period was found. The search ends at the table
// limit, or sooner at --upto. The default table limit rises with --upto, but an explicit one does
// not.
std::string way_to_look_further(const Flags& flags, Pile reached, Pile last, Pile table_limit) {
  if (!flags.typed(Flag::table_limit))
    return reached < std::min(last, table_limit)
               ? str::format("--upto, above {}, looks further", table_limit)
               : "--upto looks further";
  if (reached < last) return "--table-limit looks further";
  return last < table_limit ? "--upto looks further" : "--upto and --table-limit look further";
}

std::string period_line(const Flags& flags, const ValueTable& table, Pile last, Pile table_limit,
                        bool text, Console& console) {
  const bool scripted = table.game.capabilities().scripted;
  const PeriodSearch search = table.find_period(scripted ? std::min(last, table_limit) : last);
  const std::string further = way_to_look_further(flags, search.looked_up_to, last, table_limit);
  if (search.seen) {
    console.note(
        str::format("a script's period cannot be proven; this one holds up to heap {}, and {}",
                    search.looked_up_to, further));
  } else if (!search.proven) {
    throw Error(str::format("no period is {} the heaps up to {}; a larger {}",
                            scripted ? "seen in" : "proven by", search.looked_up_to, further));
  }
  if (text) return str::format("preperiod {} period {}\n", search.preperiod, search.period);
  return str::format("{{\"preperiod\":{},\"period\":{}}}\n", search.preperiod, search.period);
}

void write_picture(const Flags& flags, const ValueTable& values, const Output& output) {
  if (!flags.has(Flag::upto)) throw Error("--plot: give --upto N for the largest pile to show");
  const std::string picture =
      plot(values, values.game.capabilities().scripted
                       ? std::filesystem::path(flags.script->source.name).filename().string()
                       : std::string(flags.get(Flag::game).value_or("nim")));
  const auto sink = output.open();
  sink->write(picture);
  sink->finish();
}

int table(const Flags& flags, Console& console, Files& files) {
  const std::optional<Pile> upto = read_count(flags, Flag::upto);
  if (!upto && !flags.has(Flag::period)) throw Error("give --upto N for values, or --period");
  SolverOptions solver_options = plan_solver_options(flags, console);
  if (!flags.typed(Flag::table_limit))
    solver_options.table_limit = std::max(solver_options.table_limit, upto.value_or(0));
  // People use a table to find a formula, so it shows the values of the rule, never of a formula.
  const GamePointer game =
      plan_rules(flags, solver_options, console, VerdictSource::rule)->default_game();
  const OwnedPosition extras = plan_extras(flags, *game, "a table");
  const ValueTable values{*game, upto.value_or(0), plan_pairs(flags, *game, extras), extras};

  Outputs outputs(flags, files, {});
  const Output output = outputs.single(Flag::output, OutputKind::values);
  const bool has_lines = flags.has(Flag::period) || !flags.has(Flag::plot);
  if (!has_lines && (flags.has(Flag::output) || !output.is_text()))
    throw Error("--plot takes the place of the lines, so -o, --to and --json have no use");
  if (flags.has(Flag::plot))
    write_picture(flags, values, outputs.single(Flag::plot, OutputKind::picture));

  const bool text = output.is_text();
  const auto sink = text                      ? output.open()
                    : flags.has(Flag::period) ? output.open_rows({"preperiod", "period"})
                                              : output.open_rows(columns_of_table(values));
  if (flags.has(Flag::period)) {
    const Pile last = upto.value_or(game->capabilities().scripted ? kUsualLastHeap : kLargestPile);
    const std::string line =
        period_line(flags, values, last, solver_options.table_limit, text, console);
    console.clear_progress();
    sink->write(line);
  } else if (has_lines) {
    // Computing the last value first means that a limit is hit before any output is written.
    static_cast<void>(values.at(values.last, values.last));
    console.clear_progress();
    write_lines(values, text, *sink);
  }
  sink->finish();
  if (flags.has(Flag::stats)) console.message(str::format("done in {:.3f} s", console.seconds()));
  return kDone;
}

}  // namespace

Command table_command() {
  using enum Flag;
  return {
      "table",
      "Print or draw a rule's Grundy values, or find their period",
      "",
      flags_of({FlagGroup::game, FlagGroup::running},
               {output, to, json, upto, period, Flag::plot, pile_count, limit, set}),
      R"(--to is text, jsonl, json, csv, tsv or parquet.

Examples:
  nimsum table --game kayles --upto 100
  nimsum table --game wythoff --upto 200 --plot wythoff.svg
  nimsum table --game octal:0.16 --period
  nimsum table --game octal:0.376 --period --upto 5000000)",
      table,
      OutputKind::values,
      nullptr,
      {{pile_count, "--pile-count", "1|2", "Game",
        "Print a line for each single pile (1), or for each pair of piles (2)"},
       {limit, "--limit", "N", "Game", "The limit of a rule such as bash, fibonacci or moore"}}};
}

}  // namespace nimsum
