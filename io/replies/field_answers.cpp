#include "io/replies/field_answers.h"

#include <algorithm>

#include "core/base/compose.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/replies/free_text.h"
#include "io/replies/matcher.h"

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
  return value.is_null() || (value.raw() == R"("")" && field != Field::id && field < Field::pile);
}

Bytes python_as_json(std::string_view text) {
  const bool single_quotes = text.find('"') == std::string_view::npos;
  Bytes json;
  while (!text.empty()) {
    const bool none = text.starts_with(": None");
    none ? put(json, ": null") : put(json, single_quotes && text[0] == '\'' ? '"' : text[0]);
    text.remove_prefix(none ? 6 : 1);
  }
  return json;
}

}  // namespace

template <class Read>
void FieldAnswerReader::read_or_give_up(Claim& claim, Read read) {
  try {
    read();
  } catch (const UnreadableField& error) {
    claim.unreadable = compose("its {} cannot be read", name_of(error.field));
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
  }
}

void FieldAnswerReader::read_record(const Fields& fields, const Question& question, Claim& claim) {
  read_or_give_up(claim, [&] { read_fields(fields, question, claim); });
}

void FieldAnswerReader::read_answer(Value answer, const Question& question, Claim& claim) {
  read_or_give_up(claim, [&] { read_inner_answer(answer, question, claim); });
}

void FieldAnswerReader::read_fields(const Fields& fields, const Question& question, Claim& claim) {
  const Value* inner = fields.find(Field::answer);
  if (inner != nullptr && fields.find(Field::verdict) == nullptr)
    read_inner_answer(*inner, question, claim);
  StatedPart loose;
  for (const auto& [source, value] : fields.found) {
    if (source->field == Field::answer || states_nothing(source->field, value)) continue;
    if (source->field == Field::id) {
      claim.id = value.text(scratch_);
    } else if (source->field >= Field::pile && value.kind() != ValueKind::cell) {
      read_part_value(source->field, value, loose);
    } else {
      read_value(source->field, value, question, claim);
    }
  }
  claim.add_loose_part(loose);
}

void FieldAnswerReader::read_inner_answer(Value answer, const Question& question, Claim& claim) {
  if (answer.kind() == ValueKind::object) {
    Fields fields;
    select_fields(answer, paths_, fields);
    return read_fields(fields, question, claim);
  }
  const std::string_view text = answer.text(scratch_);
  if (!read_quoted_object(trimmed(text), question, claim)) {
    read_free_text(style_, question, answer.text(scratch_), claim);
  }
}

// A reply may be nothing but an object, in JSON or as Python prints it. As free text it would pass
// by its verdict alone.
bool FieldAnswerReader::read_quoted_object(std::string_view text, const Question& question,
                                           Claim& claim) {
  if (inside_quoted_object_ || style_.free_text_needs_move) return false;
  if (!text.starts_with('{') || !text.ends_with('}')) return false;
  const Bytes json = python_as_json(text);
  inside_quoted_object_ = true;
  read_or_give_up(claim, [&] { read_inner_answer(parser_.parse(view(json)), question, claim); });
  inside_quoted_object_ = false;
  if (!claim.says_nothing()) return true;
  claim.clear();
  return false;
}

void FieldAnswerReader::read_value(Field field, Value value, const Question& question,
                                   Claim& claim) {
  if (!value.is_container() || field == Field::piles) {
    Matcher matcher(style_, question, value.text(scratch_));
    if (!matcher.lone_value(name_of_value(field), claim)) throw UnreadableField(field);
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

// A move is one part, or a list of them.
void FieldAnswerReader::read_move(Value value, StatedMove& move) {
  const auto read_part = [&](Value object) {
    StatedPart part;
    for (const Field field : {Field::pile, Field::size, Field::take, Field::left}) {
      if (const auto member = object.find_present(name_of(field)))
        read_part_value(field, *member, part);
    }
    if (!part.take && !part.left) throw UnreadableField(Field::move);
    move.parts.push_back(part);
  };
  value.is_list() ? value.for_each_element(read_part) : read_part(value);
}

void FieldAnswerReader::read_part_value(Field field, Value value, StatedPart& part) {
  if (field == Field::pile) part.pile = number_in(value, field);
  if (field == Field::size) part.size = number_in(value, field);
  if (field == Field::take) part.take = number_in(value, field);
  if (field != Field::left) return;
  if (!value.is_list()) {
    part.left = number_in(value, field);
    return;
  }
  value.for_each_element([&](Value size) {
    if (part.split) throw UnreadableField(field);
    (part.left ? part.split : part.left) = number_in(size, field);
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
