#include "io/formats/records/game_builder.h"

#include <algorithm>
#include <cassert>

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/hints.h"
#include "io/base/json_text.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/formats/common/numbered_piles.h"
#include "io/formats/numbers/empty_cell.h"
#include "io/formats/numbers/grouping.h"
#include "io/formats/records/printed_list.h"

namespace nimsum {
namespace {

// Whether the default field `limit` holds an object: either JSON, or a Python dict that pandas
// printed into a table cell.
bool is_object_as_limit(const FieldValue& found) {
  if (found.source->field != Field::limit || found.source->assigned()) return false;
  const std::string_view raw = found.value.raw();
  return raw.starts_with('{') && raw.find(':') != std::string_view::npos;
}

// When a sample runs out of tokens or time, the evaluation framework Inspect writes an unrelated
// limit, such as {"type": "token", "limit": 1000}.
bool is_inspect_framework_limit(std::string_view object) {
  return object.find("type") != std::string_view::npos &&
         object.find("limit") != std::string_view::npos;
}

// Whether the value counts as missing: a JSON null, an empty cell, or, in any field but `piles`,
// the `-` that nimsum's results use for no value. Markers such as NA count only in fields that
// define the game, because they are valid text in an id or an answer.
bool is_absent(const FieldValue& found) {
  const Value& value = found.value;
  if (value.kind() != ValueKind::cell) return value.is_null();
  const Field field = found.source->field;
  const std::string_view text = trimmed(value.raw());
  if (text.empty() || (value.raw() == "-" && !value.escaped() && field != Field::piles))
    return true;
  return defines_game(field) && is_missing_value(text);
}

// Whether the value is missing from one of several columns that form a list, such as pile2.
bool is_gap(const FieldValue& found) {
  if (!found.source->one_of_several) return false;
  const std::string_view raw = found.value.raw();
  return is_absent(found) || (found.value.kind() == ValueKind::string &&
                              is_missing_value(raw.substr(1, raw.size() - 2)));
}

bool may_hold_list(const FieldValue& found) {
  const ValueKind kind = found.value.kind();
  return kind == ValueKind::string || (kind == ValueKind::cell && !found.source->one_of_several);
}

// Removes `.0` from a float that is too short to have been rounded. Returns other text unchanged.
std::string_view without_point_zero(std::string_view text) {
  constexpr std::size_t kMostExactDigits = 15;
  const bool whole = text.size() <= kMostExactDigits + 2 && text.ends_with(".0");
  return {text.data(), text.size() - (whole ? 2 : 0)};
}

// Whether the text consists of one to eight digits. It must be followed by padding.
bool is_short_number(std::string_view raw) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  if (raw.empty() || raw.size() > 8) return false;
  const std::uint64_t values = load<std::uint64_t>(raw.data()) ^ kOnes * '0';
  const std::uint64_t above_nine = ((values + kOnes * (0x80 - 10)) | values) & kOnes * 0x80;
  return above_nine << (64 - 8 * raw.size()) == 0;
}

BadRecord with_field_name(const FieldValue& field, const BadRecord& error) {
  const FieldPath& source = *field.source;
  const std::string name = source.extracted ? str::format("group {}", quote(source.path))
                           : field.value.kind() == ValueKind::cell
                               ? str::format("column {}", quote(source.path))
                           : source.one_of_several ? str::format("member {}", quote(source.path))
                                                   : std::string(name_of(source.field));
  return BadRecord(str::format("{}: {}", name, error.what()),
                   error.at != nullptr ? error.at : field.value.raw().data());
}

[[noreturn]] void refuse_without_piles(const Fields& fields) {
  if (const std::optional<std::string> missing = missing_pile(fields.unread)) {
    throw BadRecord(str::format("the record's piles skip {}; if none is missing, {}",
                                quote(*missing), hint::kNamePileMembers));
  }
  const bool numbered = std::ranges::any_of(
      fields.unread, [](const std::string& name) { return pile_number(name).value_or(0) > 0; });
  throw BadRecord(str::format("the record has no piles; {}",
                              numbered ? hint::kPilesInMembers : hint::kPilesElsewhere));
}

}  // namespace

void GameBuilder::begin_batch(Batch& batch) {
  batch_ = &batch;
  // A script may keep state, so its games must be solved in order and cannot be grouped by rule.
  if (options_.requested.mixed_rules && simd_ != Simd::scalar &&
      !options_.rules->default_game()->capabilities().scripted)
    batch.allow_mixed_rules();
  piles_.clear();
}

bool GameBuilder::end_batch() {
  const Tokens* piles = piles_.read();
  if (piles == nullptr) return false;
  batch_->supply_piles(piles->numbers(), piles->line_ends.span());
  batch_->ignored_field = first_unread_;
  return true;
}

void GameBuilder::add_game(const Fields& fields, Origin origin, const PositionEdit* edit) {
  if (!fields.repeats_keys && !fields.unread.empty() && fields.unread != last_unread_)
    note_unread_fields(fields);
  Draft draft;
  set_.clear();
  for (const FieldValue& field : fields.found) {
    if (!is_standard(field.source->field)) {
      draft.present[field_index(field.source->field)] = true;
    } else if (!try_fast_field(field, draft)) {
      parse_field(field, draft);
    }
  }
  seen_.fields |= draft.present;
  if (!draft.has(Field::piles)) refuse_without_piles(fields);
  const GamePointer& game = rule_of(draft);
  if (edit != nullptr) apply_edit(*edit, *game, draft);

  if (draft.id != nullptr && options_.requested.ids) store_id(*draft.id);
  if (draft.answer != nullptr)
    store_answer(joins_answers_ ? fields.joined(Field::answer, joined_) : *draft.answer);
  if (draft.has(Field::extra_text) || draft.has(Field::extra_json)) store_extra_fields(fields);
  piles_.end_line();
  if (!draft.limit && !draft.has(Field::set)) return batch_->store(game, {}, {}, origin);
  batch_->store(game, {},
                {draft.limit, draft.has(Field::set) ? std::optional(set_.span()) : std::nullopt},
                origin);
}

void GameBuilder::add_error(RecordError error, const Fields& fields, Origin origin) {
  for (const FieldValue& field : fields.found) {
    if (is_absent(field)) continue;
    seen_.fields[field_index(field.source->field)] = true;
    if (field.source->field == Field::id) store_id(field.value);
  }
  store_extra_fields(fields);
  piles_.pop_line();
  piles_.end_line();
  batch_->add_error(std::move(error), origin);
}

void GameBuilder::note_unread_fields(const Fields& fields) {
  last_unread_ = fields.unread;
  if (first_unread_.empty()) first_unread_ = fields.unread[0];
  for (const std::string& name : fields.unread) {
    const std::optional<Field> like = rule_field_like(name);
    if (!like || options_.requested.fields.assigned(*like) || fields.find(*like) != nullptr)
      continue;
    const std::string text = str::format(
        "the field {} was not read; {}", quote(name),
        hint::read_or_ignore_field(name_of(*like), without_controls(name.substr(0, 64))));
    if (options_.errors.strict) throw BadData(refused_by_strict(text));
    note(text);
  }
}

// Adds a pile of 0 for each empty pile column before the current one. The rule is known by now,
// because the fields `game` and `misere` are read before `piles`.
void GameBuilder::fill_gaps(Draft& draft) {
  const Game& game = *rule_of(draft);
  try {
    read_empty_cell_as_zero(game, *batch_, options_.errors.strict);
  } catch (const BadRecord& error) {
    throw with_field_name(*draft.first_gap, error);
  }
  for (; draft.gaps > 0; --draft.gaps) piles_.add(0);
}

inline bool GameBuilder::try_plain_piles(const FieldValue& field) {
  const Value& value = field.value;
  const std::string_view raw = value.raw();
  if (value.kind() == ValueKind::plain_list) {
    piles_.add_checked<kPadding>({raw.data() + 1, raw.size() - 2});
    return count_use(FastPath::plain_list);
  }
  if (value.kind() == ValueKind::plain_cells) {
    piles_.add_checked<kPadding>(raw);
    return count_use(FastPath::plain_cells);
  }
  if (const std::string_view digits = without_point_zero(raw);
      simd_ != Simd::scalar && is_short_number(digits)) {
    piles_.add_checked<8>(digits);
    return count_use(FastPath::plain_cell);
  }
  return may_hold_list(field) && !value.escaped() && piles_.add_if_plain(value.text(scratch_));
}

// Stores a common value that needs no conversion and cannot be invalid. Returns false for any other
// value, which is left to `parse_field`.
inline bool GameBuilder::try_fast_field(const FieldValue& field, Draft& draft) {
  const Field name = field.source->field;
  const Value& value = field.value;
  if (name == Field::piles) {
    if (draft.gaps > 0 || !try_plain_piles(field)) return false;
  } else if (name == Field::id && !value.raw().empty() && is_digit(value.raw()[0])) {
    draft.id = &value;
  } else if (const Value** text = draft.text_of(name);
             text != nullptr && value.kind() == ValueKind::string) {
    *text = &value;
  } else {
    return false;
  }
  draft.present[field_index(name)] = true;
  return true;
}

void GameBuilder::parse_field(const FieldValue& field, Draft& draft) {
  const Field name = field.source->field;
  if (is_gap(field)) {
    if (name == Field::piles && draft.gaps++ == 0) draft.first_gap = &field;
    return;
  }
  if (is_absent(field)) return;
  if (is_object_as_limit(field)) {
    if (is_inspect_framework_limit(field.value.raw())) return;
    return note(str::format("a limit that is an object was not read; {}", hint::kLimitInObject));
  }
  if (name == Field::piles && draft.gaps > 0) fill_gaps(draft);
  draft.present[field_index(name)] = true;
  try {
    if (const Value** text = draft.text_of(name)) {
      *text = &field.value;
    } else if (name == Field::misere) {
      const std::string_view word = trimmed(field.value.text(scratch_));
      draft.misere = read_boolean(word);
      if (!draft.misere) throw BadRecord(quote(word) + " is neither true nor false");
    } else if (name == Field::limit) {
      draft.limit = number_in(field.value);
    } else {
      parse_numbers(field);
    }
  } catch (const BadRecord& error) {
    throw with_field_name(field, error);
  }
}

void GameBuilder::parse_numbers(const FieldValue& field) {
  const Field list = field.source->field;
  const Value& value = field.value;
  assert(list == Field::piles || list == Field::set);
  if (value.is_list()) {
    value.for_each_element([&](Value element) { add_number(list, number_in(element)); });
  } else if (may_hold_list(field)) {
    parse_numbers_in_text(list, trimmed(value.text(scratch_)));
  } else {
    add_number(list, number_in(value));
  }
}

void GameBuilder::parse_numbers_in_text(Field field, std::string_view text) {
  if (text.empty()) throw BadRecord("it is empty; write [] for none");
  text = bare_list(text, bare_);
  if (field == Field::piles && piles_.add_if_plain(text)) return;
  lex(text, {.lists = true, .comments = false, .syntax = NumberSyntax::cell}, tokens_);
  if (!tokens_.errors.empty()) throw BadRecord(tokens_.errors[0].cause);
  for (const UnusualNumber& unusual : tokens_.unusual)
    note(unusual.kind == UnusualNumber::Kind::after_tabs ? kTabsNote : kAbbreviatedNote);
  if (!tokens_.doubtful.empty()) {
    note(
        "values like 1,234 were read as several numbers, not as thousands; brackets, or plain "
        "spaces between the numbers, settle it");
  } else if (field == Field::piles && text.ends_with(",0") &&
             read_number(text, NumberSyntax::cell)) {
    note("values like 3,0 under piles were read as two piles; under pile1 they are one number");
  } else if (find_zero_group(text) != std::string_view::npos) {
    note("000 was read as a number of its own, not as thousands; write 0 to confirm that");
  }
  for (const Pile number : tokens_.wide) add_number(field, number);
}

void GameBuilder::add_number(Field field, Pile number) {
  if (field == Field::piles) {
    piles_.add(number);
  } else {
    set_.push_back(number);
  }
}

Pile GameBuilder::number_in(Value value) {
  const bool quoted = value.kind() == ValueKind::string || value.kind() == ValueKind::cell;
  const std::string_view text = value.text(scratch_);
  if (const std::optional<Pile> plain = read_digits(without_point_zero(text))) return *plain;
  try {
    // Text with braces is never a number. Skip `bare_list`, which would turn them into brackets, so
    // that the error quotes the original text.
    const bool braced = text.find('{') != std::string_view::npos;
    const std::string_view word = braced ? trimmed(text) : bare_list(trimmed(text), bare_);
    const Pile number = number_or_throw(word, quoted ? NumberSyntax::cell : NumberSyntax::json);
    if (is_abbreviated(word)) note(kAbbreviatedNote);
    return number;
  } catch (const BadRecord& error) {
    throw BadRecord(error.what(), value.raw().data());
  }
}

inline const GamePointer& GameBuilder::rule_of(const Draft& draft) {
  if (draft.game == nullptr && !draft.misere) return options_.rules->default_game();
  const RuleCache::Key key(draft.game != nullptr ? draft.game->raw() : "", draft.misere);
  const GamePointer* known = rules_.find(key);
  return count_use(FastPath::known_rule, known != nullptr) ? *known : look_up_rule(draft, key);
}

const GamePointer& GameBuilder::look_up_rule(const Draft& draft, const RuleCache::Key& key) {
  const std::string_view spec = draft.game != nullptr ? trimmed(draft.game->text(scratch_)) : "";
  try {
    return rules_.add(key, options_.rules->find(
                               {spec.empty() ? std::nullopt : std::optional(spec), draft.misere}));
  } catch (const BadRecord& error) {
    if (spec.empty() || is_known_family(spec)) throw;
    throw BadRecord(str::format("{}; {}", error.what(), hint::kIgnoreGameField));
  }
}

void GameBuilder::apply_edit(const PositionEdit& edit, const Game& game, Draft& draft) {
  const Inputs& inputs = game.inputs();
  // If a required limit or set is missing, skip the edit. Solving will report what is missing.
  if ((inputs.limit == Need::always && !draft.limit) ||
      (inputs.set == Need::always && set_.empty()))
    return;
  OwnedPosition position{piles_.pop_line(), draft.limit.value_or(0), {set_.begin(), set_.end()}};
  edit(game, position);
  for (const Pile size : position.piles) piles_.add(size);
  if (position.limit != 0) draft.limit = position.limit;
}

void GameBuilder::store_extra_fields(const Fields& fields) {
  for (const FieldValue& field : fields.found) {
    const FieldPath& source = *field.source;
    if (!is_copied(source.field)) continue;
    if (source.field == Field::extra_text && is_absent(field)) continue;
    seen_.paths[SeenFields::bit_of(source)] = true;
    if (source.field == Field::extra_text)
      batch_->extra_texts.set(batch_->games() * texts_per_game_ + source.index,
                              trimmed(field.value.text(scratch_)));
  }
  copier_.copy(fields, batch_->games(), batch_->extra_members);
}

// A batch holds ids and answers as JSON, so a cell becomes a string.
inline void GameBuilder::store_id(const Value& id) {
  std::string_view json = id.raw();
  if (id.kind() == ValueKind::cell || id.kind() == ValueKind::infinity) {
    json_.clear();
    append_quoted_bytes(json_, id.text(scratch_));
    json = view(json_);
  }
  batch_->ids.set_padded(batch_->games(), json);
}

void GameBuilder::store_answer(Value answer) {
  if (answer.node() != nullptr) return batch_->answers.set(batch_->games(), answer);
  json_.clear();
  // The answer has no node in a parse tree, so one is made here. It is either a table's cell, or an
  // element of a list of integers that the fast path read.
  const bool is_number = answer.kind() == ValueKind::number;
  if (is_number) {
    append(json_, answer.raw());
  } else {
    append_quoted_bytes(json_, answer.text(scratch_));
  }
  const ValueNode node{0, static_cast<std::uint32_t>(json_.size()), 1,
                       is_number ? ValueKind::number : ValueKind::string, !is_number};
  batch_->answers.set(batch_->games(), {json_.data(), &node});
}

}  // namespace nimsum
