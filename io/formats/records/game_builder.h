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

// What any record has had.
struct SeenFields {
  std::bitset<kFieldCount> fields;
  // Of --by and --keep, each path counts alone. Those past the last bit share it.
  std::bitset<128> paths;

  static std::size_t bit_of(const FieldPath& source) {
    return 2 * std::min<std::size_t>(source.index, 63) +
           (source.field == Field::extra_json ? 1 : 0);
  }
  [[nodiscard]] bool has(const FieldPath& source) const {
    return is_copied(source.field) ? paths[bit_of(source)]
                                   : fields[static_cast<std::size_t>(source.field)];
  }
};

// Changes a position after it is parsed and before it is stored. May throw BadRecord.
using PositionEdit = std::function<void(const Game&, OwnedPosition&)>;

// Makes games of the fields of JSON or CSV records, and adds them to a batch.
class GameBuilder {
 public:
  // Under Simd::scalar it takes every number with care, whatever the options say.
  GameBuilder(const ReadOptions& options, Simd simd)
      : options_(options), simd_(simd), piles_(simd) {}

  void begin_batch(Batch& batch);
  // Throws BadRecord, having added nothing, or BadData if later records are no better.
  void add_game(const Fields& fields, Origin origin, const PositionEdit* edit = nullptr);
  // Stands in a game's place, with its id if that is among the fields.
  void add_error(RecordError error, const Fields& fields, Origin origin);
  // False if a fast path took a number that is too large or may be rounded. The batch is then void.
  [[nodiscard]] bool end_batch();

  // Parses one number, and adds a note to the batch if it may have been rounded. Throws BadRecord.
  Pile number_in(Value value);

  [[nodiscard]] const SeenFields& seen() const { return seen_; }

 private:
  // What a record says beside its piles and set. The values are null where it is silent.
  struct Draft {
    std::bitset<kFieldCount> present;
    const Value* id = nullptr;
    const Value* game = nullptr;
    const Value* answer = nullptr;
    std::optional<bool> misere;
    std::optional<Pile> limit;
    const FieldValue* first_gap = nullptr;  // among pile columns, since the last pile
    std::size_t gaps = 0;

    // Null for a field that is not kept as text.
    const Value** text_of(Field field) {
      return field == Field::id       ? &id
             : field == Field::game   ? &game
             : field == Field::answer ? &answer
                                      : nullptr;
    }

    [[nodiscard]] bool has(Field field) const { return present[static_cast<std::size_t>(field)]; }
  };

  void look_at_unread(const Fields& fields);
  void fill_gaps(Draft& draft);
  bool try_fast_field(const FieldValue& field, Draft& draft);
  bool take_plain_piles(const FieldValue& field);
  void parse_field(const FieldValue& field, Draft& draft);
  void take_numbers(const FieldValue& field);
  void take_numbers_in_text(Field field, std::string_view text);
  void add_number(Field field, Pile number);

  const GamePointer& rule_of(const Draft& draft);
  const GamePointer& look_up_rule(const Draft& draft, const RuleCache::Key& key);
  void apply_edit(const PositionEdit& edit, const Game& game, Draft& draft);
  void store_copies(const Fields& fields);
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
