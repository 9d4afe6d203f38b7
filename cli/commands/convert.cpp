#include <deque>

#include "cli/commands/commands.h"
#include "cli/plan/outputs.h"
#include "cli/plan/plan.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// What the input had that the output format cannot hold.
struct Losses {
  bool ids = false;
  bool answers = false;
  bool rules = false;
  std::string unread_field;  // the first field that was not read

  void note(Console& console) const {
    const auto dropped = [&console](std::string_view what,
                                    std::string_view remedy = "--to jsonl keeps that") {
      console.note(str::format("dropped {}; {}", what, remedy));
    };
    if (ids) dropped("the field id");
    if (answers) dropped("the field answer");
    if (rules) dropped("the fields game and misere, so reading the text takes --game");
    if (!unread_field.empty()) {
      dropped("fields that nimsum does not read, such as " + quote(unread_field),
              "--field id=PATH or answer=PATH keeps one");
    }
  }
};

struct Conversion {
  Output output;
  GameShape shape;
  std::shared_ptr<GameWriter> common_writer;  // null if each input has an output file of its own
  Losses losses;

  std::shared_ptr<GameWriter> writer_for(const InputFile& input) {
    if (common_writer) return common_writer;
    GameShape its_shape = shape;
    its_shape.with_fields = input.content == FormatContent::fields;
    its_shape.any_rule = input.content != FormatContent::numbers;
    std::shared_ptr writer = output.format().write_games(output.open(input.path), its_shape);
    if (!output.per_input()) common_writer = writer;
    return writer;
  }

  // Records which fields of the batch the output drops. Those of bad records count too, so that the
  // result does not depend on where blocks begin.
  void record_lost_fields(const Batch& batch, const GameWriter& writer) {
    losses.ids = losses.ids || (!writer.keeps_fields() && !batch.ids.blank());
    losses.answers = losses.answers || (!writer.keeps_fields() && !batch.answers.blank());
    if (losses.unread_field.empty()) losses.unread_field = batch.ignored_field;
  }

  void record_lost_rule(const Game& game) {
    losses.rules = losses.rules || (output.format().content == FormatContent::numbers &&
                                    full_name(game) != full_name(*shape.default_game));
  }
};

class ConvertWorker final : public Worker {
 public:
  ConvertWorker(Conversion& conversion, GameWriter& writer)
      : conversion_(conversion), writer_(writer) {}

  bool join(const Batch& batch) override {
    conversion_.record_lost_fields(batch, writer_);
    return true;
  }

  std::size_t process(const Slice& slice) override {
    slice.game().check(slice.run);
    const std::size_t start = output.size();
    const std::size_t games = writer_.format(slice, output);
    pending_.push_back({{slice.batch, slice.segment, slice.first, slice.run.slice(0, games)},
                        output.size() - start});
    return games;
  }

  void write(std::string_view text) override {
    for (; !pending_.empty() && pending_.front().size <= text.size(); pending_.pop_front()) {
      const auto& [slice, size] = pending_.front();
      conversion_.record_lost_rule(slice.game());
      writer_.write(slice, text.substr(0, size));
      text.remove_prefix(size);
    }
    writer_.flush();
  }

 private:
  struct Formatted {
    Slice slice;
    std::size_t size;
  };

  Conversion& conversion_;
  GameWriter& writer_;
  std::deque<Formatted> pending_;
};

class ConvertStage final : public Stage {
 public:
  ConvertStage(Conversion& conversion, const InputFile& input)
      : conversion_(conversion), writer_(conversion.writer_for(input)) {}

  std::unique_ptr<Worker> make_worker() override {
    return std::make_unique<ConvertWorker>(conversion_, *writer_);
  }
  void end() override {
    if (conversion_.output.per_input()) writer_->finish();
  }

 private:
  Conversion& conversion_;
  std::shared_ptr<GameWriter> writer_;
};

int convert(const Flags& flags, Console& console, Files& files) {
  const Job job = plan_job(flags, files,
                           {.rules = plan_rules(flags, console),
                            .paths = plan_inputs(flags),
                            .requested = plan_requested_fields(flags),
                            .independent_inputs = false});
  if (const FieldPath* answer = job.read.requested.fields.first(Field::answer);
      answer != nullptr && !answer->wildcard.empty())
    throw Error("--field: * makes several rows of one record, which only `grade` does");

  Conversion conversion{Outputs(flags, files, job.paths).per_input(Flag::output, OutputKind::games),
                        {.layout = plan_layout(flags, Flag::to_layout).value_or(Layout::counted),
                         .record = plan_record(flags, Flag::to_record),
                         .record_flag = name_of(Flag::to_record),
                         .default_game = job.read.rules->default_game()}};
  const Totals totals = run_job(job, console, [&conversion](const InputFile& input) {
    return std::make_unique<ConvertStage>(conversion, input);
  });
  if (conversion.common_writer) conversion.common_writer->finish();
  conversion.losses.note(console);
  return totals.skipped > 0 ? kError : kDone;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Convert a file of games to another format",
          "FILE",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::running},
                   {Flag::extract, Flag::keep_going, Flag::output, Flag::to, Flag::json,
                    Flag::to_layout, Flag::to_record}),
          R"(--to is text, jsonl, csv, parquet or piles. An output file whose name ends
in .gz or .zst is compressed.

Examples:
  nimsum convert --judge sherlock games.txt -o games.piles
  nimsum convert table.csv --field piles=a,b --game wythoff -o games.jsonl.zst
  nimsum convert games.piles --to text --to-layout lines)",
          convert,
          OutputKind::games};
}

}  // namespace nimsum
