#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/plan/plan.h"
#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "core/tables/heap_values.h"
#include "io/base/digits.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

void write_values(const HeapValues& values, Pile last, Sink& sink) {
  Bytes lines;
  for (Wide heap = 0; heap <= last; ++heap) {
    append_number(lines, heap);
    append(lines, ' ');
    append_number(lines, values.at(static_cast<Pile>(heap)));
    append(lines, '\n');
    if (lines.size() < kEnoughOutput && heap < last) continue;
    sink.write(view(lines));
    lines.clear();
  }
}

std::string period_line(const HeapValues& values, Pile last, Console& console) {
  const PeriodSearch search = values.find_period(last);
  if (search.seen) {
    console.note(
        str::format("a script's period cannot be proven; this one holds up to heap {}, and --upto "
                    "looks further",
                    search.looked_up_to));
  } else if (!search.proven) {
    throw Error(
        str::format("no period is proven by the heaps up to {}; a larger --upto looks further",
                    search.looked_up_to));
  }
  return str::format("preperiod {} period {}\n", search.preperiod, search.period);
}

int table(const Flags& flags, Console& console, Files& files) {
  const std::optional<Pile> upto = read_count(flags, Flag::upto);
  if (!upto && !flags.has(Flag::period)) throw Error("give --upto N for values, or --period");
  Engine engine = plan_engine(flags, console);
  if (!flags.has(Flag::table_limit))
    engine.table_limit = std::max(engine.table_limit, upto.value_or(0));
  const GamePointer game = plan_rules(flags, engine, console)->default_game();
  const HeapValues values(*game);
  const auto sink = files.create(PathPattern(flags.get(Flag::output).value_or("-")).path_for("-"));
  if (upto && !flags.has(Flag::period)) {
    static_cast<void>(values.at(*upto));  // any refusal comes before any output
    console.clear_progress();
    write_values(values, *upto, *sink);
  } else {
    const std::string line = period_line(values, upto.value_or(kLargestPile), console);
    console.clear_progress();
    sink->write(line);
  }
  sink->finish();
  if (flags.has(Flag::stats)) console.message(str::format("done in {:.3f} s", console.seconds()));
  return kDone;
}

}  // namespace

Command table_command() {
  return {"table",
          "Print Grundy values, or their period",
          "",
          flags_of({FlagGroup::game, FlagGroup::running}, {Flag::output, Flag::upto, Flag::period}),
          R"(Examples:
  nimsum table --game kayles --upto 100
  nimsum table --game octal:0.16 --period
  nimsum table --game octal:0.376 --period --upto 5000000)",
          table};
}

}  // namespace nimsum
