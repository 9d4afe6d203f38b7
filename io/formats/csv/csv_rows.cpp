// Sinks that receive rows as JSON Lines, and write them as CSV or TSV.
#include <algorithm>
#include <deque>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/formats/csv/csv_format.h"
#include "io/formats/json/json_parser.h"

namespace nimsum {
namespace {

// Converts a line of JSON into a table row. Lists and objects are written as JSON, and null becomes
// an empty cell.
class CsvRowFormatter {
 public:
  CsvRowFormatter(std::vector<std::string> names, char separator)
      : names_(std::move(names)), separator_(separator) {}

  [[nodiscard]] CsvRowFormatter copy() const { return {names_, separator_}; }

  // Parses a line into the current row. With `may_add`, a member that has no column gets a new one.
  // Without it, returns the name of the first such member, if any.
  std::optional<std::string> read(std::string_view line, bool may_add) {
    padded_.clear();
    append(padded_, line);
    cells_.assign(names_.size(), {});
    std::optional<std::string> unknown;
    parser_.parse(view(padded_)).for_each_member([&](Value key, Value value) {
      const std::string_view name = key.text(scratch_);
      if (const std::optional<std::size_t> column = find_free_column(name)) {
        cells_[*column] = value.raw();
      } else if (may_add) {
        names_.emplace_back(name);
        cells_.push_back(value.raw());
      } else if (!unknown) {
        unknown = name;
      }
    });
    return unknown;
  }

  void append_header(Bytes& out) const {
    for (const std::string& name : names_) {
      append_csv_text(out, name);
      append(out, &name == &names_.back() ? '\n' : separator_);
    }
  }

  void append_row(Bytes& out) {
    for (const std::string_view& json : cells_) {
      if (!json.empty() && json != "null") append_csv_value(out, json, scratch_);
      append(out, &json == &cells_.back() ? '\n' : separator_);
    }
  }

 private:
  // Finds a column for `name` that the current row has not filled yet. An exact match is preferred
  // to one that differs in case.
  [[nodiscard]] std::optional<std::size_t> find_free_column(std::string_view name) const {
    std::optional<std::size_t> similar;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (!cells_[i].empty() || !equal_ignoring_case(name, names_[i])) continue;
      if (name == names_[i]) return i;
      similar = similar.value_or(i);
    }
    return similar;
  }

  std::vector<std::string> names_;
  char separator_;
  std::vector<std::string_view> cells_;  // the current row's values, as JSON
  JsonParser parser_;
  Bytes padded_;
  Bytes scratch_;
};

// Writes JSON Lines as a table. The header has the given columns, followed by any other members of
// the first row.
class CsvRows final : public Sink {
 public:
  CsvRows(std::unique_ptr<Sink> out, std::span<const std::string> columns, char separator)
      : out_(out->is_terminal() ? escaping_controls(std::move(out)) : std::move(out)),
        formatter_({columns.begin(), columns.end()}, separator) {}

  void write(std::string_view rows) override {
    text_.clear();
    std::optional<std::string> unknown;
    while (!rows.empty() && !(unknown = formatter_.read(take_line(rows), rows_ == 0))) {
      if (rows_++ == 0) formatter_.append_header(text_);
      formatter_.append_row(text_);
    }
    out_->write(view(text_));
    if (!unknown) return;
    throw Error(
        str::format("row {} of the output has the field {}, for which the first row left no "
                    "column; {}",
                    rows_ + 1, quote(*unknown), hint::kNameKeptColumns));
  }

  std::unique_ptr<RowConverter> make_converter() override {
    return rows_ > 0 ? std::make_unique<Converter>(*this) : nullptr;
  }

  void finish() override {
    text_.clear();
    if (rows_ == 0) formatter_.append_header(text_);
    out_->write(view(text_));
    out_->finish();
  }

 private:
  class Converter final : public RowConverter {
   public:
    explicit Converter(CsvRows& table) : table_(table), formatter_(table.formatter_.copy()) {}

    bool convert(std::string_view rows, Bytes& out) override {
      std::size_t count = 0;
      for (; !rows.empty(); ++count) {
        if (formatter_.read(take_line(rows), false)) return false;
        formatter_.append_row(out);
      }
      counts_.push_back(count);
      return true;
    }

    void write(std::string_view converted) override {
      table_.rows_ += counts_.front();
      counts_.pop_front();
      table_.out_->write(converted);
    }

   private:
    CsvRows& table_;
    CsvRowFormatter formatter_;
    std::deque<std::size_t> counts_;  // the row count of each converted chunk not yet written
  };

  std::unique_ptr<Sink> out_;
  CsvRowFormatter formatter_;
  std::uint64_t rows_ = 0;
  Bytes text_;
};

}  // namespace

std::unique_ptr<Sink> make_csv_rows(std::unique_ptr<Sink> out,
                                    std::span<const std::string> columns) {
  return std::make_unique<CsvRows>(std::move(out), columns, ',');
}

std::unique_ptr<Sink> make_tsv_rows(std::unique_ptr<Sink> out,
                                    std::span<const std::string> columns) {
  return std::make_unique<CsvRows>(std::move(out), columns, '\t');
}

}  // namespace nimsum
