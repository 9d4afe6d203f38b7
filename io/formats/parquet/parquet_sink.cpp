#include "io/formats/parquet/parquet_sink.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/formats/json/json_parser.h"
#include "io/formats/parquet/parquet_columns.h"
#include "io/stream/chunked_sink.h"
#include "io/stream/duckdb.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

constexpr char kHeaderMark = '#';

// Replaces each unpaired surrogate escape with U+FFFD, as nimsum does when it reads JSON. Such an
// escape is valid JSON, but has no UTF-8 encoding.
void replace_lone_surrogates(std::span<char> json) {
  constexpr std::string_view kReplacement = "\\ufffd";
  std::array<char, 4> decoded{};
  std::string_view rest(json.data(), json.size());
  for (std::size_t slash = 0; (slash = rest.find('\\')) != std::string_view::npos;) {
    rest.remove_prefix(slash);
    char* escape = &json[json.size() - rest.size()];
    if (std::string_view(decoded.data(), consume_json_escape(rest, decoded.data())) == "\uFFFD")
      std::ranges::copy(kReplacement, escape);
  }
}

// Spools the rows to a temporary file and converts them at the end, because a column's type is
// known only after the last row.
class ParquetEncoder final : public StreamEncoder {
 public:
  ParquetEncoder(std::unique_ptr<Sink> out, std::string name)
      : out_(std::move(out)), name_(std::move(name)) {
    run("");  // fail now if DuckDB is missing, before any work is done
  }

  [[nodiscard]] ChunkOptions chunk_options() const override {
    return {.size = std::size_t{256} << 10, .whole_lines = true};
  }
  std::unique_ptr<ChunkEncoder> make_chunk_encoder() override {
    return std::make_unique<ChunkTyper>(*this);
  }
  [[nodiscard]] bool is_terminal() const override { return false; }

  void finish() override {
    // A Parquet file needs at least one column, so declare the two that every game has.
    if (columns_->empty()) {
      ChunkTyper header(*this);
      const std::string line = parquet_header({"game", "piles"});
      header.encode({}, line, true);
      header.write();
    }
    run(str::format(
            "COPY (FROM read_json('/dev/fd/0', format = 'newline_delimited', "
            "records = true, maximum_object_size = {}, columns = getvariable('parameters'))) "
            "TO '/dev/stdout' (FORMAT parquet, USE_TMP_FILE false, ROW_GROUP_SIZE 20480)",
            std::max<std::size_t>(longest_ + 1, 1 << 24)),
        columns_->types_as_json());
    out_->finish();
  }

 private:
  // Infers the columns for one chunk of rows, in parallel, on a copy of the shared columns. These
  // seldom change after the first rows. If an earlier chunk has changed them in the meantime,
  // `write` processes this chunk again.
  class ChunkTyper final : public ChunkEncoder {
   public:
    explicit ChunkTyper(ParquetEncoder& file) : file_(file) {}

    void encode(std::string_view /*history*/, std::string_view chunk, bool /*last*/) override {
      chunk_ = chunk;
      before_ = file_.columns();
      after_ = *before_;
      ready_.clear();
      longest_ = 0;
      for (std::size_t end = 0; (end = chunk.find('\n')) != std::string_view::npos;
           chunk.remove_prefix(end + 1))
        add_line(chunk.substr(0, end));
    }

    void write() override {
      if (before_ != file_.columns_) encode({}, chunk_, false);
      if (!after_.same_as(*before_)) {
        const std::scoped_lock lock(file_.mutex_);
        file_.columns_ = std::make_shared<ParquetColumns>(after_);
      }
      file_.longest_ = std::max(file_.longest_, longest_);
      write_all(file_.rows_.descriptor(), view(ready_), "a temporary file");
    }

   private:
    void add_line(std::string_view line) {
      const bool is_header = line.starts_with(kHeaderMark);
      row_.clear();
      append(row_, line.substr(is_header ? 1 : 0));
      replace_lone_surrogates({row_.data(), row_.size()});
      const std::size_t start = ready_.size();
      after_.add_row(parser_.parse(view(row_)), ready_);
      if (is_header) return ready_.resize(start);
      append(ready_, '\n');
      longest_ = std::max(longest_, ready_.size() - start);
    }

    ParquetEncoder& file_;
    std::string_view chunk_;
    std::shared_ptr<const ParquetColumns> before_;
    ParquetColumns after_;
    JsonParser parser_;
    Bytes row_;
    Bytes ready_;  // the renamed rows, to be written to the temporary file
    std::size_t longest_ = 0;
  };

  std::shared_ptr<const ParquetColumns> columns() {
    const std::scoped_lock lock(mutex_);
    return columns_;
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
  std::size_t longest_ = 0;
  std::mutex mutex_;  // guards `columns_`, which only the writing thread changes
  std::shared_ptr<const ParquetColumns> columns_ = std::make_shared<ParquetColumns>();
};

}  // namespace

std::unique_ptr<Sink> as_parquet(std::unique_ptr<Sink> out, std::string name, ThreadPool& pool) {
  return make_chunked_sink(std::make_unique<ParquetEncoder>(std::move(out), std::move(name)), pool);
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
