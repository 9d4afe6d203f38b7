#include "io/formats/parquet/column_type.h"

#include <algorithm>
#include <charconv>

#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostMembers = 1000;

std::string quoted_for_sql(std::string_view text, char mark) {
  std::string quoted(1, mark);
  for (const char c : text) quoted.append(c == mark ? 2 : 1, c);
  return quoted + mark;
}

}  // namespace

bool ColumnType::becomes(Kind kind) {
  kind_ = kind_ == Kind::unknown || kind_ == kind ? kind : Kind::mixed;
  return kind_ == kind;
}

void ColumnType::widen(Value value) {
  if (value.is_null()) return;
  if (value.is_list()) {
    if (!becomes(Kind::list)) return;
    inner_.resize(1);
    value.for_each_element([this](Value element) { inner_[0].widen(element); });
  } else if (value.kind() == ValueKind::object) {
    if (becomes(Kind::record)) widen_members(value);
  } else if (value.kind() == ValueKind::number) {
    if (becomes(Kind::number)) widen_number(value.raw());
  } else {
    becomes(value.kind() == ValueKind::boolean ? Kind::boolean : Kind::text);
  }
}

void ColumnType::widen_number(std::string_view number) {
  negative_ = negative_ || number[0] == '-';
  Pile size = 0;
  const auto [end, error] =
      std::from_chars(number.begin() + (number[0] == '-' ? 1 : 0), number.end(), size);
  if (end != number.end()) {
    fractions_ = true;
  } else if (error != std::errc()) {
    kind_ = Kind::mixed;
  } else {
    largest_ = std::max(largest_, size);
  }
}

void ColumnType::widen_members(Value object) {
  Bytes scratch;
  object.for_each_member([&](Value key, Value value) {
    const std::string_view name = key.text(scratch);
    auto member = std::ranges::find(inner_, name, &ColumnType::name_);
    if (member == inner_.end()) {
      if (inner_.size() == kMostMembers) kind_ = Kind::mixed;
      if (kind_ == Kind::mixed) return;
      member = inner_.emplace(member);
      member->name_ = name;
    }
    member->widen(value);
  });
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
  if (kind_ == Kind::mixed || inner_.empty()) return "JSON";
  std::string members;
  for (const ColumnType& member : inner_)
    members += str::format("{}{} {}", members.empty() ? "" : ", ",
                           quoted_for_sql(member.name_, '"'), member.in_sql());
  return str::format("STRUCT({})", members);
}

std::string ColumnType::columns_in_sql() const {
  if (kind_ == Kind::mixed)
    throw Error(str::format("Parquet is written with at most {} columns", kMostMembers));
  std::string columns;
  for (const ColumnType& column : inner_)
    columns +=
        str::format("{}{}: {}", columns.empty() ? "" : ", ", quoted_for_sql(column.name_, '\''),
                    quoted_for_sql(column.in_sql(), '\''));
  return columns;
}

}  // namespace nimsum
