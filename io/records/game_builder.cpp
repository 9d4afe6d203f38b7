#include "io/records/game_builder.h"

#include <algorithm>
#include <cassert>

#include "core/base/compose.h"
#include "core/base/fast_path.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/base/number.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

bool read_truth(std::string_view text) {
  const std::string word = lowered(text);
  if (word == "true" || word == "yes" || word == "1" || word == "1.0") return true;
  if (word == "false" || word == "no" || word == "0" || word == "0.0") return false;
  throw BadRecord(quote(text) + " is neither true nor false");
}

// `-` is how results spell a missing value.
bool is_absent(const FieldValue& field) {
  if (field.value.kind() != ValueKind::cell) return field.value.is_null();
  const std::string_view text = trimmed(field.value.raw());
  return text.empty() || (text == "-" && field.source->field != Field::piles);
}

BadRecord blamed_on(const FieldValue& field, const BadRecord& error) {
  const std::string name = field.value.kind() == ValueKind::cell
                               ? "column " + quote(field.source->path)
                               : std::string(name_of(field.source->field));
  return BadRecord(compose("{}: {}", name, error.what()),
                   error.at != nullptr ? error.at : field.value.raw().data());
}

}  // namespace

void GameBuilder::begin_batch(Batch& batch) {
  batch_ = &batch;
  piles_.clear();
}

void GameBuilder::end_batch() {
  const Tokens& piles = piles_.read(options_.simd);
  batch_->supply_piles(piles.numbers(), piles.line_ends.span());
  batch_->ignored_field = first_unread_;
}

void GameBuilder::add_game(const Fields& fields, Origin origin) {
  if (first_unread_.empty() && !fields.unread.empty()) first_unread_ = fields.unread[0];
  Draft draft;
  set_.clear();
  for (const FieldValue& field : fields.found) {
    if (is_absent(field)) continue;
    draft.present[static_cast<std::size_t>(field.source->field)] = true;
    try {
      take(field, draft);
    } catch (const BadRecord& error) {
      throw blamed_on(field, error);
    }
  }
  seen_ |= draft.present;
  if (!draft.has(Field::piles)) {
    throw BadRecord("the record has no piles; --field piles=PATH reads them from another field");
  }
  const GamePointer& game = rule_of(draft);

  if (draft.id != nullptr) store_id(*draft.id);
  if (draft.answer != nullptr) store_answer(*draft.answer);
  if (draft.label != nullptr)
    batch_->labels.set(batch_->games(), trimmed(draft.label->text(scratch_)));
  piles_.end_line();
  batch_->store_game(
      game, {draft.limit, draft.has(Field::set) ? std::optional(set_.span()) : std::nullopt},
      origin);
}

void GameBuilder::add_error(RecordError error, const Fields& fields, Origin origin) {
  for (const FieldValue& field : fields.found) {
    if (is_absent(field)) continue;
    seen_[static_cast<std::size_t>(field.source->field)] = true;
    if (field.source->field == Field::id) store_id(field.value);
  }
  piles_.drop_line();
  piles_.end_line();
  batch_->add_error(std::move(error), origin);
}

void GameBuilder::take(const FieldValue& field, Draft& draft) {
  const Value& value = field.value;
  switch (field.source->field) {
    case Field::id:
      draft.id = &value;
      break;
    case Field::game:
      draft.game = &value;
      break;
    case Field::misere:
      draft.misere = read_truth(trimmed(value.text(scratch_)));
      break;
    case Field::limit:
      draft.limit = number_in(value);
      break;
    case Field::answer:
      draft.answer = &value;
      break;
    case Field::label:
      draft.label = &value;
      break;
    default:
      take_numbers(field);
  }
}

void GameBuilder::take_numbers(const FieldValue& field) {
  const Field list = field.source->field;
  const Value& value = field.value;
  assert(list == Field::piles || list == Field::set);
  if (took(FastPath::plain_list, list == Field::piles && value.kind() == ValueKind::plain_list)) {
    piles_.add_checked(value.raw().substr(1, value.raw().size() - 2));
  } else if (value.is_list()) {
    value.for_each_element([&](Value element) { add_number(list, number_in(element)); });
  } else if (value.kind() == ValueKind::string ||
             (value.kind() == ValueKind::cell && !field.source->one_of_several)) {
    take_numbers_in_text(list, trimmed(value.text(scratch_)));
  } else {
    add_number(list, number_in(value));
  }
}

void GameBuilder::take_numbers_in_text(Field field, std::string_view text) {
  if (text.empty()) throw BadRecord("it is empty; write [] for none");
  lex(text, {.lists = true, .comments = false, .spelling = Spelling::cell}, tokens_);
  if (!tokens_.errors.empty()) throw BadRecord(tokens_.errors[0].cause);
  if (!tokens_.doubtful.empty()) {
    note(
        "values like 1,234 were read as several numbers, not as thousands; brackets, or plain "
        "spaces between the numbers, settle it");
  } else if (field == Field::piles && text.ends_with(",0") && read_number(text, Spelling::cell)) {
    note("values like 3,0 under piles were read as two piles; under pile1 they are one number");
  }
  for (const Pile number : tokens_.wide) add_number(field, number);
}

void GameBuilder::add_number(Field field, Pile number) {
  field == Field::piles ? piles_.add(number) : set_.push_back(number);
}

Pile GameBuilder::number_in(Value value) {
  const bool quoted = value.kind() == ValueKind::string || value.kind() == ValueKind::cell;
  try {
    return number_or_throw(trimmed(value.text(scratch_)), quoted ? Spelling::cell : Spelling::json);
  } catch (const BadRecord& error) {
    throw BadRecord(error.what(), value.raw().data());
  }
}

const GamePointer& GameBuilder::rule_of(const Draft& draft) {
  const std::string_view spec = draft.game != nullptr ? draft.game->text(scratch_) : "";
  if (spec.empty() && !draft.misere) return options_.rules->default_game();
  if (!last_game_ || spec != last_spec_ || draft.misere != last_misere_) {
    last_game_ = options_.rules->find(
        {trimmed(spec).empty() ? std::nullopt : std::optional(spec), draft.misere});
    last_spec_ = spec;
    last_misere_ = draft.misere;
  }
  return last_game_;
}

// A batch holds ids and answers as JSON, so a cell becomes a string.
void GameBuilder::store_id(Value id) {
  if (id.kind() != ValueKind::cell) return batch_->ids.set(batch_->games(), id.raw());
  json_.clear();
  put_json_string(json_, id.text(scratch_));
  batch_->ids.set(batch_->games(), view(json_));
}

void GameBuilder::store_answer(Value answer) {
  if (answer.node() != nullptr) return batch_->answers.set(batch_->games(), answer);
  json_.clear();
  put_json_string(json_, answer.text(scratch_));
  const ValueNode node{0, static_cast<std::uint32_t>(json_.size()), 1, ValueKind::string, true};
  batch_->answers.set(batch_->games(), {json_.data(), &node});
}

void GameBuilder::note(const std::string& text) {
  if (std::ranges::count(batch_->notes, text) == 0) batch_->notes.push_back(text);
}

}  // namespace nimsum
