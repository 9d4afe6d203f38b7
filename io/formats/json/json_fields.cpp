// The RecordParser for JSON. It tries the learned patterns first, and falls back to simdjson.
#include <algorithm>

#include "core/base/fast_path.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/formats/json/json_format.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/json/json_patterns.h"
#include "io/formats/records/narrow_floats.h"

namespace nimsum {
namespace {

class JsonFieldParser final : public RecordParser {
 public:
  JsonFieldParser(const FieldPaths& paths, Simd simd)
      : paths_(paths),
        parser_(simd,
                [this](std::string_view key) { return looks_into(json_text(key, scratch_)); }),
        patterns_(simd) {}

  void parse(std::string_view text) override {
    last_ = patterns_.match(text);
    if (count_use(FastPath::json_pattern, last_ != nullptr)) return;
    last_ = &parsed_;
    parsed_.found.clear();
    const Value record = parser_.parse(text);
    find_fields(record);
    if (!looks_into_plain_list(record)) patterns_.learn(record, parsed_);
  }

  [[nodiscard]] const Fields& fields() const override { return *last_; }

 private:
  // Whether any path needs the values inside this top-level member. Field::extra_json copies a
  // member's raw text, so it needs them only if its path continues below the member.
  [[nodiscard]] bool looks_into(std::string_view name) const {
    return paths_.reads(name) ||
           std::ranges::any_of(paths_.of(Field::extra_json), [name](const FieldPath& source) {
             return source.path.size() > name.size() &&
                    equal_ignoring_case(std::string_view(source.path).substr(0, name.size()), name);
           });
  }

  // Whether a path may select an element of a plain list. Such a record cannot become a pattern,
  // because those elements have no nodes for a field to point at.
  [[nodiscard]] bool looks_into_plain_list(Value record) const {
    if (record.is_list()) return paths_.any_assigned() || !paths_.requires_position();
    return std::ranges::any_of(paths_.all(), [record](const FieldPath& source) {
      const std::size_t dot = source.path.rfind('.');
      if (dot == std::string::npos) return false;
      const std::optional<Value> parent = record.find(std::string_view(source.path).substr(0, dot));
      return parent && parent->kind() == ValueKind::plain_list;
    });
  }

  void find_fields(Value record) {
    parsed_.unread.clear();
    if (record.is_list() && paths_.requires_position() && !paths_.assigned(Field::piles)) {
      parsed_.found.push_back({paths_.first(Field::piles), record});
      return;
    }
    select_fields(record, paths_, parsed_);
    if (!paths_.requires_position()) return;
    if (parsed_.found.empty() && record.find_present("games")) {
      throw BadRecord(R"("games" is read only as an array that begins in the first MiB of a file)");
    }
    record.for_each_member([this](Value key, Value /*value*/) {
      const std::string_view name = key.text(scratch_);
      if (!paths_.reads(name)) parsed_.unread.emplace_back(name);
    });
  }

  const FieldPaths& paths_;
  JsonParser parser_;
  JsonPatterns patterns_;
  Fields parsed_;
  const Fields* last_ = &parsed_;
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<RecordParser> JsonDialect::make_parser(const FieldPaths& paths, Simd simd) const {
  const std::string prefix = layout == JsonLayout::wrapped_array ? wrapper.path + "0." : "";
  return with_narrow_float_check(narrow_floats, prefix, paths,
                                 std::make_unique<JsonFieldParser>(paths, simd));
}

}  // namespace nimsum
