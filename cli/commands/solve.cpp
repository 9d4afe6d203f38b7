#include "cli/commands/commands.h"
#include "cli/plan/outputs.h"
#include "cli/plan/plan.h"
#include "cli/plan/typed_position.h"
#include "cli/plan/values.h"
#include "cli/system/paths.h"
#include "io/output/move_advice.h"

namespace nimsum {
namespace {

// Where results go: one file for all inputs, or one for each.
class Destination {
 public:
  Destination(const Output& output, Console& console) : output_(output), console_(console) {}

  [[nodiscard]] const Format& format() const { return output_.format(); }

  void begin_input(const ResultShape& shape) {
    if (sink_ || file_) return;
    sink_ = output_.open(shape.file);
    on_terminal_ = sink_->is_terminal();
    first_writer_ = format().write_results(shape);
    if (!shape.kept) begin_rows();
  }

  void write(std::string_view rows) {
    if (rows.empty()) return;
    if (on_terminal_) console_.clear_progress();
    begin_rows();
    file_->write(rows);
  }

  void end_input() {
    if (output_.per_input()) close(true);
  }

  void close(bool whole) {
    begin_rows();
    if (const auto file = std::move(file_)) file->close(whole);
  }

 private:
  // Starts the file. With --keep this waits for the first row, which decides the header.
  void begin_rows() {
    if (sink_) file_ = std::make_unique<ResultFile>(std::move(sink_), first_writer_->envelope());
  }

  const Output& output_;
  Console& console_;
  std::unique_ptr<Sink> sink_;  // held here until begin_rows() moves it into file_
  std::unique_ptr<ResultWriter> first_writer_;
  std::unique_ptr<ResultFile> file_;
  bool on_terminal_ = false;
};

class SolveWorker final : public Worker {
 public:
  SolveWorker(const ResultShape& shape, Destination& destination)
      : style_(shape.style),
        kept_(shape.kept),
        with_moves_(style_.needs_first_move()),
        writer_(destination.format().write_results(shape)),
        destination_(destination) {}

  // With `--keep all`, the fields of the first record become the table's columns.
  bool join(const Batch& batch) override {
    if (!kept_ || kept_->settled || batch.games() == 0) return true;
    std::vector<std::string>& names = kept_->names;
    for (std::size_t game = 0; names.empty() && game < batch.games(); ++game) {
      batch.extra_members.for_each(game,
                                   [&names](std::string_view name, std::string_view /*json*/) {
                                     if (std::ranges::count(names, name) == 0)
                                       names.emplace_back(name);
                                   });
    }
    kept_->settled = true;
    return true;
  }

  std::size_t process(const Slice& slice) override {
    slice.for_each_rule([this](const Game& rule) { style_.check(rule); });
    return with_move_advice(style_, [&] {
      solution_.solve(slice, with_moves_);
      return writer_->write(solution_, output);
    });
  }

  void skip(const Batch& batch, std::size_t game, std::string_view cause) override {
    writer_->write_error(batch, game, cause, output);
  }

  void flush() override { writer_->flush(output); }
  void write(std::string_view rows) override { destination_.write(rows); }

 private:
  const Style& style_;
  std::shared_ptr<KeptNames> kept_;
  bool with_moves_;
  std::unique_ptr<ResultWriter> writer_;
  Destination& destination_;
  Solution solution_;
};

class SolveStage final : public Stage {
 public:
  // The note, if any, is shown when the input's results begin.
  SolveStage(ResultShape shape, Destination& destination, Console& console, std::string note)
      : shape_(std::move(shape)),
        destination_(destination),
        console_(console),
        note_(std::move(note)) {}

  std::unique_ptr<Worker> make_worker() override {
    return std::make_unique<SolveWorker>(shape_, destination_);
  }
  void begin() override {
    if (!note_.empty()) console_.note(note_);
    destination_.begin_input(shape_);
  }
  void end() override { destination_.end_input(); }

 private:
  ResultShape shape_;
  Destination& destination_;
  Console& console_;
  std::string note_;
};

void note_idle_flags(const Flags& flags, const FieldPaths& fields, const Style& style,
                     Console& console) {
  std::vector<std::string_view> results{"case", "verdict"};
  for (const Column* shown : style.show) {
    if (shown->role != Role::input && shown->role != Role::label) results.push_back(shown->name);
  }
  note_kept_clashes(flags, fields, results, console);
  if (style.custom && flags.typed(Flag::show)) {
    console.note("--show does nothing beside --win and --lose; put its names in their braces");
  } else if (!style.custom && (flags.typed(Flag::win) || flags.typed(Flag::lose))) {
    console.note("--win and --lose spell only text; give --to text to use them");
  }
}

std::shared_ptr<KeptNames> kept_columns(const Flags& flags) {
  if (!flags.has(Flag::keep)) return nullptr;
  const std::vector<std::string> names = read_names(flags, Flag::keep);
  return std::make_shared<KeptNames>(std::ranges::count(names, "all") > 0 ? KeptNames{{}, false}
                                                                          : KeptNames{names});
}

RequestedFields requested_for(const Flags& flags, const Style& style, const Format& format) {
  RequestedFields requested = plan_requested_fields(flags);
  requested.fields.ignore(Field::answer);
  requested.ids = format.rows != RowSyntax::templates || style.uses(column::id);
  if (style.shows(column::piles)) requested.fields.omit_pile_columns();
  requested.digest = !style.needs_all_piles();
  requested.mixed_rules = true;
  return requested;
}

int solve(const Flags& flags, Console& console, Files& files) {
  const bool typed = has_typed_position(flags, files);
  const auto rules = plan_rules(flags, console);
  const Output output =
      Outputs(flags, files, typed ? std::vector<std::string>{"-"} : plan_inputs(flags))
          .per_input(Flag::output, OutputKind::results);
  const Format& format = output.format();
  const Style style = plan_style(flags, *rules->default_game(), output.is_text());
  // If all inputs share one CSV header, the first input decides whether it has a column of ids.
  const bool one_header = format.rows == RowSyntax::table && !output.per_input();
  JobRequest request{.rules = rules,
                     .paths = plan_inputs(flags),
                     .requested = requested_for(flags, style, format),
                     .independent_inputs = !one_header};
  if (typed) read_typed_position(flags, files, request);
  const Job job = plan_job(flags, files, std::move(request));
  note_idle_flags(flags, job.read.requested.fields, style, console);
  if (flags.has(Flag::keep) && output.is_text())
    throw Error("--keep needs results with named fields; give --json or --to csv");
  std::optional<bool> header_has_ids;
  const auto header_keeps = kept_columns(flags);

  Destination destination(output, console);
  const auto make_stage = [&](const InputFile& input) {
    const bool with_file = job.paths.size() > 1 && !output.per_input();
    ResultShape shape{style,
                      input.path,
                      with_file,
                      input.content == FormatContent::fields,
                      job.read.errors.keep_going,
                      one_header ? header_keeps : kept_columns(flags),
                      job.read.tuning.simd};
    std::string note;
    if (one_header) {
      header_has_ids = header_has_ids.value_or(shape.with_id);
      if (shape.with_id && !*header_has_ids && !style.uses(column::id)) {
        note =
            shown_path(input.path) + ": the first input left no column for ids; add id to --show";
      }
      shape.with_id = *header_has_ids;
    }
    return std::make_unique<SolveStage>(std::move(shape), destination, console, std::move(note));
  };
  try {
    const Totals totals = run_job(job, console, make_stage);
    destination.close(true);
    return totals.skipped > 0 ? kError : kDone;
  } catch (const Error&) {
    destination.close(false);
    throw;
  }
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "Say who wins each game, and print a winning move",
      "FILE",
      flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::result_text, FlagGroup::running},
               {Flag::extract, Flag::keep_going, Flag::output, Flag::to, Flag::json, Flag::keep}),
      R"(Give pile sizes instead of files to solve one position.
--to is text, jsonl, json, csv or parquet.

Examples:
  nimsum solve 3 4 5 --show move,why
  nimsum solve --game wythoff --layout lines pairs.txt
  nimsum solve --judge cses-1730 tests/*.in -o '{stem}.out'
  nimsum solve games.jsonl.gz --json --show game,piles,move)",
      solve,
      OutputKind::results};
}

}  // namespace nimsum
