#include "io/stream/parquet.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/stream/duckdb.h"
#include "io/stream/parquet_schema.h"
#include "io/stream/partitions.h"
#include "io/stream/sink.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

std::string partitions_as_json(const std::vector<Partition>& partitions) {
  Bytes json;
  for (const auto& [name, value] : partitions) {
    append(json, json.empty() ? '{' : ',');
    append_json_string(json, name);
    append(json, ':');
    append(json, value);
  }
  if (!json.empty()) append(json, '}');
  return std::string(view(json));
}

// Returns SQL that prints the file's rows as JSON Lines. It selects `columns`, followed by the
// partition columns if `partitioned`.
std::string print_rows_as_json(std::vector<std::string> columns, bool partitioned) {
  if (partitioned) columns.emplace_back("unnest(getvariable('parameters'))");
  std::string list;
  for (const std::string& column : columns) list += (list.empty() ? "" : ", ") + column;
  return str::format(
      "COPY (SELECT {} FROM read_parquet('/dev/fd/0')) TO '/dev/stdout' "
      "(FORMAT json, USE_TMP_FILE false)",
      list);
}

class ParquetSource final : public Source {
 public:
  ParquetSource(Input file, const std::vector<Partition>& partitions) : file_(std::move(file)) {
    const std::optional<int> whole = file_.whole_file_descriptor();
    const int descriptor = whole ? *whole : store_copy();
    const std::string parameters = partitions_as_json(partitions);
    const auto start = [&](std::string_view first, std::vector<std::string> columns) {
      rows_ = std::make_unique<Input>(run_duckdb(
          std::string(first) + print_rows_as_json(std::move(columns), !partitions.empty()),
          descriptor, parameters));
    };
    // One DuckDB process prints both the schema and the rows, because starting it takes most of the
    // time for a small file.
    start(kPrintSchema, {"*"});
    schema_ = read_parquet_schema(*rows_);
    // A partition folder overrides the file's column of the same name. In that case, DuckDB is
    // restarted without the overridden columns.
    std::vector<std::string> kept;
    for (std::size_t i = 0; i < schema_.columns.size(); ++i) {
      const auto replaces = [&](const Partition& partition) {
        return equal_ignoring_case(partition.name, schema_.columns[i]);
      };
      if (std::ranges::none_of(partitions, replaces)) kept.push_back(str::format("#{}", i + 1));
    }
    if (kept.size() < schema_.columns.size()) start("", std::move(kept));
  }

  std::optional<std::size_t> read(std::span<char> out) override {
    if (rows_->window().empty()) rows_->fill();
    const std::size_t count = rows_->window().copy(out.data(), out.size());
    rows_->consume(count);
    check();  // check first: if the file changed, that is the real cause of any DuckDB error
    if (count > 0 || !rows_->exhausted()) return count;
    rows_->throw_if_failed();
    return std::nullopt;
  }

  void check() const override { file_.check(); }
  [[nodiscard]] std::vector<NarrowFloat> narrow_floats() const override {
    return schema_.narrow_floats;
  }
  [[nodiscard]] std::uint64_t file_bytes_read() const override { return rows_->file_bytes_read(); }
  void cancel() override { rows_->cancel(); }

 private:
  // Copies the input to a temporary file, and returns the copy's descriptor. Parquet is read from
  // its end, so DuckDB cannot read it from a pipe.
  int store_copy() {
    const int copy = copy_.emplace().descriptor();
    do {
      write_all(copy, file_.window(), "a temporary file");
      file_.consume(file_.window().size());
    } while (file_.fill());
    file_.throw_if_failed();
    return copy;
  }

  Input file_;
  std::optional<TemporaryFile> copy_;
  std::unique_ptr<Input> rows_;
  ParquetSchema schema_;
};

}  // namespace

Input from_parquet(Input input, std::string_view path) {
  if (!input.starts_with("PAR1\x15")) return input;
  return Input(std::make_unique<ParquetSource>(std::move(input), partitions_in(path)));
}

}  // namespace nimsum
