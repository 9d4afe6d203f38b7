#include "cli/grading/report.h"

#include "core/base/compose.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

std::vector<std::string_view> names_in_report(const GradePlan& plan) {
  std::vector<std::string_view> names{"file", "case", "id", "grade", "reason", "expected", "error"};
  if (plan.explain) names.insert(names.end(), {"pass", "piles", "read"});
  return names;
}

void put_text_or_null(Bytes& out, std::string_view text) {
  text.empty() ? put(out, "null") : put_json_string(out, text);
}

// With the values that were stated, and no others.
void put_stated_part(const StatedPart& part, Bytes& out) {
  char separator = '{';
  for (const auto& [name, number] :
       {std::pair("pile", part.pile), {"size", part.size}, {"take", part.take}}) {
    if (number) put(out, compose(R"({}"{}":{})", std::exchange(separator, ','), name, *number));
  }
  if (part.left) {
    put(out, compose(R"({}"left":[{})", separator, *part.left));
    for (const StatedNumber piece : part.splits) put(out, compose(",{}", piece));
    put(out, ']');
  }
  put(out, '}');
}

template <class Items, class Put>
void put_list_or_null(const Items& items, Bytes& out, Put put_item) {
  for (const auto& item : items) {
    put(out, &item == items.data() ? '[' : ',');
    put_item(item, out);
  }
  items.empty() ? put(out, "null") : put(out, ']');
}

void put_what_was_read(const Claim& claim, Bytes& out) {
  put(out, R"({"move":)");
  put_list_or_null(claim.move.parts, out, put_stated_part);
  if (claim.move.after.given) {
    put(out, R"(,"after":)");
    put_list_or_null(claim.move.after.numbers, out,
                     [](StatedNumber size, Bytes& list) { put(list, compose("{}", size)); });
  }
  put(out, R"(,"verdict":)");
  put_text_or_null(out, claim.verdict ? name_of(*claim.verdict) : "");
  put(out, R"(,"text":)");
  put_text_or_null(out, claim.text);
  put(out, '}');
}

}  // namespace

ReportRows::ReportRows(const GradePlan& plan, const std::string& file)
    : plan_(plan),
      expected_({plan.answers.style, file}),
      opener_({plan.answers.style, file, true}),
      kept_(names_in_report(plan)) {}

void ReportRows::put_row(const Graded& answer, Solution& solution, std::size_t i, Bytes& out) {
  const Slice& slice = solution.slice();
  opener_.open_object(slice.case_of(i), slice.id(i).empty() ? "null" : slice.id(i), out);
  put(out, R"(,"grade":")");
  put(out, name_of(answer.grade));
  put(out, R"(","reason":)");
  put_text_or_null(out, answer.reason);
  put(out, R"(,"expected":)");
  expected_.put_object(solution, i, out);
  if (plan_.explain) {
    put(out,
        plan_.passing.has(answer.grade) ? R"(,"pass":true,"piles":)" : R"(,"pass":false,"piles":)");
    put_json_numbers(out, solution.position(i).piles);
    put(out, R"(,"read":)");
    put_what_was_read(answer.claim, out);
  }
  close_row(slice.batch, slice.first + i, answer.fields, out);
}

void ReportRows::put_error(const Batch& batch, std::size_t game, std::string_view cause,
                           Bytes& out) {
  opener_.open_object(batch.first_case + game, batch.ids[game], out);
  put(out, R"(,"error":)");
  put_json_string(out, cause);
  close_row(batch, game, nullptr, out);
}

void ReportRows::close_row(const Batch& batch, std::size_t game, const Fields* of_answer,
                           Bytes& out) {
  if (plan_.answer_fields.first(Field::kept) != nullptr) {
    kept_.begin_object(true);
    kept_.put(batch.kept, game, out);
    kept_of_answer_.clear();
    if (of_answer != nullptr) keeper_.keep(*of_answer, 0, kept_of_answer_);
    kept_.put(kept_of_answer_, 0, out);
  }
  put(out, "}\n");
}

}  // namespace nimsum
