#include "io/formats/parquet/own_columns.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "io/formats/json/json_parser.h"
#include "io/output/columns.h"

// Each type is specified by an example value in JSON. A column needs no example if it is text,
// which is the default, or if every file that has the column also has a non-null value in it.

namespace nimsum {
namespace {

constexpr std::string_view kExampleMove = R"([{"pile":0,"take":0,"left":[0]}])";

constexpr std::string_view kExampleRead =
    R"({"move":[{"pile":0,"size":0,"take":0,"left":[0]}],"after":[0],"verdict":"","text":""})";

std::string example_of_column(const Column& shown) {
  if (&shown == &column::misere) return "true";
  switch (shown.read_back) {
    case ReadBack::move:
      return std::string(kExampleMove);
    case ReadBack::moves:
      return str::format("[{}]", kExampleMove);
    case ReadBack::after:
    case ReadBack::same_list:
      return "[0]";
    case ReadBack::number:
    case ReadBack::same_number:
      return "0";
    default:
      return R"("")";
  }
}

// Returns example members for a result, with every column that a result can show.
std::string example_results() {
  std::string members = R"("case":0,"id":"")";
  for (const Column& each : columns()) {
    const bool listed = &each == &column::case_number || &each == &column::id;
    if (!listed && each.role != Role::part && each.role != Role::synonym)
      members += str::format(R"(,"{}":{})", each.name, example_of_column(each));
  }
  return members;
}

std::optional<Value> find_member_exact(Value object, std::string_view name) {
  std::optional<Value> found;
  Bytes scratch;
  object.for_each_member([&](Value key, Value value) {
    if (key.text(scratch) == name) found = value;
  });
  return found;
}

// Returns an example row for the kind of output that `row` belongs to: a grading report, or any
// other.
std::string example_row(Value row) {
  const auto has = [row](std::string_view name) {
    return find_member_exact(row, name).has_value();
  };
  if (has("grade") && has("reason") && !has("opponent_move"))
    return str::format(R"({{{0},"expected":{{{0}}},"read":{1},"turn":0,"player":0,"pass":true}})",
                       example_results(), kExampleRead);
  return str::format(R"({{{0},"agent_move":{1},"opponent_move":{1},"size":0}})", example_results(),
                     kExampleMove);
}

}  // namespace

ColumnType initial_type(std::string_view name, Value row) {
  Bytes text;
  append(text, example_row(row));
  JsonParser parser;
  const std::optional<Value> example = find_member_exact(parser.parse(view(text)), name);
  return example ? ColumnType::like(*example) : ColumnType();
}

std::optional<std::size_t> optional_column_rank(std::string_view name) {
  constexpr auto kOptional =
      std::to_array<std::string_view>({"id", "misere", "limit", "set", "answer"});
  const auto* found = std::ranges::find(kOptional, name);
  if (found == kOptional.end()) return std::nullopt;
  return found - kOptional.begin();
}

}  // namespace nimsum
