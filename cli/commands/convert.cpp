#include <set>

#include "cli/commands/commands.h"
#include "cli/plan/outputs.h"
#include "cli/plan/plan.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// The file being written, and what has been said about it.
struct Conversion {
  Output output;
  GameShape shape;
  Console& console;
  std::unique_ptr<GameWriter> writer;
  std::set<std::string> dropped;

  void note_dropped(const std::string& what, std::string_view remedy) {
    if (dropped.insert(what).second) console.note(str::format("dropped {}; {}", what, remedy));
  }

  void note_losses(const Slice& slice) {
    constexpr std::string_view kRicher = "--to jsonl keeps that";
    const Batch& batch = slice.batch;
    const bool keeps_fields = writer->keeps_fields();
    if (!keeps_fields && !batch.ids.blank()) note_dropped("the field id", kRicher);
    if (!keeps_fields && !batch.answers.blank()) note_dropped("the field answer", kRicher);
    if (output.format().holds == Holds::numbers &&
        full_name(slice.game()) != full_name(*shape.default_game)) {
      note_dropped("the fields game and misere, so reading the text takes --game", kRicher);
    }
    if (!batch.ignored_field.empty() && dropped.insert("").second) {
      note_dropped("fields that nimsum does not read, such as " + quote(batch.ignored_field),
                   "--field id=PATH or answer=PATH keeps one");
    }
  }

  void finish() {
    if (const auto done = std::move(writer)) done->finish();
  }
};

class ConvertWorker final : public Worker {
 public:
  explicit ConvertWorker(Conversion& conversion) : conversion_(conversion) {}

  std::size_t process(const Slice& slice) override {
    slice.game().check(slice.run);
    const std::size_t games = conversion_.writer->format(slice, text_);
    pending_.push_back(
        {{slice.batch, slice.segment, slice.first, slice.run.slice(0, games)}, text_.size()});
    return games;
  }

  [[nodiscard]] bool full() const override { return text_.size() >= kEnoughOutput; }

  void commit() override {
    std::size_t begin = 0;
    for (const auto& [slice, end] : pending_) {
      conversion_.note_losses(slice);
      conversion_.writer->write(slice, view(text_).substr(begin, end - begin));
      begin = end;
    }
    conversion_.writer->flush();
    pending_.clear();
    text_.clear();
  }

 private:
  struct Formatted {
    Slice slice;
    std::size_t end;
  };

  Conversion& conversion_;
  std::vector<Formatted> pending_;
  Bytes text_;
};

class ConvertStage final : public Stage {
 public:
  ConvertStage(Conversion& conversion, const InputFile& input) : conversion_(conversion) {
    if (conversion.writer) return;
    conversion.shape.with_fields = input.holds == Holds::fields;
    conversion.shape.any_rule = input.holds != Holds::numbers;
    conversion.writer = conversion.output.format().write_games(conversion.output.open(input.path),
                                                               conversion.shape);
  }

  std::unique_ptr<Worker> make_worker() override {
    return std::make_unique<ConvertWorker>(conversion_);
  }
  void end() override {
    if (conversion_.output.per_input()) conversion_.finish();
  }

 private:
  Conversion& conversion_;
};

int convert(const Flags& flags, Console& console, Files& files) {
  const Job job = plan_job(flags, files,
                           {.rules = plan_rules(flags, console),
                            .paths = plan_inputs(flags),
                            .wanted = plan_wanted(flags),
                            .independent_inputs = false});
  if (const FieldPath* answer = job.read.wanted.fields.first(Field::answer);
      answer != nullptr && !answer->each.empty())
    throw Error("--field: * makes several rows of one record, which only `grade` does");

  Conversion conversion{Outputs(flags, files, job.paths).per_input(Flag::output, Writes::games),
                        {.layout = plan_layout(flags, Flag::to_layout).value_or(Layout::counted),
                         .record = plan_record(flags, Flag::to_record),
                         .record_flag = name_of(Flag::to_record),
                         .default_game = job.read.rules->default_game()},
                        console};
  const Totals totals = run_job(job, console, [&conversion](const InputFile& input) {
    return std::make_unique<ConvertStage>(conversion, input);
  });
  conversion.finish();
  return totals.skipped > 0 ? kError : kDone;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Rewrite games in another format",
          "FILE",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::running},
                   {Flag::extract, Flag::keep_going, Flag::output, Flag::to, Flag::json,
                    Flag::to_layout, Flag::to_record}),
          R"(--to is text, jsonl, csv, parquet or piles. An ending of .gz or .zst compresses.

Examples:
  nimsum convert --judge sherlock games.txt -o games.piles
  nimsum convert table.csv --field piles=a,b --game wythoff -o games.jsonl.zst
  nimsum convert games.piles --to text --to-layout lines)",
          convert,
          Writes::games};
}

}  // namespace nimsum
