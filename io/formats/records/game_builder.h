#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <string>

#include "io/formats/common/reader.h"
#include "io/formats/records/field_copier.h"
#include "io/formats/records/pile_lines.h"
#include "io/formats/records/rule_cache.h"

namespace nimsum {

// The fields that have occurred in any record so far, used to warn of a path that never occurs.
struct SeenFields {
  std::bitset<kFieldCount> fields;
  // Copied fields are tracked for each path. A field's paths from the 64th on share one bit.
  std::bitset<128> paths;

  static std::size_t bit_of(const FieldPath& source) {
    return 2 * std::min<std::size_t>(source.index, 63) +
           (source.field == Field::extra_json ? 1 : 0);
  }
  [[nodiscard]] bool has(const FieldPath& source) const {
    return is_copied(source.field) ? paths[bit_of(source)] : fields[field_index(source.field)];
  }
};

// Changes a position after it is parsed and before it is stored. May throw BadRecord.
using PositionEdit = std::function<void(const Game&, OwnedPosition&)>;

// Converts the fields of JSON or CSV records into games, and adds them to a batch.
class GameBuilder {
 public:
  // `simd` overrides the setting in `options`. With Simd::scalar the fast paths are off, so each
  // number is checked as it is read.
  GameBuilder(const ReadOptions& options, Simd simd)
      : options_(options), simd_(simd), piles_(simd) {}

  void begin_batch(Batch& batch);
  // Adds the record's game to the batch. Throws BadRecord, without adding a game, if only this
  // record is bad, and BadData if reading should stop.
  void add_game(const Fields& fields, Origin origin, const PositionEdit* edit = nullptr);
  // Adds an error to the batch in place of a game, with the record's id if `fields` has one.
  void add_error(RecordError error, const Fields& fields, Origin origin);
  // Completes the batch. Returns false if a fast path accepted a number that is too large or may
  // have been rounded. The caller must then rebuild the batch with Simd::scalar.
  [[nodiscard]] bool end_batch();

  // Parses one number. Throws BadRecord if it is invalid or may have been rounded. Adds a note to
  // the batch for an abbreviated number such as 1e+05.
  Pile number_in(Value value);

  [[nodiscard]] const SeenFields& seen() const { return seen_; }

 private:
  // The current record's fields other than its piles and set. Missing fields are null or empty.
  struct Draft {
    std::bitset<kFieldCount> present;
    const Value* id = nullptr;
    const Value* game = nullptr;
    const Value* answer = nullptr;
    std::optional<bool> misere;
    std::optional<Pile> limit;
    const FieldValue* first_gap = nullptr;  // the first empty pile column since the last pile
    std::size_t gaps = 0;                   // the number of those empty columns

    // Returns the member that holds this field's unparsed value, or null if the field has none.
    const Value** text_of(Field field) {
      return field == Field::id       ? &id
             : field == Field::game   ? &game
             : field == Field::answer ? &answer
                                      : nullptr;
    }

    [[nodiscard]] bool has(Field field) const { return present[field_index(field)]; }
  };

  void note_unread_fields(const Fields& fields);
  void fill_gaps(Draft& draft);
  bool try_fast_field(const FieldValue& field, Draft& draft);
  bool try_plain_piles(const FieldValue& field);
  void parse_field(const FieldValue& field, Draft& draft);
  void parse_numbers(const FieldValue& field);
  void parse_numbers_in_text(Field field, std::string_view text);
  void add_number(Field field, Pile number);

  const GamePointer& rule_of(const Draft& draft);
  const GamePointer& look_up_rule(const Draft& draft, const RuleCache::Key& key);
  void apply_edit(const PositionEdit& edit, const Game& game, Draft& draft);
  void store_extra_fields(const Fields& fields);
  void store_id(const Value& id);
  void store_answer(Value answer);
  void note(std::string_view text) { batch_->note_record(text, options_.errors.strict); }

  const ReadOptions& options_;
  Simd simd_;
  Batch* batch_ = nullptr;
  SeenFields seen_;
  std::size_t texts_per_game_ = options_.requested.fields.of(Field::extra_text).size();
  bool joins_answers_ = options_.requested.fields.of(Field::answer).size() > 1;
  Bytes joined_;
  FieldCopier copier_;
  std::string first_unread_;
  std::vector<std::string> last_unread_;
  Bytes bare_;
  PileLines piles_;
  Buffer<Pile> set_;
  Tokens tokens_;
  Bytes scratch_;
  Bytes json_;
  RuleCache rules_;
};

}  // namespace nimsum
