#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "io/reader.h"
#include "io/text/tokens.h"

namespace nimsum {

// Makes a game of the fields of one JSON or CSV record. Bad values throw BadRecord.
class RecordBuilder {
 public:
  explicit RecordBuilder(const ReadOptions& options) : options_(options) {}

  void start(Batch& batch);

  // Where the numbers of `piles` or `set` go. The field counts as present from then on.
  Buffer<Pile>& list(Field field);
  // A value written as text, for any field but the id and the answer.
  void take_text(Field field, std::string_view text);
  void take_limit(Pile limit);
  // An id or an answer. The text must last until `finish`.
  void take_json(Field field, std::string_view json);
  void ignore(std::string_view name);
  void note(const std::string& text);

  [[nodiscard]] bool wants(Field field) const { return field != Field::answer || options_.answers; }
  [[nodiscard]] bool wants_ignored() const {
    return options_.ignored_fields && batch_->ignored_field.empty();
  }
  // The rule that the fields so far name.
  const GamePointer& rule();

  void finish(Origin origin);
  // Records a fault in the game's place, with the id if that was read.
  void fail(Fault fault, Origin origin);

  // The fields that any record has had.
  [[nodiscard]] std::bitset<kFields.size()> seen() const { return seen_; }

 private:
  void mark(Field field);
  void take_list(Field field, std::string_view text);
  void store_texts();

  const ReadOptions& options_;
  Batch* batch_ = nullptr;
  std::bitset<kFields.size()> present_;
  std::bitset<kFields.size()> seen_;
  Buffer<Pile> set_;
  std::optional<Pile> limit_;
  std::string_view id_;
  std::string_view answer_;
  std::string label_;
  Tokens tokens_;

  std::string spec_;
  std::optional<bool> misere_;

  // Neighbouring records mostly share a rule, and asking the rulebook takes a lock.
  std::string last_spec_;
  std::optional<bool> last_misere_;
  GamePointer last_game_;
};

}  // namespace nimsum
