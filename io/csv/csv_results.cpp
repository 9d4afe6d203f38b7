#include <algorithm>

#include "io/base/digits.h"
#include "io/csv/csv_format.h"
#include "io/csv/csv_text.h"
#include "io/style/text_speller.h"

namespace nimsum {
namespace {

std::vector<Name> result_columns(const ResultShape& shape) {
  const std::vector<Name>& show = shape.style.show;
  const auto shown = [&show](Name name) { return std::count(show.begin(), show.end(), name) > 0; };
  std::vector<Name> columns;
  if (shape.with_file || shown(Name::file)) columns.push_back(Name::file);
  columns.push_back(Name::case_number);
  if (shape.with_id || shown(Name::id)) columns.push_back(Name::id);
  columns.push_back(Name::verdict);
  std::copy_if(show.begin(), show.end(), std::back_inserter(columns),
               [](Name name) { return name < Name::id; });
  return columns;
}

class CsvResults final : public ResultWriter {
 public:
  explicit CsvResults(const ResultShape& shape)
      : shape_(shape), columns_(result_columns(shape)), speller_(shape.style, shape.file) {}

  [[nodiscard]] Envelope envelope() const override {
    std::string header;
    for (const Name name : columns_) header.append(name_of(name)).append(",");
    header.pop_back();
    return {.before = header + (shape_.with_errors ? ",error\n" : "\n"), .raw_ids = true};
  }

  std::size_t write(Solution& solution, Bytes& out) override {
    return write_some(solution.verdicts().size(), out, [&](std::size_t i) {
      write_row(solution.slice().id(i), "-", out,
                [&](Name name) { speller_.put_value(cell_, name, solution, i); });
    });
  }

  void write_error(std::uint64_t case_number, std::string_view id, std::string_view cause,
                   Bytes& out) override {
    write_row(id, cause, out, [&](Name name) {
      name == Name::case_number ? put_number(cell_, case_number)
                                : put(cell_, name == Name::verdict ? "error" : "-");
    });
  }

 private:
  template <class Spell>
  void write_row(std::string_view id, std::string_view error, Bytes& out, Spell spell) {
    for (const Name name : columns_) {
      if (name != columns_[0]) put(out, ',');
      cell_.clear();
      if (name == Name::id) {
        id.empty() ? put(out, '-') : put_csv_value(out, id, cell_);
      } else if (name == Name::file) {
        put_csv_text(out, shape_.file);
      } else {
        spell(name);
        put_unless_dash(view(cell_), out);
      }
    }
    if (shape_.with_errors) {
      put(out, ',');
      put_unless_dash(error, out);
    }
    put(out, '\n');
  }

  static void put_unless_dash(std::string_view text, Bytes& out) {
    text == "-" ? put(out, text) : put_csv_text(out, text);
  }

  ResultShape shape_;
  std::vector<Name> columns_;
  TextSpeller speller_;
  Bytes cell_;
};

}  // namespace

std::unique_ptr<ResultWriter> make_csv_results(const ResultShape& shape) {
  return std::make_unique<CsvResults>(shape);
}

}  // namespace nimsum
