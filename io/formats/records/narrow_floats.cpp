#include "io/formats/records/narrow_floats.h"

#include <algorithm>
#include <map>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/number.h"

namespace nimsum {
namespace {

// Whether a field's dotted path leads to these floats, or to a list or object that contains them.
bool leads_to_floats(std::string_view path, const NarrowFloat& floats) {
  for (const std::optional<std::string>& name : floats.path) {
    const std::string_view step = path.substr(0, name ? name->size() : path.find('.'));
    if (name && !equal_ignoring_case(step, *name)) return false;
    if (step.size() == path.size()) return true;
    if (path[step.size()] != '.') return false;
    path.remove_prefix(step.size() + 1);
  }
  return false;
}

void refuse_rounded_float(Value value, const FieldPath& source, int precision) {
  if (value.is_list()) {
    value.for_each_element([&](Value each) { refuse_rounded_float(each, source, precision); });
  } else if (value.kind() == ValueKind::object && source.field == Field::extra) {
    value.for_each_member(
        [&](Value /*key*/, Value each) { refuse_rounded_float(each, source, precision); });
  } else if (value.kind() == ValueKind::number) {
    // A number without a point was stored as an integer. One with fewer than four digits before the
    // point is below 2^11, so it is exact even in a 16-bit float.
    const std::size_t point = value.raw().find('.');
    if (point == std::string_view::npos || point < 4) return;
    if (read_number(value.raw(), NumberSyntax::json).value_or(0) >> precision == 0) return;
    throw BadRecord(str::format("column {}: {} is a float of 2^{} or more, and may have been "
                                "rounded; store it as an integer",
                                quote(source.path), quote(value.raw()), precision),
                    value.raw().data());
  }
}

class NarrowFloatCheck final : public RecordParser {
 public:
  NarrowFloatCheck(std::unique_ptr<RecordParser> parser, std::map<const FieldPath*, int> precisions)
      : parser_(std::move(parser)), precisions_(std::move(precisions)) {}

  void parse(std::string_view record) override {
    parser_->parse(record);
    for (const auto& [source, value] : fields().found) {
      if (const auto narrow = precisions_.find(source); narrow != precisions_.end())
        refuse_rounded_float(value, *source, narrow->second);
    }
  }

  [[nodiscard]] const Fields& fields() const override { return parser_->fields(); }

 private:
  std::unique_ptr<RecordParser> parser_;
  std::map<const FieldPath*, int> precisions_;
};

}  // namespace

std::unique_ptr<RecordParser> with_narrow_float_check(std::span<const NarrowFloat> floats,
                                                      std::string_view prefix,
                                                      const FieldPaths& paths,
                                                      std::unique_ptr<RecordParser> parser) {
  std::map<const FieldPath*, int> precisions;
  for (const FieldPath& source : paths.all()) {
    // An extra column is text to search in a record of a game, but a stated result in an answer.
    const bool holds_numbers = source.field == Field::extra && !paths.requires_position();
    if (!defines_game(source.field) && !holds_numbers) continue;
    for (const NarrowFloat& each : floats) {
      if (!leads_to_floats(std::string(prefix) + source.path, each)) continue;
      int& least = precisions.emplace(&source, each.precision).first->second;
      least = std::min(least, each.precision);
    }
  }
  if (precisions.empty()) return parser;
  return std::make_unique<NarrowFloatCheck>(std::move(parser), std::move(precisions));
}

}  // namespace nimsum
