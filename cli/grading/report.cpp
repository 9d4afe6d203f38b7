#include "cli/grading/report.h"

#include "core/base/format.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

void append_text_or_null(Bytes& out, std::string_view text) {
  if (text.empty()) {
    append(out, "null");
  } else {
    append_json_string(out, text);
  }
}

// Appends a JSON object that has only the values that the answer stated.
void append_stated_part(const StatedPart& part, Bytes& out) {
  char separator = '{';
  for (const auto& [name, number] :
       {std::pair("pile", part.pile), {"size", part.size}, {"take", part.take}}) {
    if (number)
      append(out, str::format(R"({}"{}":{})", std::exchange(separator, ','), name, *number));
  }
  if (part.left) {
    append(out, str::format(R"({}"left":[{})", separator, *part.left));
    for (const StatedNumber piece : part.splits) append(out, str::format(",{}", piece));
    append(out, ']');
  }
  append(out, '}');
}

template <class Items, class Put>
void append_list_or_null(const Items& items, Bytes& out, Put append_item) {
  for (const auto& item : items) {
    append(out, &item == items.data() ? '[' : ',');
    append_item(item, out);
  }
  if (items.empty()) {
    append(out, "null");
  } else {
    append(out, ']');
  }
}

void append_what_was_read(const Claim& claim, Bytes& out) {
  append(out, R"({"move":)");
  append_list_or_null(claim.move.parts, out, append_stated_part);
  if (claim.move.after.given) {
    append(out, R"(,"after":)");
    append_list_or_null(claim.move.after.numbers, out, [](StatedNumber size, Bytes& list) {
      append(list, str::format("{}", size));
    });
  }
  append(out, R"(,"verdict":)");
  append_text_or_null(out, claim.verdict ? name_of(*claim.verdict) : "");
  append(out, R"(,"text":)");
  append_text_or_null(out, claim.text);
  append(out, '}');
}

}  // namespace

std::vector<std::string_view> own_report_columns(const GradePlan& plan, bool with_errors) {
  std::vector<std::string_view> names{"file", "case", "id"};
  if (plan.answers.turns) names.insert(names.end(), {"turn", "player"});
  names.insert(names.end(), {"grade", "reason", "expected"});
  if (plan.explain) names.insert(names.end(), {"pass", "piles", "read"});
  if (plan.report_has_rule) names.insert(names.end(), {"game", "misere"});
  if (with_errors) names.emplace_back("error");
  return names;
}

void append_grade(const Graded& answer, Bytes& out) {
  append(out, R"(,"grade":")");
  append(out, name_of(answer.grade));
  append(out, R"(","reason":)");
  append_text_or_null(out, answer.reason);
}

ReportRows::ReportRows(const GradePlan& plan, const std::string& file)
    : plan_(plan),
      expected_({plan.answers.style, file}, JsonResults::Framing::none),
      opener_({plan.answers.style, file, true}),
      kept_(own_report_columns(plan, true)) {}

void ReportRows::append_row(const Graded& answer, const Slice& slice, std::size_t i, Bytes& out) {
  opener_.open_object(slice.case_of(i), slice.id(i).empty() ? "null" : slice.id(i), out);
  if (plan_.answers.turns)
    append(out, str::format(R"(,"turn":{},"player":{})", answer.turn, answer.player()));
  append_grade(answer, out);
  append(out, R"(,"expected":)");
  expected_.write_one(answer.solution, answer.index, out);
  if (plan_.explain) {
    append(out, plan_.passing.has(answer.grade) ? R"(,"pass":true,"piles":)"
                                                : R"(,"pass":false,"piles":)");
    append_json_numbers(out, answer.solution.position(answer.index).piles);
    append(out, R"(,"read":)");
    append_what_was_read(answer.claim, out);
  }
  if (plan_.report_has_rule) {
    append(out, R"(,"game":)");
    append_json_string(out, slice.game().name());
    append(out, slice.game().misere() ? R"(,"misere":true)" : R"(,"misere":false)");
  }
  close_row(slice.batch, slice.first + i, &answer, out);
}

void ReportRows::append_error(const Batch& batch, std::size_t game, std::string_view cause,
                              Bytes& out) {
  opener_.open_error(batch, game, cause, out);
  close_row(batch, game, nullptr, out);
}

// Appends the fields of --keep and ends the row. `answer` is null if the row reports an error.
void ReportRows::close_row(const Batch& batch, std::size_t game, const Graded* answer, Bytes& out) {
  if (plan_.answer_fields.first(Field::extra_json) != nullptr) {
    kept_.begin_object(true, answer == nullptr);
    kept_.append(batch.extra_members, game, out);
    kept_of_answer_.clear();
    if (answer != nullptr && answer->fields != nullptr)
      copier_.copy(*answer->fields, 0, kept_of_answer_);
    kept_.append(kept_of_answer_, 0, out);
  }
  append(out, "}\n");
}

}  // namespace nimsum
