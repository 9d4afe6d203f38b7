// Reads games from any format of records: cut a block, parse each record, build its game.
#include "core/base/format.h"
#include "core/episodes/played_take.h"
#include "io/base/error.h"
#include "io/base/location.h"
#include "io/formats/records/game_builder.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {
namespace {

struct RecordReading {
  const RecordDialect& dialect;
  Input& input;
  const ReadOptions& options;
  std::unique_ptr<RecordCutter> cutter = dialect.make_cutter(input, options);
  Location next_location = dialect.start;
  SeenFields seen;

  static bool speculates(bool with_helpers) { return with_helpers; }
};

class RecordDecoder final : public Decoder {
 public:
  explicit RecordDecoder(RecordReading& reader) : reader_(reader) {}

  bool speculate(ByteRange range) override { return reader_.cutter->speculate(block_, range); }

  bool confirm() override {
    if (reader_.cutter->confirm(block_)) return true;
    fast_.reset();  // it remembers fields of records that may not exist
    return false;
  }

  bool cut(std::uint64_t end) override {
    reader_.cutter->cut(block_, end);
    return !block_.last;
  }

  void decode(Batch& batch) override {
    reader_.cutter->split(block_);
    if (!fast_) fast_ = std::make_unique<Path>(reader_, reader_.options.tuning.simd);
    if (!decode_records(*fast_, batch)) {
      // Only the plain path can say which number is too large, or may have been rounded.
      plain_.emplace(reader_, Simd::scalar);
      batch.clear();
      decode_records(*plain_, batch);
    }
    distance_ = block_.distance ? *block_.distance : distance_of(view(block_.bytes));
  }

  void frame(Batch& batch) override {
    places_.reset(view(block_.bytes), reader_.next_location);
    reader_.next_location = reader_.next_location + distance_;
    reader_.seen.fields |= fast_->builder.seen().fields;
    reader_.seen.paths |= fast_->builder.seen().paths;
    if (block_.last && !batch.failed() && reader_.seen.fields.any()) note_absent_fields(batch);
  }

  Location locate(Origin offset) override { return places_.at(offset); }

 private:
  struct Path {
    Path(const RecordReading& reader, Simd simd)
        : parser(reader.dialect.make_parser(reader.options.requested.fields, simd)),
          extractor(reader.options.requested.extractions),
          builder(reader.options, simd) {}

    std::unique_ptr<RecordParser> parser;
    Extractor extractor;
    GameBuilder builder;
  };

  bool decode_records(Path& path, Batch& batch) {
    path.builder.begin_batch(batch);
    bool goes_on = true;
    for (std::size_t i = 0; goes_on && i < block_.records.size(); ++i)
      goes_on = decode_record(path, i);
    if (goes_on && !block_.error.empty()) {
      path.builder.add_error({block_.error}, {}, static_cast<Origin>(block_.error_offset));
    }
    return path.builder.end_batch();
  }

  // False if reading cannot go on.
  bool decode_record(Path& path, std::size_t i) {
    const std::unique_ptr<RecordParser>& parser = path.parser;
    GameBuilder& builder = path.builder;
    const std::string_view record = block_.record(i);
    for (const std::size_t distance : {512, 576, 640}) prefetch_ahead(record.data(), distance);
    try {
      parser->parse(record);
      if (reader_.options.requested.extractions.empty()) {
        builder.add_game(parser->fields(), block_.records[i].start);
      } else {
        add_extracted_game(path, block_.records[i].start);
      }
      return true;
    } catch (const BadRecord& error) {
      const bool inside = error.at >= record.data() && error.at <= record.data() + record.size();
      const char* at = inside ? error.at : record.data();
      const bool fatal = !reader_.options.errors.keep_going || !reader_.cutter->recovers();
      const char* cause = record.starts_with("```")
                              ? "this ends a Markdown code fence; remove both of its lines"
                              : error.what();
      builder.add_error({cause, fatal}, parser->fields(),
                        static_cast<Origin>(at - block_.bytes.data()));
      return !fatal;
    } catch (const BadData& error) {
      builder.add_error({error.what()}, parser->fields(), block_.records[i].start);
      return false;
    }
  }

  static void add_extracted_game(Path& path, Origin origin) {
    const Fields& fields = path.extractor.extract(path.parser->fields());
    const PositionEdit replay = [&path](const Game& game, OwnedPosition& position) {
      if (position.piles.size() != 1)
        throw BadRecord("the group played is only for a game of one pile");
      try {
        for (const Value take : path.extractor.played())
          play_take(game, path.builder.number_in(take), position);
      } catch (const GameError& error) {
        throw BadRecord(error.what());
      }
    };
    path.builder.add_game(fields, origin, path.extractor.played().empty() ? nullptr : &replay);
  }

  // A mistyped path would otherwise pass for a field that is optional.
  void note_absent_fields(Batch& batch) const {
    const FieldPaths& paths = reader_.options.requested.fields;
    for (const FieldPath& source : paths.all()) {
      if (!source.assigned() || reader_.seen.has(source)) continue;
      if (source.one_of_several && source.index > 0) continue;
      batch.note_input({str::format("no record has the field {} that {} names", quote(source.path),
                                    source.named_by),
                        reader_.next_location},
                       reader_.options.errors.strict);
    }
  }

  RecordReading& reader_;
  std::unique_ptr<Path> fast_;
  std::optional<Path> plain_;
  RecordBlock block_;
  Distance distance_;
  LocationFinder places_;
};

}  // namespace

std::unique_ptr<Reader> RecordDialect::make_reader(Input& input, const ReadOptions& options) const {
  return std::make_unique<SharingReader<RecordReading, RecordDecoder>>(*this, input, options);
}

}  // namespace nimsum
