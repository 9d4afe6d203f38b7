#include "io/formats/parquet/column_type.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <tuple>

#include "core/base/format.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostLeaves = 1000;
// The time that DuckDB takes to read nested lists doubles with each level.
constexpr std::size_t kDeepestLists = 8;

bool overflows_double(std::string_view number) {
  return number.find_first_of("eE") != std::string_view::npos &&
         std::isinf(std::strtod(std::string(number).c_str(), nullptr));
}

}  // namespace

ColumnType ColumnType::like(Value example) {
  ColumnType type;
  type.widen(example);
  type.make_default();
  return type;
}

void ColumnType::make_default() {
  is_default_ = true;
  for (ColumnType& each : inner_) each.make_default();
}

void ColumnType::widen(Value value, std::size_t lists) {
  if (value.is_null()) return;
  if (value.is_list()) {
    if (!merge_kind(lists < kDeepestLists ? Kind::list : Kind::mixed)) return;
    inner_.resize(1);
    value.for_each_element([&](Value element) { inner_[0].widen(element, lists + 1); });
  } else if (value.kind() == ValueKind::object) {
    if (merge_kind(Kind::record)) widen_members(value, lists);
  } else if (value.kind() == ValueKind::number) {
    if (merge_kind(Kind::number)) widen_number(value.raw());
  } else {
    merge_kind(value.kind() == ValueKind::boolean ? Kind::boolean : Kind::text);
  }
}

// Merges `kind` into this type. Returns false if the kinds conflict, which makes the type JSON.
bool ColumnType::merge_kind(Kind kind) {
  if (std::exchange(is_default_, false) && kind_ != kind) {
    inner_.clear();
    kind_ = kind;
  }
  kind_ = kind_ == Kind::unknown || kind_ == kind ? kind : Kind::mixed;
  return kind_ != Kind::mixed;
}

void ColumnType::widen_number(std::string_view number) {
  negative_ = negative_ || number[0] == '-';
  Pile size = 0;
  const auto [end, error] =
      std::from_chars(number.begin() + (number[0] == '-' ? 1 : 0), number.end(), size);
  const bool whole = end == number.end();
  if (whole ? error != std::errc() : overflows_double(number)) {
    kind_ = Kind::mixed;
  } else if (whole) {
    largest_ = std::max(largest_, size);
  } else {
    fractions_ = true;
  }
}

// A DuckDB struct's member names must be nonempty, contain no NUL, and differ in more than case. An
// object that breaks these rules makes the type JSON.
void ColumnType::widen_members(Value object, std::size_t lists) {
  Bytes scratch;
  ++objects_;
  object.for_each_member([&](Value key, Value value) {
    if (kind_ == Kind::mixed) return;
    const std::string_view name = key.text(scratch);
    auto member = std::ranges::find(inner_, name, &ColumnType::name_);
    if (member == inner_.end()) {
      const auto clashes = [name](const ColumnType& other) {
        return equal_ignoring_case(other.name_, name);
      };
      if (name.empty() || name.find('\0') != std::string_view::npos ||
          inner_.size() == kMostLeaves || std::ranges::any_of(inner_, clashes))
        kind_ = Kind::mixed;
      member = inner_.emplace(member);
      member->name_ = name;
    }
    if (std::exchange(member->last_object_, objects_) == objects_) kind_ = Kind::mixed;
    member->widen(value, lists);
  });
}

bool ColumnType::same_as(const ColumnType& other) const {
  const auto facts = [](const ColumnType& type) {
    return std::tuple(std::string_view(type.name_), type.kind_, type.is_default_, type.negative_,
                      type.fractions_, std::bit_width(type.largest_));
  };
  return facts(*this) == facts(other) &&
         std::ranges::equal(inner_, other.inner_, &ColumnType::same_as);
}

std::size_t ColumnType::leaves() const {
  if (kind_ == Kind::mixed || inner_.empty()) return 1;
  std::size_t count = 0;
  for (const ColumnType& each : inner_) count += each.leaves();
  return count;
}

std::string_view ColumnType::number_in_sql() const {
  if (fractions_) return largest_ >> 53 == 0 ? "DOUBLE" : "JSON";
  if (largest_ >> 63 == 0) return "BIGINT";
  return negative_ ? "JSON" : "UBIGINT";
}

std::string ColumnType::in_sql() const {
  if (kind_ == Kind::boolean) return "BOOLEAN";
  if (kind_ == Kind::number) return std::string(number_in_sql());
  if (kind_ == Kind::list) return inner_[0].in_sql() + "[]";
  if (kind_ == Kind::unknown || kind_ == Kind::text) return "VARCHAR";
  if (kind_ == Kind::mixed || inner_.empty() || leaves() > kMostLeaves) return "JSON";
  std::string members;
  for (const ColumnType& member : inner_)
    members += str::format(R"({}"{}" {})", members.empty() ? "" : ", ",
                           replaced(member.name_, "\"", "\"\""), member.in_sql());
  return str::format("STRUCT({})", members);
}

}  // namespace nimsum
