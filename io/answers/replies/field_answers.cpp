#include "io/answers/replies/field_answers.h"

#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/output/matcher.h"

namespace nimsum {
namespace {

struct UnreadableField : std::exception {
  explicit UnreadableField(const Column& which) : column(which) {}
  const Column& column;
};

// Whether the value is null or empty. In a table, "-" also means no value, except in the column
// `moves`, where it is an empty list.
bool states_nothing(const Column* column, Value value) {
  if (value.kind() == ValueKind::cell) {
    return value.raw().empty() || (value.raw() == "-" && column != &column::moves);
  }
  return value.is_null() ||
         (is_word(value.raw(), R"("")") && column != nullptr && column->role != Role::part);
}

}  // namespace

void FieldAnswerReader::read(const Fields& fields, const Question& question, Claim& claim) {
  try {
    read_fields(fields, question, claim);
  } catch (const UnreadableField& error) {
    claim.unreadable = str::format("its {} cannot be read", error.column.name);
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
  }
}

void FieldAnswerReader::read_fields(const Fields& fields, const Question& question, Claim& claim) {
  StatedPart loose;
  bool has_id = false;
  for (const auto& [source, value] : fields.found) {
    const Column* column = stated_column(*source);
    if (states_nothing(column, value)) continue;
    if (source->field == Field::id && !std::exchange(has_id, true)) claim.id = value.text(scratch_);
    if (column == nullptr) continue;
    if (column->read_back == ReadBack::truth) {
      read_win(value, claim);
    } else if (column == &column::take && loose.take && source->path == "stones" && !style_.exact) {
      continue;  // if a take is already given, `stones` is a size or a total
    } else if (column->role == Role::part && value.kind() != ValueKind::cell) {
      read_part_value(*column, value, loose);
    } else {
      read_value(*column, value, question, claim);
    }
  }
  claim.merge_separate_part(loose);
}

void FieldAnswerReader::read_win(Value value, Claim& claim) {
  const std::optional<bool> wins = read_boolean(value.text(scratch_));
  // If there is already a verdict, ignore a non-boolean `win`, which probably means something else.
  if (!wins && claim.verdict && !style_.exact) return;
  const auto verdict = verdict_of(wins.value_or(false));
  if (!wins || claim.verdict.value_or(verdict) != verdict) throw UnreadableField(column::verdict);
  claim.verdict = verdict;
}

void FieldAnswerReader::read_value(const Column& column, Value value, const Question& question,
                                   Claim& claim) {
  if (!value.is_container() || &column == &column::piles) {
    Matcher matcher(style_, question, value.text(scratch_));
    if (matcher.lone_value(column, claim)) return;
    if (&column != &column::move || !read_worded_move(value.text(scratch_), question, claim.move))
      throw UnreadableField(column);
  } else if (&column == &column::move) {
    read_move(value, claim.move);
  } else if (&column == &column::after && value.is_list()) {
    claim.move.after.given = true;
    value.for_each_element(
        [&](Value size) { claim.move.after.numbers.push_back(number_in(size, column)); });
  } else if (&column == &column::moves && value.is_list()) {
    auto& moves = claim.moves.emplace();
    value.for_each_element([&](Value move) {
      if (moves.size() <= kMostListedMoves) read_move(move, moves.emplace_back());
      if (moves.back().empty()) throw UnreadableField(column);
    });
  } else {
    throw UnreadableField(column);
  }
}

// Reads a move written in English, as in {"move": "take 2 from the first pile"}. Returns false
// unless the text gives exactly one move.
bool FieldAnswerReader::read_worded_move(std::string_view text, const Question& question,
                                         StatedMove& move) {
  if (!read_words_ || style_.grammar() == Grammar::tokens || style_.has_move_pattern())
    return false;
  Claim worded;
  read_words_(question, text, worded);
  move = std::move(worded.move);
  return worded.unreadable.empty() && worded.other_moves.empty() && !move.empty();
}

// Reads a move given as an object such as {"pile": 1, "take": 2}, or as a list of such objects.
void FieldAnswerReader::read_move(Value value, StatedMove& move) {
  const auto read_part = [&](Value object) {
    StatedPart part;
    object.for_each_member([&](Value key, Value member) {
      const Column* named = part_named(key.text(scratch_));
      if (named == nullptr && style_.exact) throw UnreadableField(column::move);
      if (named != nullptr && !member.is_null()) read_part_value(*named, member, part);
    });
    if (!part.take && !part.left) throw UnreadableField(column::move);
    move.parts.push_back(part);
  };
  if (value.is_list()) {
    value.for_each_element(read_part);
  } else {
    read_part(value);
  }
}

void FieldAnswerReader::read_part_value(const Column& column, Value value, StatedPart& part) {
  std::optional<StatedNumber>& field = column.member_in(part);
  if (&column != &column::left || !value.is_list()) {
    const StatedNumber number = number_in(value, column);
    // Synonyms such as `take` and `remove` must agree.
    if (field.value_or(number) != number) throw UnreadableField(column);
    field = number;
    return;
  }
  value.for_each_element([&](Value size) {
    if (part.left) part.splits.push_back(number_in(size, column));
    if (!part.left) part.left = number_in(size, column);
  });
  part.left = part.left.value_or(0);
}

StatedNumber FieldAnswerReader::number_in(Value value, const Column& column) {
  if (const std::optional<Pile> plain = read_digits(value.raw())) return *plain;
  const Grammar grammar = style_.exact ? Grammar::exact : Grammar::lines;
  if (const auto number = lone_number(value.text(scratch_), grammar)) return *number;
  throw UnreadableField(column);
}

}  // namespace nimsum
