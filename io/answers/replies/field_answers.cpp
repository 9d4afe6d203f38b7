#include "io/answers/replies/field_answers.h"

#include <algorithm>
#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/spelling/matcher.h"

namespace nimsum {
namespace {

struct UnreadableField : std::exception {
  explicit UnreadableField(Field which) : field(which) {}

  Field field;
};

// An answer's fields have the names that templates use.
Name name_of_value(Field field) {
  auto name = Name::verdict;
  while (name_of(name) != name_of(field)) name = static_cast<Name>(static_cast<int>(name) + 1);
  return name;
}

// In a table, a dash is how results spell a missing value, or a list of no moves.
bool states_nothing(Field field, Value value) {
  if (value.kind() == ValueKind::cell) {
    return value.raw().empty() || (value.raw() == "-" && field != Field::moves);
  }
  return value.is_null() ||
         (is_word(value.raw(), R"("")") && field != Field::id && field < Field::pile);
}

}  // namespace

void FieldAnswerReader::read(const Fields& fields, const Question& question, Claim& claim) {
  try {
    read_fields(fields, question, claim);
  } catch (const UnreadableField& error) {
    claim.unreadable = str::format("its {} cannot be read", name_of(error.field));
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
  }
}

void FieldAnswerReader::read_fields(const Fields& fields, const Question& question, Claim& claim) {
  StatedPart loose;
  bool has_id = false;
  for (const auto& [source, value] : fields.found) {
    const Field field = source->field;
    if ((field >= Field::answer && field <= Field::played) || states_nothing(field, value))
      continue;
    if (field == Field::id) {
      if (!std::exchange(has_id, true)) claim.id = value.text(scratch_);
    } else if (field == Field::win) {
      read_win(value, claim);
    } else if (field >= Field::pile && value.kind() != ValueKind::cell) {
      read_part_value(field, value, loose);
    } else {
      read_value(field, value, question, claim);
    }
  }
  claim.add_loose_part(loose);
}

void FieldAnswerReader::read_win(Value value, Claim& claim) {
  const std::optional<bool> wins = read_truth(value.text(scratch_));
  // Beside a verdict, a column of that name may well hold something else.
  if (!wins && claim.verdict) return;
  const auto verdict = static_cast<Verdict>(wins.value_or(false));
  if (!wins || claim.verdict.value_or(verdict) != verdict) throw UnreadableField(Field::verdict);
  claim.verdict = verdict;
}

void FieldAnswerReader::read_value(Field field, Value value, const Question& question,
                                   Claim& claim) {
  if (!value.is_container() || field == Field::piles) {
    Matcher matcher(style_, question, value.text(scratch_));
    if (matcher.lone_value(name_of_value(field), claim)) return;
    if (field != Field::move || !read_worded_move(value.text(scratch_), question, claim.move))
      throw UnreadableField(field);
  } else if (field == Field::move) {
    read_move(value, claim.move);
  } else if (field == Field::after && value.is_list()) {
    claim.move.after.given = true;
    value.for_each_element(
        [&](Value size) { claim.move.after.numbers.push_back(number_in(size, field)); });
  } else if (field == Field::moves && value.is_list()) {
    auto& moves = claim.moves.emplace();
    value.for_each_element([&](Value move) {
      if (moves.size() <= kMostListedMoves) read_move(move, moves.emplace_back());
      if (moves.back().empty()) throw UnreadableField(field);
    });
  } else {
    throw UnreadableField(field);
  }
}

// As in {"move": "take 2 from the first pile"}.
bool FieldAnswerReader::read_worded_move(std::string_view text, const Question& question,
                                         StatedMove& move) {
  if (style_.tokens || style_.has_move_pattern()) return false;
  Claim worded;
  english_.read(question, text, worded);
  move = std::move(worded.move);
  return worded.unreadable.empty() && !move.empty();
}

// A move is one part, or a list of them.
void FieldAnswerReader::read_move(Value value, StatedMove& move) {
  const auto read_part = [&](Value object) {
    StatedPart part;
    object.for_each_member([&](Value key, Value member) {
      const std::optional<Field> field = part_field_named(key.text(scratch_));
      if (field && !member.is_null()) read_part_value(*field, member, part);
    });
    if (!part.take && !part.left) throw UnreadableField(Field::move);
    move.parts.push_back(part);
  };
  if (value.is_list()) {
    value.for_each_element(read_part);
  } else {
    read_part(value);
  }
}

void FieldAnswerReader::read_part_value(Field field, Value value, StatedPart& part) {
  std::optional<StatedNumber>& slot = field == Field::pile   ? part.pile
                                      : field == Field::size ? part.size
                                      : field == Field::take ? part.take
                                                             : part.left;
  if (field != Field::left || !value.is_list()) {
    const StatedNumber number = number_in(value, field);
    if (slot.value_or(number) != number) throw UnreadableField(field);  // under two names
    slot = number;
    return;
  }
  value.for_each_element([&](Value size) {
    if (part.left) part.splits.push_back(number_in(size, field));
    if (!part.left) part.left = number_in(size, field);
  });
  part.left = part.left.value_or(0);
}

StatedNumber FieldAnswerReader::number_in(Value value, Field field) {
  if (const std::optional<Pile> plain = read_digits(value.raw())) return *plain;
  Cursor cursor(value.text(scratch_), true);
  StatedNumber number = 0;
  if (!cursor.number(number) || !cursor.at_end()) throw UnreadableField(field);
  return number;
}

}  // namespace nimsum
