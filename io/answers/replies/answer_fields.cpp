#include "io/answers/replies/answer_fields.h"

#include <algorithm>
#include <array>

#include "io/base/ascii.h"

namespace nimsum {
namespace {

std::array<std::pair<std::string_view, const Column*>, 3> part_synonyms() {
  return {{{"heap", &column::pile}, {"remove", &column::take}, {"stones", &column::take}}};
}

FieldPath path_for_column(std::string_view name, const Column& stated) {
  return {.field = Field::extra,
          .path = std::string(name),
          .tag = static_cast<std::size_t>(&stated - columns().data())};
}

FieldPaths fields_of_answer(std::span<const Column* const> shown, bool stones_are_take) {
  std::vector<FieldPath> defaults;
  for (const Field field : {Field::id, Field::piles, Field::answer})
    defaults.push_back({field, std::string(name_of(field))});
  for (const Column& each : columns()) {
    if (each.role == Role::result || each.role == Role::part || each.role == Role::synonym)
      defaults.push_back(path_for_column(each.name, each));
  }
  FieldPaths paths = FieldPaths::of_other_records(std::move(defaults));
  for (const Column& each : columns()) {
    if (each.role == Role::requested && std::ranges::count(shown, &each) > 0)
      paths.add(path_for_column(each.name, each));
  }
  for (const auto& [name, part] : part_synonyms()) {
    if (stones_are_take || name != "stones") paths.add(path_for_column(name, *part));
  }
  return paths;
}

}  // namespace

// In a file of answers, `stones` is as likely to be the position as the take, so it is not read.
FieldPaths answer_file_fields(std::span<const Column* const> shown) {
  return fields_of_answer(shown, false);
}

FieldPaths reply_object_fields(std::span<const Column* const> shown) {
  return fields_of_answer(shown, true);
}

bool states_column(const Fields& fields, const Column& column) {
  return std::ranges::any_of(fields.found, [&column](const FieldValue& entry) {
    return stated_column(*entry.source) == &column && !entry.value.is_null();
  });
}

const Column* part_named(std::string_view name) {
  // The names that `solve` writes are by far the most common, so they are tried first.
  if (is_word(name, "pile")) return &column::pile;
  if (is_word(name, "take")) return &column::take;
  if (is_word(name, "left")) return &column::left;
  for (const Column& each : columns()) {
    if (each.role == Role::part && equal_ignoring_case(name, each.name)) return &each;
  }
  for (const auto& [synonym, part] : part_synonyms()) {
    if (equal_ignoring_case(name, synonym)) return part;
  }
  return nullptr;
}

}  // namespace nimsum
