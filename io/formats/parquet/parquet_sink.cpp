#include "io/formats/parquet/parquet_sink.h"

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/parquet/column_type.h"
#include "io/stream/duckdb.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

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
