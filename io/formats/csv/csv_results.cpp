#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/digits.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/formats/csv/csv_format.h"
#include "io/formats/csv/csv_text.h"
#include "io/output/cell_text.h"
#include "io/output/text_formatter.h"

namespace nimsum {
namespace {

Shown result_columns(const ResultShape& shape) {
  const Style& style = shape.style;
  Shown all;
  if (shape.with_file || style.shows(column::file)) all.push_back(&column::file);
  all.push_back(&column::case_number);
  if (shape.with_id || style.shows(column::id)) all.push_back(&column::id);
  all.push_back(&column::verdict);
  std::ranges::copy_if(style.show, std::back_inserter(all),
                       [](const Column* shown) { return shown->role != Role::label; });
  return all;
}

void append_unless_dash(Bytes& out, std::string_view text) {
  if (text == kNoValue) return append(out, text);
  append_csv_text(out, text);
}

// Appends one cell of a result. Only free text, a rule's name or an id can need quotes.
void append_result_cell(Bytes& out, const Cell& cell) {
  if (const auto* text = std::get_if<std::string_view>(&cell)) return append_csv_text(out, *text);
  thread_local Bytes scratch;
  scratch.clear();
  if (const auto* value = std::get_if<JsonText>(&cell))
    return append_csv_value(out, value->json, scratch);
  if (!std::holds_alternative<const Game*>(cell)) return append_text_cell(out, cell);
  append_text_cell(scratch, cell);
  append_unless_dash(out, view(scratch));
}

void append_csv_moves(Bytes& out, std::string_view moves, bool /*list*/) {
  append_unless_dash(out, moves.empty() ? kNoValue : moves);
}

class CsvResults final : public ResultWriter {
 public:
  explicit CsvResults(const ResultShape& shape)
      : shape_(shape),
        columns_(result_columns(shape)),
        formatter_({append_result_cell, append_csv_moves, move_syntax_of(shape.style)}, shape.file,
                   shape.simd) {
    for (const Column* column : columns_) {
      if (column != columns_[0]) formatter_.add_text(",");
      formatter_.add_column(*column);
    }
    if (shape_.with_errors) formatter_.add_text(",-");
    if (shape_.kept) {
      formatter_.add_cell([this](Bytes& out, Solution& solution, std::size_t i) {
        append_kept(solution.slice().batch, solution.slice().first + i, false, out);
      });
    }
    formatter_.add_text("\n");
  }

  [[nodiscard]] Envelope envelope() const override {
    std::string header;
    for (const Column* column : columns_) header.append(column->name).append(",");
    header.pop_back();
    Bytes rest;
    if (shape_.with_errors) append(rest, ",error");
    for (const std::string& name : kept_columns()) {
      append(rest, ',');
      append_csv_text(rest, name);
    }
    return {.before = str::format("{}{}\n", header, view(rest)), .raw_ids = true};
  }

 private:
  ResultFormatter& formatter() override { return formatter_; }

  void append_error(const Batch& batch, std::size_t game, std::string_view cause,
                    Bytes& out) override {
    for (const Column* column : columns_) {
      if (column != columns_[0]) append(out, ',');
      Cell cell;
      if (column == &column::file) cell = shape_.file;
      if (column == &column::case_number) cell = Uint128{batch.first_case + game};
      if (column == &column::id && !batch.ids[game].empty()) cell = JsonText{batch.ids[game]};
      if (column == &column::verdict) cell = std::string_view("error");
      append_result_cell(out, cell);
    }
    if (shape_.with_errors) {
      append(out, ',');
      append_unless_dash(out, cause);
    }
    if (shape_.kept) append_kept(batch, game, true, out);
    append(out, '\n');
  }

  [[nodiscard]] bool is_own_column(std::string_view name) const {
    const auto same = [name](const Column* column) {
      return equal_ignoring_case(name, column->name);
    };
    return std::ranges::any_of(columns_, same) ||
           (shape_.with_errors && equal_ignoring_case(name, "error"));
  }

  [[nodiscard]] std::vector<std::string> kept_columns() const {
    std::vector<std::string> names = shape_.kept ? shape_.kept->names : std::vector<std::string>();
    std::erase_if(names, [this](const std::string& name) { return is_own_column(name); });
    return names;
  }

  void append_kept(const Batch& batch, std::size_t game, bool failed, Bytes& out) {
    if (kept_.empty()) kept_ = kept_columns();
    values_.assign(kept_.size(), {});
    std::size_t next = 0;  // try the next column first, since fields usually come in column order
    batch.extra_members.for_each(game, [&](std::string_view name, std::string_view json) {
      const auto same = [name](const std::string& column) {
        return equal_ignoring_case(name, column);
      };
      if (next >= kept_.size() || !same(kept_[next]))
        next = static_cast<std::size_t>(std::ranges::find_if(kept_, same) - kept_.begin());
      if (next < kept_.size()) {
        values_[next++] = json;
      } else if (!failed && !is_own_column(name)) {
        throw GameError(str::format("the first record left no column for the field {}; {}",
                                    quote(name), hint::kNameKeptColumns));
      }
    });
    for (const std::string_view json : values_) {
      append(out, ',');
      if (!json.empty() && json != "null") append_csv_value(out, json, cell_);
    }
  }

  ResultShape shape_;
  Shown columns_;
  ResultFormatter formatter_;
  Bytes cell_;
  std::vector<std::string> kept_;
  std::vector<std::string_view> values_;
};

}  // namespace

std::unique_ptr<ResultWriter> make_csv_results(const ResultShape& shape) {
  return std::make_unique<CsvResults>(shape);
}

}  // namespace nimsum
