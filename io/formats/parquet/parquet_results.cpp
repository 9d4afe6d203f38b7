#include "io/formats/parquet/parquet_results.h"

#include "io/formats/json/json_results.h"
#include "io/formats/parquet/parquet_sink.h"

namespace nimsum {
namespace {

std::vector<std::string_view> keys_of_results(const ResultShape& shape) {
  std::vector<std::string_view> keys;
  if (shape.with_file || shape.style.shows(column::file)) keys.emplace_back("file");
  keys.emplace_back("case");
  if (shape.style.shows(column::id)) keys.emplace_back("id");
  keys.emplace_back("verdict");
  for (const Column* shown : shape.style.show) {
    if (shown->role != Role::label) keys.push_back(shown->name);
  }
  return keys;
}

class ParquetResults final : public JsonResults {
 public:
  explicit ParquetResults(const ResultShape& shape)
      : JsonResults(shape, Framing::lines), header_(parquet_header(keys_of_results(shape))) {}

  [[nodiscard]] Envelope envelope() const override { return {.after_no_rows = header_}; }

 private:
  std::string header_;
};

}  // namespace

std::unique_ptr<ResultWriter> make_parquet_results(const ResultShape& shape) {
  return std::make_unique<ParquetResults>(shape);
}

std::unique_ptr<Sink> make_parquet_rows(std::unique_ptr<Sink> out,
                                        std::span<const std::string> columns) {
  out->write(parquet_header({columns.begin(), columns.end()}));
  return out;
}

}  // namespace nimsum
