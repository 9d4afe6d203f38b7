// The Reader and Decoder interfaces that every input format implements, and their options.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "io/batch/batch.h"
#include "io/batch/rulebook.h"
#include "io/formats/common/extraction.h"
#include "io/formats/common/fields.h"
#include "io/formats/common/record.h"
#include "io/stream/input.h"

namespace nimsum {

struct Format;

inline constexpr std::size_t kBlockSize = std::size_t{256} << 10;

class Reader;
struct ReadOptions;

// What the user has specified about an input. The sniffer detects the rest.
struct InputShape {
  const Format* format = nullptr;
  // A custom reader, such as a script's. If set, it reads every input and the sniffer is skipped.
  std::function<std::unique_ptr<Reader>(Input&, const ReadOptions&)> custom_reader;
  std::optional<Layout> layout;
  std::optional<Record> record;
  bool record_is_explicit = false;  // the user gave `record` explicitly, not through a preset
};

// What a command needs from each record.
struct RequestedFields {
  FieldPaths fields = FieldPaths::of_games();
  std::vector<Extraction> extractions;
  bool ids = true;
  // Whether to keep a game's `ending`: text that a script may supply, which is printed after the
  // game's result instead of a line break.
  bool endings = true;
  bool digest = false;       // a huge Nim position may be reduced to a NimDigest
  bool mixed_rules = false;  // the command accepts segments whose games have different rules
};

// How to handle bad or ambiguous input.
struct ErrorPolicy {
  bool keep_going = false;
  bool strict = false;  // treat every note (a warning about the input) as an error
};

// Size limits that take gigabytes of input to reach. Only tests lower them.
struct InputLimits {
  std::size_t piles = kMostPiles;      // the most piles in a game, or members in a set
  std::size_t record_mebibytes = 256;  // the longest record, or stretch of text without a number
};

// Settings for how the input is read and divided into blocks.
struct ReadTuning {
  Simd simd = best_simd();
  bool line_buffered = false;
  std::size_t block_size = kBlockSize;
  std::size_t longest_line = kBlockSize;  // a longer line of text may be split across blocks
};

struct ReadOptions {
  std::shared_ptr<Rulebook> rules;
  InputShape shape;
  RequestedFields requested;
  ErrorPolicy errors;
  ReadTuning tuning;
  InputLimits limits;
};

// Turns one block of input into a batch of games, and is then reused for a later block. `confirm`,
// `cut` and `frame` are called in the order of the blocks. The other functions run in parallel with
// those of other decoders.
class Decoder : public Locator {
 public:
  // Reads a block before the earlier ones are read, so that it can be decoded early. It predicts
  // what `cut(range.end)` would read after a cut at `range.begin`, and returns false if it cannot.
  // The range must lie inside a regular file.
  virtual bool speculate(ByteRange /*range*/) { return false; }
  // Called after `speculate` and `decode`. If the prediction was right, consumes the block from the
  // input and returns true. Otherwise the caller must `cut` and `decode` the block again.
  virtual bool confirm() { return false; }
  // Reads the next block from the input, ending near the offset `end`. Returns false if this block
  // is the last.
  virtual bool cut(std::uint64_t end) = 0;
  virtual void decode(Batch& batch) = 0;
  // Does the work that depends on earlier blocks, in the pipeline's `stitch` step. Afterwards the
  // batch holds the block's games, and may end with an error.
  virtual void frame(Batch& batch) = 0;
  // Releases the block's memory. Unmapping pages can be slow, so this is kept out of the ordered
  // steps.
  virtual void release() {}
};

// Reads the games of one input, through the decoders that it makes. Its functions are thread-safe.
class Reader {
 public:
  virtual ~Reader() = default;
  virtual std::unique_ptr<Decoder> make_decoder() = 0;
  // Whether Decoder::speculate is worth calling for the next blocks. `with_helpers` says whether
  // more than one thread is reading.
  [[nodiscard]] virtual bool speculates(bool with_helpers) const = 0;
};

// A Reader that only owns the state shared by its decoders.
template <class Shared, class ItsDecoder>
class SharingReader final : public Reader {
 public:
  template <class... Arguments>
  explicit SharingReader(Arguments&... arguments) : shared_{arguments...} {}

  std::unique_ptr<Decoder> make_decoder() override { return std::make_unique<ItsDecoder>(shared_); }
  [[nodiscard]] bool speculates(bool with_helpers) const override {
    if constexpr (requires { shared_.speculates(with_helpers); })
      return shared_.speculates(with_helpers);
    return false;
  }

 private:
  Shared shared_;
};

}  // namespace nimsum
