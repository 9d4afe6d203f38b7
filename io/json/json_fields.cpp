#include "io/json/json_fields.h"

#include <algorithm>

#include "core/base/fast_path.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/json/json_parser.h"
#include "io/json/json_pattern.h"

namespace nimsum {
namespace {

class JsonFieldParser final : public RecordParser {
 public:
  JsonFieldParser(const FieldPaths& paths, Simd simd)
      : paths_(paths),
        parser_(simd),
        scan_list_(plain_list_scan(simd)),
        learns_(simd != Simd::scalar) {}

  void parse(std::string_view text) override {
    if (took(FastPath::json_pattern, match_pattern(text))) return;
    last_ = &parsed_;
    parsed_.found.clear();
    const Value record = parser_.parse(text);
    find_fields(record);
    if (learns_) learn_now_and_then(record);
  }

  [[nodiscard]] const Fields& fields() const override { return *last_; }

 private:
  static constexpr std::size_t kPatterns = 4;

  // A pattern that matches moves up, so that the last is the one to replace.
  bool match_pattern(std::string_view text) {
    for (std::size_t i = 0; i < patterns_.size(); ++i) {
      if (!patterns_[i]->match(text, scan_list_)) continue;
      last_ = &patterns_[i]->fields();
      if (i > 0) std::swap(patterns_[i], patterns_[i - 1]);
      return true;
    }
    return false;
  }

  // Records that never match must not pay for learning each time.
  void learn_now_and_then(Value record) {
    constexpr std::size_t kMissesPerLesson = 16;
    if (patterns_.size() < kPatterns) {
      patterns_.push_back(std::make_unique<JsonPattern>());
    } else if (++misses_ % kMissesPerLesson != 0) {
      return;
    }
    patterns_.back()->learn(record, parsed_);
  }

  void find_fields(Value record) {
    parsed_.unread.clear();
    if (record.is_list() && paths_.for_games() && !paths_.assigned(Field::piles)) {
      parsed_.found.push_back({paths_.first(Field::piles), record});
      return;
    }
    select_fields(record, paths_, parsed_);
    if (!paths_.for_games()) return;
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
  PlainListScan scan_list_;
  bool learns_;
  std::vector<std::unique_ptr<JsonPattern>> patterns_;
  std::size_t misses_ = 0;
  Fields parsed_;
  const Fields* last_ = &parsed_;
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<RecordParser> make_json_field_parser(const FieldPaths& paths, Simd simd) {
  // The elements of a plain list have no nodes for a pattern to point a field at.
  const bool picks_elements = std::ranges::any_of(paths.all(), [](const FieldPath& source) {
    return read_digits(source.path.substr(source.path.rfind('.') + 1)).has_value();
  });
  return std::make_unique<JsonFieldParser>(paths, picks_elements ? Simd::scalar : simd);
}

}  // namespace nimsum
