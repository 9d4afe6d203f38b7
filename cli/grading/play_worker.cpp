#include "cli/grading/play_worker.h"

#include "cli/grading/next_round.h"
#include "cli/grading/report.h"
#include "cli/grading/row_output.h"
#include "core/explain/explanation.h"
#include "io/base/json_text.h"
#include "io/formats/json/json_position.h"

namespace nimsum {
namespace {

class PlayWorker final : public Worker {
 public:
  PlayWorker(const PlayPlan& plan, const InputFile& input, Sink& out)
      : plan_(plan),
        input_(input),
        out_(out),
        source_(from_own_records(plan.grading.answers,
                                 plan.grading.game_fields.fields.first(Field::answer))),
        grader_(*source_, plan.grading.answers, plan.grading.options, input.path),
        json_({plan.grading.answers.style, input.path, plan.with_file}),
        kept_(own_names(plan)),
        next_round_(plan) {}

  std::size_t process(const Slice& slice) override {
    if (input_.content != FormatContent::fields)
      throw Error(shown_path(input_.path) +
                  ": this format holds no answers; `play` reads JSON, CSV or Parquet");
    if (plan_.with_prompt && !column::prompt.is_offered_by(slice.game()))
      throw GameError(std::string(kNoWords));
    grader_.solve(slice);
    return write_some(slice.run.games, output, [&](std::size_t i) {
      grader_.grade(i, [&](const Graded& answer) { play(answer, slice, i); });
    });
  }

  void skip(const Batch& batch, std::size_t game, std::string_view cause) override {
    const std::size_t start = output.size();
    json_.open_error(batch, game, cause, output);
    close_object(batch, game, true);
    next_round_.prepare_error(output, start);
    append(output, '\n');
  }

  void flush() override { rows_.flush(output); }
  void write(std::string_view rows) override { rows_.write(rows, out_); }

 private:
  // Returns the names that --keep must not copy. They include `answer`, because a copied answer
  // would be played again in the next round.
  static std::vector<std::string_view> own_names(const PlayPlan& plan) {
    std::vector<std::string_view> names = plan.columns();
    names.insert(names.end(), {"answer", "error"});
    return names;
  }

  void play(const Graded& answer, const Slice& slice, std::size_t i) {
    const std::size_t start = output.size();
    const std::string_view id = slice.id(i);
    json_.open_object(slice.case_of(i), id.empty() ? "null" : id, output);
    append_grade(answer, output);
    const Move move = grader_.move_of(answer.solution, i);
    const bool resigns = was_read(answer.grade) && answer.claim.verdict == Verdict::lose &&
                         answer.claim.move.empty();
    const std::string number = id.empty() ? std::to_string(slice.case_of(i)) : "";
    round_.play(slice.segment.game, answer.solution.position(i), move, resigns, plan_.opponent,
                id.empty() ? number : json_text(id, id_));
    append_move(R"(,"agent_move":)", move);
    append_move(R"(,"opponent_move":)", round_.opponent_move());
    append(output, R"(,"outcome":")");
    append(output, name_of(round_.outcome()));
    append(output, R"(",)");
    append_position(round_.game(), round_.position());
    close_object(slice.batch, slice.first + i, false);
    next_round_.prepare(output, start, round_, id);
    append(output, '\n');
  }

  void append_move(std::string_view key, Move move) {
    append(output, key);
    if (move.empty()) return append(output, "null");
    moves_.clear();
    moves_.add(move, true);
    append_json_moves(output, moves_.text(0, moves_.rows()), false);
  }

  void append_position(const Game& game, const Position& position) {
    append_json_position(output, json_rule_of(game), position, game.inputs().set == Need::always);
    if (!plan_.with_prompt) return;
    append(output, R"(,"prompt":)");
    append_json_string(output, prompt_for(game, position));
  }

  void close_object(const Batch& batch, std::size_t game, bool is_error) {
    kept_.begin_object(true, is_error);
    kept_.append(batch.extra_members, game, output);
    append(output, '}');
  }

  const PlayPlan& plan_;
  const InputFile& input_;
  Sink& out_;
  std::unique_ptr<ClaimSource> source_;
  AnswerGrader grader_;
  JsonOpener json_;
  MoveFormatter moves_{json_move_syntax(plan_.grading.answers.style), Simd::scalar};
  KeptMembers kept_;
  NextRound next_round_;
  Round round_;
  Bytes id_;
  RowOutput rows_;
};

}  // namespace

std::vector<std::string_view> PlayPlan::columns() const {
  std::vector<std::string_view> names = split_words(
      "case id grade reason agent_move opponent_move outcome game misere piles limit set", " ");
  if (with_file) names.insert(names.begin(), "file");
  if (with_prompt) names.emplace_back("prompt");
  if (with_errors) names.emplace_back("error");
  return names;
}

std::unique_ptr<Stage> make_play_stage(const PlayPlan& plan, const InputFile& input, Sink& out) {
  return stage_of<PlayWorker>(std::cref(plan), input, std::ref(out));
}

}  // namespace nimsum
