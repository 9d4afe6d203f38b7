// Reads games from any RecordDialect: cuts a block, parses each record and builds its game.
#include "core/base/format.h"
#include "core/episodes/played_take.h"
#include "io/base/error.h"
#include "io/base/location.h"
#include "io/formats/records/game_builder.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {
namespace {

// The state that all decoders of one input share.
struct RecordReaderState {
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
  explicit RecordDecoder(RecordReaderState& reader) : reader_(reader) {}

  bool speculate(ByteRange range) override { return reader_.cutter->speculate(block_, range); }

  bool confirm() override {
    if (reader_.cutter->confirm(block_)) return true;
    fast_.reset();  // its state came from mispredicted records, which may not exist
    return false;
  }

  bool cut(std::uint64_t end) override {
    reader_.cutter->cut(block_, end);
    return !block_.last;
  }

  void decode(Batch& batch) override {
    reader_.cutter->split(block_);
    if (!fast_) fast_ = std::make_unique<DecodePath>(reader_, reader_.options.tuning.simd);
    if (!decode_records(*fast_, batch)) {
      // A number is too large or may have been rounded. Only the scalar path can report which.
      scalar_.emplace(reader_, Simd::scalar);
      batch.clear();
      decode_records(*scalar_, batch);
    }
    distance_ = block_.distance ? *block_.distance : distance_of(view(block_.bytes));
  }

  void frame(Batch& batch) override {
    locations_.reset(view(block_.bytes), reader_.next_location);
    reader_.next_location = reader_.next_location + distance_;
    reader_.seen.fields |= fast_->builder.seen().fields;
    reader_.seen.paths |= fast_->builder.seen().paths;
    if (block_.last && !batch.failed() && reader_.seen.fields.any()) note_absent_fields(batch);
  }

  Location locate(Origin offset) override { return locations_.at(offset); }

 private:
  // The objects that turn a record into a game, at one SIMD level.
  struct DecodePath {
    DecodePath(const RecordReaderState& reader, Simd simd)
        : parser(reader.dialect.make_parser(reader.options.requested.fields, simd)),
          extractor(reader.options.requested.extractions),
          builder(reader.options, simd) {}

    std::unique_ptr<RecordParser> parser;
    Extractor extractor;
    GameBuilder builder;
  };

  bool decode_records(DecodePath& path, Batch& batch) {
    path.builder.begin_batch(batch);
    bool keep_reading = true;
    for (std::size_t i = 0; keep_reading && i < block_.records.size(); ++i)
      keep_reading = decode_record(path, i);
    if (keep_reading && !block_.error.empty()) {
      path.builder.add_error({block_.error}, {}, static_cast<Origin>(block_.error_offset));
    }
    return path.builder.end_batch();
  }

  // Adds the record's game or error to the batch. Returns false if reading must stop.
  bool decode_record(DecodePath& path, std::size_t i) {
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

  // Adds the game of a record whose fields are partly extracted from text, after replaying any
  // takes that the text says were already made.
  static void add_extracted_game(DecodePath& path, Origin origin) {
    const Fields& fields = path.extractor.extract(path.parser->fields());
    const PositionEdit replay = [&path](const Game& game, OwnedPosition& position) {
      if (position.piles.size() != 1)
        throw BadRecord("the group played is only for a game of one pile");
      try {
        for (const Value take : path.extractor.played()) {
          const std::string why = play_take(game, path.builder.number_in(take), position);
          if (!why.empty()) throw BadRecord(why);
        }
      } catch (const GameError& error) {
        throw BadData(error.what());  // a script that fails ends the input
      }
    };
    path.builder.add_game(fields, origin, path.extractor.played().empty() ? nullptr : &replay);
  }

  // Warns of each path that the user named and no record has. Otherwise a mistyped path would look
  // like an optional field that is absent.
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

  RecordReaderState& reader_;
  std::unique_ptr<DecodePath> fast_;
  std::optional<DecodePath> scalar_;
  RecordBlock block_;
  Distance distance_;
  LocationFinder locations_;
};

}  // namespace

std::unique_ptr<Reader> RecordDialect::make_reader(Input& input, const ReadOptions& options) const {
  return std::make_unique<SharingReader<RecordReaderState, RecordDecoder>>(*this, input, options);
}

}  // namespace nimsum
