#include "io/records/record_reader.h"

#include "core/compose.h"
#include "io/chars.h"

namespace nimsum {
namespace {

class RecordReader final : public Reader {
 public:
  RecordReader(const ReadOptions& read_options, Place start, std::unique_ptr<RecordCutter> records,
               MakeRecordParser parsers)
      : options(read_options),
        cutter(std::move(records)),
        make_parser(std::move(parsers)),
        next_place(start) {}

  std::unique_ptr<Decoder> make_decoder() override;

  const ReadOptions& options;
  std::unique_ptr<RecordCutter> cutter;
  MakeRecordParser make_parser;
  Place next_place;
  std::bitset<kFields.size()> seen;
};

class RecordDecoder final : public Decoder {
 public:
  explicit RecordDecoder(RecordReader& reader)
      : reader_(reader), parser_(reader.make_parser()), builder_(reader.options) {}

  bool cut() override {
    reader_.cutter->cut(block_);
    return !block_.last;
  }

  void decode(Batch& batch) override {
    reader_.cutter->split(block_);
    for (std::size_t i = 0; i < block_.records.size(); ++i) {
      if (!decode_record(i, batch)) return;
      const bool model = i == 0 && block_.records.size() > 1 && !batch.segments()[0].fault;
      if (model && parser_->parse_alike(block_, builder_, batch)) break;
    }
    if (!block_.failure.empty()) {
      batch.add_fault({block_.failure}, static_cast<Origin>(block_.failure_offset));
    }
    distance_ = block_.distance ? *block_.distance : distance_of(view(block_.bytes));
  }

  void frame(Batch& batch) override {
    places_.reset(view(block_.bytes), reader_.next_place);
    reader_.next_place = reader_.next_place + distance_;
    reader_.seen |= builder_.seen();
    if (block_.last && !batch.failed() && reader_.seen.any()) note_absent_fields(batch);
  }

  Place locate(Origin offset) override { return places_.at(offset); }

 private:
  // False if reading cannot go on.
  bool decode_record(std::size_t i, Batch& batch) {
    const std::string_view record = block_.record(i);
    builder_.start(batch);
    try {
      parser_->parse(record, builder_);
      builder_.finish(block_.records[i].start);
      return true;
    } catch (const BadRecord& error) {
      const bool inside = error.at >= record.data() && error.at <= record.data() + record.size();
      const bool fatal = !reader_.options.keep_going || !reader_.cutter->recovers();
      builder_.fail({error.what(), fatal},
                    static_cast<Origin>((inside ? error.at : record.data()) - block_.bytes.data()));
      return !fatal;
    }
  }

  // A mistyped path would otherwise pass for a field that is optional.
  void note_absent_fields(Batch& batch) const {
    const FieldPaths& paths = reader_.options.fields;
    for (const Field field : kFields) {
      if (!paths.assigned(field) || paths[field].empty() || !builder_.wants(field)) continue;
      if (reader_.seen[static_cast<std::size_t>(field)]) continue;
      batch.notes.push_back(compose("no record has the field {} that {} names",
                                    quote(paths[field][0]),
                                    field == Field::label ? "--by" : "--field"));
    }
  }

  RecordReader& reader_;
  std::unique_ptr<RecordParser> parser_;
  RecordBuilder builder_;
  RecordBlock block_;
  Distance distance_;
  PlaceFinder places_;
};

std::unique_ptr<Decoder> RecordReader::make_decoder() {
  return std::make_unique<RecordDecoder>(*this);
}

}  // namespace

std::unique_ptr<Reader> make_record_reader(const ReadOptions& options, Place start,
                                           std::unique_ptr<RecordCutter> cutter,
                                           MakeRecordParser make_parser) {
  return std::make_unique<RecordReader>(options, start, std::move(cutter), std::move(make_parser));
}

}  // namespace nimsum
