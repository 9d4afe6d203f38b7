#include "core/generate/deal.h"

#include "cli/commands/commands.h"
#include "cli/plan/outputs.h"
#include "cli/plan/plan.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"

namespace nimsum {
namespace {

// Returns the K of Moore's game, which is 1 for Nim.
Pile most_piles_changed(const Game& game) {
  const std::string_view name = game.name();
  if (name == "nim") return 1;
  if (!name.starts_with("moore:")) throw Error("--game: deal knows nim and moore:K");
  return number_or_throw(name.substr(name.find(':') + 1), NumberSyntax::text);
}

struct Dealer {
  Pile most;
  Play play;
  bool text;  // if false, rows are JSON Lines, which the sink may convert
  std::unique_ptr<Sink> sink;

  void append_line(Pile total, Bytes& out) const {
    if (total == 0) throw GameError("a total must be at least 1");
    const std::optional<Deal> split = deal(total, most, play);
    const std::string none = text ? "-" : "null";
    const std::string count = split ? str::format("{}", split->count) : none;
    const std::string size = split ? str::format("{}", split->size) : none;
    append(out, text ? str::format("{}\t{}\t{}", total, count, size)
                     : str::format(R"({{"total":{},"count":{},"size":{}}})", total, count, size));
    append(out, '\n');
  }
};

// Totals on standard input are read as games of one pile.
class DealWorker final : public Worker {
 public:
  explicit DealWorker(const Dealer& dealer) : dealer_(dealer) {}

  std::size_t process(const Slice& slice) override {
    return write_positions(slice, output, [this](std::size_t /*i*/, const auto& position) {
      dealer_.append_line(position.piles[0], output);
    });
  }

  void write(std::string_view lines) override { dealer_.sink->write(lines); }

 private:
  const Dealer& dealer_;
};

int run_deal(const Flags& flags, Console& console, Files& files) {
  const InputShape totals{
      .format = &text_format(), .layout = Layout::eof, .record = Record("pile")};
  const Job job = plan_job(flags, files,
                           {.rules = plan_rules(flags, console), .paths = {"-"}, .shape = totals});
  const GamePointer game = job.read.rules->default_game();
  const Output output = Outputs(flags, files, job.paths).single(Flag::output, OutputKind::values);
  const bool text = output.is_text();
  const Dealer dealer{most_piles_changed(*game), game->play(), text,
                      text ? output.open() : output.open_rows({"total", "count", "size"})};
  for (const std::string& total : flags.arguments) {
    Bytes line;
    dealer.append_line(number_or_throw(total, NumberSyntax::flag), line);
    dealer.sink->write(view(line));
  }
  if (flags.arguments.empty()) {
    run_job(job, console,
            [&](const InputFile& /*input*/) { return stage_of<DealWorker>(std::cref(dealer)); });
  }
  dealer.sink->finish();
  return kDone;
}

}  // namespace

Command deal_command() {
  return {
      "deal",
      "Split stones into equal piles so that the first player loses",
      "TOTAL",
      flags_of({FlagGroup::running},
               {Flag::game, Flag::misere, Flag::line_buffered, Flag::output, Flag::to, Flag::json}),
      R"(For each TOTAL of stones, prints the total, the number of piles and the size of each pile.
If no split is a lost position, it prints a dash for the number and for the size.
The rule must be nim or moore:K. If no TOTAL is given, totals are read from standard input.

Examples:
  nimsum deal 10 9
  seq 1 20 | nimsum deal --game moore:2 --misere)",
      run_deal,
      OutputKind::values};
}

}  // namespace nimsum
