#include "tests/support/transcript.h"

#include "io/base/digits.h"
#include "io/base/error.h"
#include "io/formats/sniffer.h"
#include "io/stream/decompress.h"

namespace nimsum::test {
namespace {

class DrippingSource final : public Source {
 public:
  DrippingSource(std::string bytes, std::size_t drip)
      : bytes_(from_memory(std::move(bytes))), drip_(drip) {}

  std::optional<std::size_t> read(std::span<char> out) override {
    return bytes_->read(out.first(std::min(out.size(), drip_)));
  }
  bool stalled() override { return true; }
  [[nodiscard]] std::uint64_t file_bytes_read() const override { return bytes_->file_bytes_read(); }

 private:
  std::unique_ptr<Source> bytes_;
  std::size_t drip_;
};

void append_game(const Batch& batch, const Segment& segment, std::size_t game,
                 const ReadOptions& options, Bytes& out) {
  const auto append_field = [&out](std::string_view name, std::string_view value) {
    if (value.empty()) return;
    append(out, name);
    append(out, value);
  };
  Buffer<Pile> scratch;
  const Position position = segment.run.widened(game, scratch);
  if (position.piles.empty()) {
    append(out, "none");
  } else {
    append_numbers(out, position.piles, ' ');
  }
  if (segment.run.limits != nullptr) append_field(" limit ", std::to_string(position.limit));
  if (segment.run.sets != nullptr) append(out, " set ");
  append_numbers(out, position.set, ' ');
  append_field(" id ", batch.ids[segment.first + game]);
  append_field(" answer ", batch.answers[segment.first + game].raw());
  if (full_name(*segment.game) != full_name(*options.rules->default_game()))
    append_field(" as ", full_name(*segment.game));
}

// As the scheduler does with helpers. Gives whether more blocks follow.
bool read_block(Input& input, Decoder& decoder, ByteRange range, Batch& batch) {
  batch.clear();
  if (range.end < input.seekable_size() && decoder.speculate(range)) {
    decoder.decode(batch);
    if (decoder.confirm()) return true;
    batch.clear();
  }
  const bool more = decoder.cut(range.end);
  decoder.decode(batch);
  return more;
}

void read_blocks(Input& input, Decoder& decoder, const ReadOptions& options, Transcript& result,
                 Bytes& out) {
  const std::size_t size = options.tuning.block_size;
  Batch batch;
  ByteRange range;
  for (bool more = true; more && !batch.failed();) {
    range.begin = std::max(std::min(range.end, input.seekable_size()), input.examined());
    range.end = (range.begin / size + 1) * size;
    more = read_block(input, decoder, range, batch);
    decoder.frame(batch);
    for (const GameNote& note : batch.notes) result.notes.insert(note.text);
    for (const Segment& segment : batch.segments()) {
      for (std::size_t game = 0; game < (segment.error ? 1 : segment.run.games); ++game) {
        if (!out.empty()) append(out, " / ");
        if (!segment.error) append_game(batch, segment, game, options, out);
      }
      if (!segment.error) continue;
      result.failed = true;
      append(out, batch.location_of(segment, 0, decoder).to_string() + ": " + segment.error->cause);
    }
  }
}

}  // namespace

std::unique_ptr<Source> dripping(std::string bytes, std::size_t drip) {
  return std::make_unique<DrippingSource>(std::move(bytes), drip);
}

ReadOptions options_for(const std::string& spec) {
  const RuleName name{spec == "nim" ? std::nullopt : std::optional<std::string_view>(spec),
                      std::nullopt};
  return {.rules = std::make_shared<Rulebook>(name, SolverOptions{})};
}

Transcript transcribe(const std::string& bytes, const ReadOptions& options, std::size_t drip) {
  Transcript result;
  Bytes out;
  Input input = open_decompressed(drip == 0 ? from_memory(bytes) : dripping(bytes, drip));
  try {
    const auto dialect = sniff(input, options);
    for (const Note& note : dialect->notes) result.notes.insert(note.text);
    read_blocks(input, *dialect->make_reader(input, options)->make_decoder(), options, result, out);
  } catch (const BadData& error) {
    result.failed = true;
    append(out, error.location.value_or(Location{}).to_string() + ": " + error.what());
  }
  result.text = view(out);
  return result;
}

Transcript transcribe_both_ways(const std::string& bytes, ReadOptions options, std::size_t tiny) {
  Transcript fast = transcribe(bytes, options);
  options.tuning.simd = Simd::scalar;
  options.tuning.block_size = tiny;
  const Transcript plain = transcribe(bytes, options, tiny);
  if (fast.text != plain.text || fast.notes != plain.notes) {
    throw std::logic_error("the paths differ\nfast:  " + fast.text.substr(0, 500) +
                           "\nplain: " + plain.text.substr(0, 500));
  }
  return fast;
}

}  // namespace nimsum::test
