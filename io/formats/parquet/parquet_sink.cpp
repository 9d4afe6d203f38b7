#include "io/formats/parquet/parquet_sink.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "core/base/format.h"
#include "core/model/types.h"
#include "io/base/error.h"
#include "io/base/value.h"
#include "io/formats/json/json_parser.h"
#include "io/stream/duckdb.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostMembers = 1000;

std::string quoted_for_sql(std::string_view text, char mark) {
  std::string quoted(1, mark);
  for (const char c : text) quoted.append(c == mark ? 2 : 1, c);
  return quoted + mark;
}

// The narrowest DuckDB type that holds all the values of a column exactly. DuckDB's own guess
// would take a large integer for a double, and some text for a date.
class ColumnType {
 public:
  void widen(Value value) {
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

  [[nodiscard]] std::string in_sql() const {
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

  // For the type of whole records: the `columns` of read_json. Empty if they have none.
  [[nodiscard]] std::string columns_in_sql() const {
    if (kind_ == Kind::mixed)
      throw Error(str::format("Parquet is written with at most {} columns", kMostMembers));
    std::string columns;
    for (const ColumnType& column : inner_)
      columns +=
          str::format("{}{}: {}", columns.empty() ? "" : ", ", quoted_for_sql(column.name_, '\''),
                      quoted_for_sql(column.in_sql(), '\''));
    return columns;
  }

 private:
  enum class Kind : std::uint8_t { unknown, boolean, number, text, list, record, mixed };

  bool becomes(Kind kind) {
    kind_ = kind_ == Kind::unknown || kind_ == kind ? kind : Kind::mixed;
    return kind_ == kind;
  }

  void widen_number(std::string_view number) {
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

  void widen_members(Value object) {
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

  [[nodiscard]] std::string_view number_in_sql() const {
    if (fractions_) return largest_ >> 53 == 0 ? "DOUBLE" : "JSON";
    if (largest_ >> 63 == 0) return "BIGINT";
    return negative_ ? "JSON" : "UBIGINT";
  }

  std::string name_;
  Kind kind_ = Kind::unknown;
  std::vector<ColumnType> inner_;  // the members, or the one type of the elements
  Pile largest_ = 0;               // of the whole numbers, without their sign
  bool negative_ = false;
  bool fractions_ = false;
};

// A column's type is known only after the last row, so the rows wait in a temporary file.
class ParquetSink final : public Sink {
 public:
  ParquetSink(std::unique_ptr<Sink> out, std::string name)
      : out_(std::move(out)), name_(std::move(name)) {
    run("");  // so that a missing DuckDB is told before the work
  }

  void write(std::string_view bytes) override {
    write_all(rows_.descriptor(), bytes, "a temporary file");
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;
         bytes.remove_prefix(end + 1)) {
      append(row_, bytes.substr(0, end));
      longest_ = std::max(longest_, row_.size());
      type_.widen(parser_.parse(view(row_)));
      row_.clear();
    }
    append(row_, bytes);
  }

  void finish() override {
    const std::string columns = type_.columns_in_sql();
    const std::string rows = columns.empty()
                                 ? "SELECT NULL::BIGINT[] AS piles WHERE false"
                                 : str::format(
                                       "FROM read_json('/dev/fd/0', format = 'newline_delimited', "
                                       "maximum_object_size = {}, columns = {{{}}})",
                                       std::max<std::size_t>(longest_ + 2, 1 << 24), columns);
    run(str::format(
        "COPY ({}) TO '/dev/stdout' (FORMAT parquet, USE_TMP_FILE false, ROW_GROUP_SIZE 20480)",
        rows));
    out_->finish();
  }

 private:
  void run(const std::string& statement) {
    try {
      const std::unique_ptr<Source> printed = run_duckdb(statement, rows_.descriptor());
      std::vector<char> bytes(1 << 16);
      while (const auto count = printed->read(bytes)) out_->write({bytes.data(), *count});
    } catch (const Error& error) {
      throw Error(str::format("{}: {}", name_, error.what()));
    }
  }

  std::unique_ptr<Sink> out_;
  std::string name_;
  TemporaryFile rows_;
  JsonParser parser_;
  Bytes row_;
  std::size_t longest_ = 0;
  ColumnType type_;
};

}  // namespace

std::unique_ptr<Sink> as_parquet(std::unique_ptr<Sink> out, std::string name) {
  return std::make_unique<ParquetSink>(std::move(out), std::move(name));
}

}  // namespace nimsum
