#include "tests/support/transcript.h"

#include "io/stream/unpack.h"

namespace nimsum::test {
namespace {

void put_game(const Batch& batch, const Segment& segment, std::size_t game,
              const ReadOptions& options, Bytes& out) {
  const auto put_field = [&out](std::string_view name, std::string_view value) {
    if (value.empty()) return;
    put(out, name);
    put(out, value);
  };
  Buffer<Pile> scratch;
  const Position position = segment.run.widened(game, scratch);
  position.piles.empty() ? put(out, "none") : put_numbers(out, position.piles, ' ');
  if (segment.run.limits != nullptr) put_field(" limit ", std::to_string(position.limit));
  if (segment.run.sets != nullptr) put(out, " set ");
  put_numbers(out, position.set, ' ');
  put_field(" id ", batch.ids[segment.first + game]);
  put_field(" answer ", batch.answers[segment.first + game]);
  if (full_name(*segment.game) != full_name(*options.rules->usual()))
    put_field(" as ", full_name(*segment.game));
}

void read_blocks(Decoder& decoder, const ReadOptions& options, Transcript& result, Bytes& out) {
  Batch batch;
  for (bool more = true; more && !batch.failed();) {
    batch.clear();
    more = decoder.cut();
    decoder.decode(batch);
    decoder.frame(batch);
    batch.seal();
    result.notes += batch.notes.size();
    for (const Segment& segment : batch.segments()) {
      for (std::size_t game = 0; game < (segment.fault ? 1 : segment.run.games); ++game) {
        if (!out.empty()) put(out, " / ");
        if (!segment.fault) put_game(batch, segment, game, options, out);
      }
      if (!segment.fault) continue;
      result.failed = true;
      put(out, batch.place_of(segment, 0, decoder).spelled() + ": " + segment.fault->cause);
    }
  }
}

}  // namespace

ReadOptions options_for(const std::string& spec) {
  const RuleName name{spec == "nim" ? std::nullopt : std::optional<std::string_view>(spec),
                      std::nullopt};
  return {.rules = std::make_shared<Rulebook>(name, Engine{}), .answers = true};
}

Transcript transcribe(const std::string& bytes, const ReadOptions& options) {
  Transcript result;
  Bytes out;
  std::vector<std::string> notes;
  Input input = unpacked(from_memory(bytes));
  try {
    const OpenedReader opened = open_reader(input, options, notes);
    result.notes = notes.size();
    read_blocks(*opened.reader->make_decoder(), options, result, out);
  } catch (const BadData& error) {
    result.failed = true;
    put(out, error.place.value_or(Place{}).spelled() + ": " + error.what());
  }
  result.text = view(out);
  return result;
}

Transcript transcribe_both_ways(const std::string& bytes, ReadOptions options, std::size_t tiny) {
  Transcript fast = transcribe(bytes, options);
  options.simd = Simd::scalar;
  options.block_size = tiny;
  const Transcript plain = transcribe(bytes, options);
  if (fast.text != plain.text) {
    throw std::logic_error("the paths differ\nfast:  " + fast.text.substr(0, 500) +
                           "\nplain: " + plain.text.substr(0, 500));
  }
  return fast;
}

}  // namespace nimsum::test
