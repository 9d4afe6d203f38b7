#include "io/records/record_builder.h"

#include <algorithm>

#include "core/compose.h"
#include "io/chars.h"

namespace nimsum {
namespace {

bool read_truth(std::string_view text) {
  const std::string word = lowered(text);
  if (word == "true" || word == "yes" || word == "1" || word == "1.0") return true;
  if (word == "false" || word == "no" || word == "0" || word == "0.0") return false;
  throw BadRecord(quote(text) + " is neither true nor false");
}

}  // namespace

void RecordBuilder::start(Batch& batch) {
  batch_ = &batch;
  present_.reset();
  set_.clear();
  limit_.reset();
  id_ = answer_ = {};
  label_.clear();
  spec_.clear();
  misere_.reset();
}

void RecordBuilder::mark(Field field) {
  present_[static_cast<std::size_t>(field)] = true;
  seen_ |= present_;
}

Buffer<Pile>& RecordBuilder::list(Field field) {
  mark(field);
  return field == Field::set ? set_ : batch_->piles();
}

void RecordBuilder::take_text(Field field, std::string_view text) {
  mark(field);
  text = trimmed(text);
  if (field == Field::piles || field == Field::set) take_list(field, text);
  if (field == Field::limit) take_limit(number_or_throw(text, Spelling::cell));
  if (field == Field::game) spec_ = text;
  if (field == Field::misere) misere_ = read_truth(text);
  if (field == Field::label) label_ = text;
}

void RecordBuilder::take_list(Field field, std::string_view text) {
  if (text.empty()) throw BadRecord("it is empty; write [] for none");
  lex(text, {.lists = true, .comments = false, .spelling = Spelling::cell}, tokens_);
  if (!tokens_.flaws.empty()) throw BadRecord(tokens_.flaws[0].cause);
  if (!tokens_.doubtful.empty()) {
    note(
        "values like 1,234 were read as several numbers, not as thousands; brackets, or plain "
        "spaces between the numbers, settle it");
  }
  list(field).append(tokens_.wide.span());
}

void RecordBuilder::take_limit(Pile limit) {
  mark(Field::limit);
  limit_ = limit;
}

void RecordBuilder::take_json(Field field, std::string_view json) {
  mark(field);
  (field == Field::id ? id_ : answer_) = json;
}

void RecordBuilder::ignore(std::string_view name) { batch_->ignored_field = name; }

void RecordBuilder::note(const std::string& text) {
  if (std::count(batch_->notes.begin(), batch_->notes.end(), text) == 0)
    batch_->notes.push_back(text);
}

const GamePointer& RecordBuilder::rule() {
  if (spec_.empty() && !misere_) return options_.rules->usual();
  if (!last_game_ || spec_ != last_spec_ || misere_ != last_misere_) {
    last_game_ = options_.rules->find(
        {spec_.empty() ? std::nullopt : std::optional<std::string_view>(spec_), misere_});
    last_spec_ = spec_;
    last_misere_ = misere_;
  }
  return last_game_;
}

void RecordBuilder::store_texts() {
  const std::size_t game = batch_->games();
  if (!id_.empty()) batch_->ids.set(game, id_);
  if (!answer_.empty()) batch_->answers.set(game, answer_);
  if (!label_.empty()) batch_->labels.set(game, label_);
}

void RecordBuilder::finish(Origin origin) {
  if (!present_[static_cast<std::size_t>(Field::piles)]) {
    throw BadRecord("the record has no piles; --field piles=PATH reads them from another field");
  }
  const GamePointer& game = rule();
  Extras extras{limit_, std::nullopt};
  if (present_[static_cast<std::size_t>(Field::set)]) extras.set = set_.span();
  store_texts();
  batch_->store_game(game, extras, origin);
}

void RecordBuilder::fail(Fault fault, Origin origin) {
  batch_->drop_piles();
  store_texts();
  batch_->add_fault(std::move(fault), origin);
}

}  // namespace nimsum
