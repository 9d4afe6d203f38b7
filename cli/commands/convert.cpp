
#include <set>

#include "cli/commands/command.h"
#include "cli/flags/plan.h"
#include "cli/paths.h"
#include "core/compose.h"

namespace nimsum {
namespace {

// The file being written, and what has been said about it.
struct Conversion {
  GameShape shape;
  PathPattern pattern;
  Console& console;
  std::unique_ptr<GameWriter> writer;
  std::set<std::string> dropped;

  void note_dropped(const std::string& what, std::string_view remedy) {
    if (dropped.insert(what).second) console.note(compose("dropped {}; {}", what, remedy));
  }

  void note_losses(const Slice& slice) {
    constexpr std::string_view kRicher = "--to jsonl keeps that";
    const Batch& batch = slice.batch;
    const bool keeps_fields =
        shape.format == GameFormat::jsonl || (shape.format == GameFormat::csv && shape.with_fields);
    if (!keeps_fields && !batch.ids.blank()) note_dropped("the field id", kRicher);
    if (!keeps_fields && !batch.answers.blank()) note_dropped("the field answer", kRicher);
    if (shape.format == GameFormat::text && full_name(slice.game()) != full_name(*shape.usual)) {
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

  // A file of games has no way to hold an error.
  void skip(const Batch& /*batch*/, std::size_t /*game*/, std::string_view /*cause*/) override {}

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
    conversion.shape.with_fields = has_fields(input.format);
    conversion.shape.any_rule = has_fields(input.format) || input.format == InputFormat::piles;
    conversion.writer =
        make_game_writer(open_output(conversion.pattern.path_for(input.path)), conversion.shape);
  }

  std::unique_ptr<Worker> make_worker() override {
    return std::make_unique<ConvertWorker>(conversion_);
  }
  void end() override {
    if (conversion_.pattern.per_input()) conversion_.finish();
  }

 private:
  Conversion& conversion_;
};

int convert(const Flags& flags, Console& console) {
  Job job = plan_job(flags, console);
  job.read.answers = job.read.ignored_fields = true;
  job.independent_inputs = false;
  Conversion conversion{{.format = plan_game_format(flags),
                         .layout = plan_layout(flags, Flag::to_layout).value_or(Layout::counted),
                         .record = plan_record(flags, Flag::to_record),
                         .record_flag = name_of(Flag::to_record),
                         .usual = job.read.rules->usual()},
                        PathPattern(flags.get(Flag::output).value_or("-")),
                        console};
  check_outputs(conversion.pattern.paths_for(job.paths), job.paths);
  const Totals totals = run_job(job, console, [&conversion](const InputFile& input) {
    return std::make_unique<ConvertStage>(conversion, input);
  });
  conversion.finish();
  return totals.skipped > 0 ? kTrouble : kDone;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "Rewrite games in another format",
          "FILE",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::running},
                   {Flag::keep_going, Flag::output, Flag::to, Flag::json, Flag::to_layout,
                    Flag::to_record}),
          R"(--to is text, jsonl, csv or piles. An ending of .gz or .zst compresses.

Examples:
  nimsum convert --judge sherlock games.txt -o games.piles
  nimsum convert table.csv --field piles=a,b --game wythoff -o games.jsonl.zst
  nimsum convert games.piles --to text --to-layout lines)",
          convert};
}

}  // namespace nimsum
