// Games as the rows of a table with a header.

#include <algorithm>

#include "core/compose.h"
#include "io/chars.h"
#include "io/csv/csv_cutter.h"
#include "io/csv/csv_header.h"
#include "io/formats.h"
#include "io/json/json_text.h"
#include "io/json/json_tree.h"
#include "io/records/record_reader.h"

namespace nimsum {
namespace {

struct Column {
  Field field;
  std::size_t index;
  bool one_number;  // it is one of a list's several columns
};

struct Table {
  CsvHeader header;
  std::vector<Column> columns;
  std::string ignored;  // the name of a column that is not read
};

std::vector<std::size_t> columns_of(Field field, const CsvHeader& header, const FieldPaths& paths) {
  std::vector<std::size_t> found;
  for (const std::string& name : paths[field]) {
    if (const auto index = header.find(name)) {
      found.push_back(*index);
    } else if (paths.assigned(field) && field != Field::label) {
      throw BadRecord(compose("the header has no column {}, which --field names", quote(name)));
    }
  }
  return found;
}

void add_pile_columns(Table& table, const FieldPaths& paths) {
  const std::vector<std::size_t> named = columns_of(Field::piles, table.header, paths);
  const std::vector<std::size_t> numbered =
      paths.assigned(Field::piles) ? std::vector<std::size_t>() : table.header.numbered_piles();
  if (named.empty() == numbered.empty()) {
    throw BadRecord(compose(
        "the header has {}; name the columns with --field piles=A,B, or give --from text if this "
        "line is a title",
        named.empty() ? "no column piles or pile1, pile2, ..."
                      : compose("both 'piles' and {}", quote(table.header.names()[numbered[0]]))));
  }
  for (const std::size_t index : named)
    table.columns.push_back({Field::piles, index, named.size() > 1});
  for (const std::size_t index : numbered) table.columns.push_back({Field::piles, index, true});
}

// The id goes first, so that the row of a bad record has it.
Table make_table(CsvHeader header, const FieldPaths& paths) {
  Table table{std::move(header), {}, {}};
  for (const Field field : {Field::id, Field::game, Field::misere, Field::limit, Field::set,
                            Field::answer, Field::label}) {
    for (const std::size_t index : columns_of(field, table.header, paths)) {
      table.columns.push_back({field, index, paths[field].size() > 1});
    }
  }
  add_pile_columns(table, paths);
  std::vector<std::string> unread = table.header.names();
  for (const Column& column : table.columns) unread[column.index].clear();
  std::erase(unread, "");
  if (!unread.empty()) table.ignored = unread[0];
  return table;
}

class CsvParser final : public RecordParser {
 public:
  explicit CsvParser(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  void parse(std::string_view row, RecordBuilder& builder) override {
    split_row(row, table_->header.separator(), cells_);
    const std::size_t width = table_->header.names().size();
    while (cells_.size() > width && cells_.back().raw.empty()) cells_.pop_back();
    if (cells_.size() != width) {
      throw BadRecord(
          compose("the row has {}, and the header has {}", counted(cells_.size(), "cell"), width));
    }
    for (const Column& column : table_->columns) {
      const Cell& cell = cells_[column.index];
      try {
        if (builder.wants(column.field)) take(column, cell.text(scratch_), builder);
      } catch (const BadRecord& error) {
        throw BadRecord(
            compose("column {}: {}", quote(table_->header.names()[column.index]), error.what()),
            cell.raw.data());
      }
    }
    if (builder.wants_ignored()) builder.ignore(table_->ignored);
  }

 private:
  // `-` is how results spell a missing value.
  void take(const Column& column, std::string_view text, RecordBuilder& builder) {
    const std::string_view value = trimmed(text);
    if (value.empty() || (value == "-" && column.field != Field::piles)) return;
    if (column.one_number) {
      builder.list(column.field).push_back(number_or_throw(value, Spelling::cell));
    } else if (column.field == Field::id) {
      id_.clear();
      put_json_string(id_, unguarded(text));
      builder.take_json(Field::id, view(id_));
    } else if (column.field == Field::answer) {
      builder.take_json(Field::answer, answer_in(text));
    } else {
      if (column.field == Field::piles && table_->header.separator() == ";" &&
          value.ends_with(",0") && read_number(value, Spelling::cell)) {
        builder.note(
            "values like 3,0 under piles were read as two piles; under pile1 they are one number");
      }
      builder.take_text(column.field, value);
    }
  }

  // A cell that holds a JSON object is that object, and any other is free text.
  std::string_view answer_in(std::string_view text) {
    answer_.clear();
    if (const std::string_view value = trimmed(text); value.starts_with("{\"")) {
      put(answer_, value);
      try {
        return tree_.parse(view(answer_)).raw();
      } catch (const BadRecord&) {
        answer_.clear();
      }
    }
    put_json_string(answer_, unguarded(text));
    return view(answer_);
  }

  std::shared_ptr<const Table> table_;
  std::vector<Cell> cells_;
  Bytes scratch_;
  Bytes id_;
  Bytes answer_;
  JsonTree tree_;
};

}  // namespace

std::unique_ptr<Reader> make_csv_reader(const ReaderSetup& setup) {
  if (trimmed(setup.input.window()).empty() && setup.input.source_ended()) {
    return make_json_reader(setup);  // no header, and no games
  }
  Place start = setup.start;
  std::shared_ptr<const Table> table;
  try {
    table = std::make_shared<Table>(
        make_table(CsvHeader::read(setup.input, start), setup.options.fields));
  } catch (const BadRecord& error) {
    throw BadData(error.what(), setup.start);
  }
  return make_record_reader(
      setup.options, start,
      std::make_unique<CsvCutter>(setup.input, setup.options.block_size, table->header.separator()),
      [table] { return std::make_unique<CsvParser>(table); });
}

}  // namespace nimsum
