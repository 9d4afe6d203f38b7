#include "core/generate/deal.h"

#include "cli/commands/commands.h"
#include "cli/plan/plan.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"

namespace nimsum {
namespace {

// Nim is Moore's game with a K of 1.
Pile most_piles_changed(const Game& game) {
  const std::string_view name = game.name();
  if (name == "nim") return 1;
  if (!name.starts_with("moore:")) throw Error("--game: deal knows nim and moore:K");
  return number_or_throw(name.substr(name.find(':') + 1), Spelling::text);
}

struct Dealer {
  Pile most;
  Play play;
  std::unique_ptr<Sink> sink;

  void append_line(Pile total, Bytes& out) const {
    if (total == 0) throw GameError("a total must be at least 1");
    const std::optional<Deal> split = deal(total, most, play);
    append(out, split ? str::format("{}\t{}\t{}\n", total, split->count, split->size)
                      : str::format("{}\t-\t-\n", total));
  }
};

// Totals on standard input are read as games of one pile.
class DealWorker final : public Worker {
 public:
  explicit DealWorker(const Dealer& dealer) : dealer_(dealer) {}

  std::size_t process(const Slice& slice) override {
    return write_positions(slice, lines_, [this](std::size_t /*i*/, const auto& position) {
      dealer_.append_line(position.piles[0], lines_);
    });
  }

  [[nodiscard]] bool full() const override { return lines_.size() >= kEnoughOutput; }
  void commit() override {
    dealer_.sink->write(view(lines_));
    lines_.clear();
  }

 private:
  const Dealer& dealer_;
  Bytes lines_;
};

int run_deal(const Flags& flags, Console& console, Files& files) {
  const InputShape totals{
      .format = &text_format(), .layout = Layout::eof, .record = Record("pile")};
  const Job job = plan_job(flags, files,
                           {.rules = plan_rules(flags, console), .paths = {"-"}, .shape = totals});
  const GamePointer game = job.read.rules->default_game();
  const std::string output(flags.get(Flag::output).value_or("-"));

  check_outputs({&output, 1}, job.paths);
  const Dealer dealer{most_piles_changed(*game), game->play(), files.create(output)};
  for (const std::string& total : flags.arguments) {
    Bytes line;
    dealer.append_line(number_or_throw(total, Spelling::flag), line);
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
      "Split stones so that whoever moves first loses",
      "TOTAL",
      flags_of({FlagGroup::running}, {Flag::game, Flag::misere, Flag::line_buffered, Flag::output}),
      R"(Prints TOTAL, COUNT and SIZE: COUNT piles of SIZE lose. Both are - if no split does.
The game is nim or moore:K. Without a TOTAL, they are read from standard input.

Examples:
  nimsum deal 10 9
  seq 1 20 | nimsum deal --game moore:2 --misere)",
      run_deal};
}

}  // namespace nimsum
