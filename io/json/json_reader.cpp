// Games as JSON: an array of piles, or an object of fields.

#include "core/compose.h"
#include "io/chars.h"
#include "io/formats.h"
#include "io/json/json_cutter.h"
#include "io/json/json_mould.h"
#include "io/json/json_text.h"
#include "io/records/record_reader.h"

namespace nimsum {
namespace {

class JsonParser final : public RecordParser {
 public:
  explicit JsonParser(const ReadOptions& options) : paths_(options.fields), mould_(options.simd) {}

  void parse(std::string_view text, RecordBuilder& builder) override {
    const JsonValue record = last_record_.emplace(tree_.parse(text));
    uses_.clear();
    if (record.kind() == JsonKind::array && !paths_.assigned(Field::piles)) {
      take(Field::piles, record, builder);
    } else {
      take_fields(record, builder);
    }
  }

  bool parse_alike(const RecordBlock& block, RecordBuilder& builder, Batch& batch) override {
    return last_record_ && mould_.learn(*last_record_, uses_) &&
           mould_.read(block, 1, builder.rule(), batch);
  }

 private:
  // The id goes first, so that the row of a bad record has it.
  void take_fields(JsonValue record, RecordBuilder& builder) {
    for (const Field field : {Field::id, Field::game, Field::misere, Field::piles, Field::limit,
                              Field::set, Field::answer, Field::label}) {
      if (!builder.wants(field)) continue;
      for (const std::string& path : paths_[field]) {
        if (const auto value = record.find(path)) {
          take(field, *value, builder);
        } else if (paths_[field].size() > 1 && !record.find_even_null(path)) {
          throw BadRecord(compose("the record has no {}, which --field names", quote(path)));
        }
      }
    }
    if (uses_.empty() && record.find("games"))
      throw BadRecord(R"("games" is read only as an array that begins in the first MiB of a file)");
    if (builder.wants_ignored()) find_ignored(record, builder);
  }

  void find_ignored(JsonValue record, RecordBuilder& builder) {
    record.for_each_child([&](JsonValue key) {
      if (key.kind() != JsonKind::key || !builder.wants_ignored()) return;
      const std::string_view name = json_text(key.raw(), scratch_);
      if (!paths_.reads(name)) builder.ignore(name);
    });
  }

  void take(Field field, JsonValue value, RecordBuilder& builder) {
    uses_.push_back({field, value});
    at_ = value.raw().data();
    try {
      if (field == Field::id || field == Field::answer) {
        builder.take_json(field, value.raw());
      } else if (field == Field::piles || field == Field::set) {
        take_list(field, value, builder);
      } else if (field == Field::limit) {
        builder.take_limit(number_in(value));
      } else {
        builder.take_text(field, json_text(value.raw(), scratch_));
      }
    } catch (const BadRecord& error) {
      throw BadRecord(compose("{}: {}", name_of(field), error.what()), at_);
    }
  }

  void take_list(Field field, JsonValue value, RecordBuilder& builder) {
    if (value.kind() == JsonKind::string) {
      return builder.take_text(field, json_text(value.raw(), scratch_));
    }
    Buffer<Pile>& numbers = builder.list(field);
    if (value.kind() != JsonKind::array) return numbers.push_back(number_in(value));
    value.for_each_child([&](JsonValue element) { numbers.push_back(number_in(element)); });
  }

  Pile number_in(JsonValue value) {
    at_ = value.raw().data();
    if (value.kind() != JsonKind::string) return number_or_throw(value.raw(), Spelling::json);
    return number_or_throw(trimmed(json_text(value.raw(), scratch_)), Spelling::cell);
  }

  const FieldPaths& paths_;

  JsonTree tree_;
  JsonMould mould_;
  std::vector<JsonMould::Use> uses_;
  std::optional<JsonValue> last_record_;
  const char* at_ = nullptr;  // the value being read
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<Reader> make_json_reader(const ReaderSetup& setup) {
  const ReadOptions& options = setup.options;
  return make_record_reader(options, setup.start, make_json_cutter(setup.input, options.block_size),
                            [&options] { return std::make_unique<JsonParser>(options); });
}

}  // namespace nimsum
