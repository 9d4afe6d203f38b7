#include "io/formats/parquet/parquet_sink.h"

#include <algorithm>
#include <vector>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/parquet/parquet_columns.h"
#include "io/stream/duckdb.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

constexpr char kHeaderMark = '#';

// Half of a surrogate pair is good JSON, but not UTF-8. It becomes U+FFFD, as when nimsum reads it.
void replace_lone_surrogates(std::span<char> json) {
  constexpr std::string_view kReplacement = "\\ufffd";
  std::array<char, 4> decoded{};
  std::string_view rest(json.data(), json.size());
  for (std::size_t slash = 0; (slash = rest.find('\\')) != std::string_view::npos;) {
    rest.remove_prefix(slash);
    char* escape = &json[json.size() - rest.size()];
    if (std::string_view(decoded.data(), take_json_escape(rest, decoded.data())) == "\uFFFD")
      std::ranges::copy(kReplacement, escape);
  }
}

// A column's type is known only after the last row, so the rows wait in a temporary file.
class ParquetSink final : public Sink {
 public:
  ParquetSink(std::unique_ptr<Sink> out, std::string name)
      : out_(std::move(out)), name_(std::move(name)) {
    run("");  // so that a missing DuckDB is told before the work
  }

  void write(std::string_view bytes) override {
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;
         bytes.remove_prefix(end + 1)) {
      append(row_, bytes.substr(0, end));
      add_line();
      row_.clear();
    }
    append(row_, bytes);
    write_all(rows_.descriptor(), view(ready_), "a temporary file");
    ready_.clear();
  }

  void finish() override {
    // Parquet needs a column, and these are the ones that every game has.
    if (columns_.empty()) write(parquet_header({"game", "piles"}));
    run(str::format(
            "COPY (FROM read_json('/dev/fd/0', format = 'newline_delimited', "
            "records = true, maximum_object_size = {}, columns = getvariable('parameters'))) "
            "TO '/dev/stdout' (FORMAT parquet, USE_TMP_FILE false, ROW_GROUP_SIZE 20480)",
            std::max<std::size_t>(longest_ + 1, 1 << 24)),
        columns_.types_as_json());
    out_->finish();
  }

 private:
  void add_line() {
    replace_lone_surrogates({row_.data(), row_.size()});
    if (view(row_).starts_with(kHeaderMark)) {
      row_[0] = ' ';
      Bytes unused;
      return columns_.add_row(parser_.parse(view(row_)), unused);
    }
    const std::size_t start = ready_.size();
    columns_.add_row(parser_.parse(view(row_)), ready_);
    append(ready_, '\n');
    longest_ = std::max(longest_, ready_.size() - start);
  }

  void run(std::string_view statement, std::string_view parameters = {}) {
    try {
      const std::unique_ptr<Source> printed = run_duckdb(statement, rows_.descriptor(), parameters);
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
  Bytes ready_;  // rows on their way to the file
  ParquetColumns columns_;
};

}  // namespace

std::unique_ptr<Sink> as_parquet(std::unique_ptr<Sink> out, std::string name) {
  return std::make_unique<ParquetSink>(std::move(out), std::move(name));
}

std::string parquet_header(const std::vector<std::string_view>& columns) {
  Bytes members;
  for (const std::string_view name : columns) {
    if (!members.empty()) append(members, ',');
    append_json_string(members, name);
    append(members, ":null");
  }
  return str::format("{}{{{}}}\n", kHeaderMark, view(members));
}

}  // namespace nimsum
