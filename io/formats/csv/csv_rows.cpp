// Rows that arrive as JSON Lines, written as a table.
#include <algorithm>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/formats/csv/csv_format.h"
#include "io/formats/json/json_parser.h"

namespace nimsum {
namespace {

// The header has the given columns, and then any other members of the first row. A list or an
// object stays JSON in its cell, and null is an empty cell.
class CsvRows final : public Sink {
 public:
  CsvRows(std::unique_ptr<Sink> out, std::span<const std::string> columns, char separator)
      : out_(out->is_terminal() ? showing_controls(std::move(out)) : std::move(out)),
        separator_(separator),
        names_(columns.begin(), columns.end()) {}

  void write(std::string_view rows) override {
    text_.clear();
    while (!rows.empty()) append_row(take_line(rows));
    out_->write(view(text_));
  }

  void finish() override {
    text_.clear();
    if (rows_ == 0) append_header();
    out_->write(view(text_));
    out_->finish();
  }

 private:
  // A name in another letter case will do, unless the row has filled that column already.
  [[nodiscard]] std::optional<std::size_t> find_free_column(std::string_view name) const {
    std::optional<std::size_t> similar;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (!cells_[i].empty() || !equal_ignoring_case(name, names_[i])) continue;
      if (name == names_[i]) return i;
      similar = similar.value_or(i);
    }
    return similar;
  }

  std::size_t add_column(std::string_view name) {
    if (rows_ > 0) {
      throw Error(
          str::format("row {} of the output has the field {}, for which the first row left no "
                      "column; name the columns with --keep A,B, or write JSON",
                      rows_ + 1, quote(name)));
    }
    names_.emplace_back(name);
    cells_.emplace_back();
    return names_.size() - 1;
  }

  void append_header() {
    for (const std::string& name : names_) {
      append_csv_text(text_, name);
      append(text_, &name == &names_.back() ? '\n' : separator_);
    }
  }

  void append_row(std::string_view line) {
    padded_.clear();
    append(padded_, line);
    cells_.assign(names_.size(), {});
    parser_.parse(view(padded_)).for_each_member([this](Value key, Value value) {
      const std::string_view name = key.text(scratch_);
      const std::optional<std::size_t> found = find_free_column(name);
      const std::size_t column = found ? *found : add_column(name);
      cells_[column] = value.raw();
    });
    if (rows_++ == 0) append_header();
    for (const std::string_view& json : cells_) {
      if (!json.empty() && json != "null") append_csv_value(text_, json, scratch_);
      append(text_, &json == &cells_.back() ? '\n' : separator_);
    }
  }

  std::unique_ptr<Sink> out_;
  char separator_;
  std::vector<std::string> names_;
  std::vector<std::string_view> cells_;  // of the current row, as JSON
  std::uint64_t rows_ = 0;
  JsonParser parser_;
  Bytes padded_;
  Bytes scratch_;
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
