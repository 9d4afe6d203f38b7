// What every input format provides.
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

// What is known of an input before it is seen. The sniffer settles the rest.
struct InputShape {
  const Format* format = nullptr;
  // If set, it reads every input, and nothing is sniffed.
  std::function<std::unique_ptr<Reader>(Input&, const ReadOptions&)> own_reader;
  std::optional<Layout> layout;
  std::optional<Record> record;
  bool record_typed = false;  // and not just a preset's
};

// What a command wants of each record.
struct RequestedFields {
  FieldPaths fields = FieldPaths::of_games();
  std::vector<Extraction> extractions;
  bool ids = true;
  bool endings = true;       // those that a script's reader puts behind each result
  bool digest = false;       // a giant Nim game need not be kept whole
  bool mixed_rules = false;  // its stage can take mixed segments
};

// What becomes of bad or doubtful input.
struct ErrorPolicy {
  bool keep_going = false;
  bool strict = false;  // a note is an error
};

// The limits that would take gigabytes to reach. Only tests lower them.
struct InputLimits {
  std::size_t piles = kMostPiles;      // in a game, or members in a set
  std::size_t record_mebibytes = 256;  // also of a stretch of text without a number
};

// How the bytes are taken in.
struct ReadTuning {
  Simd simd = best_simd();
  bool line_buffered = false;
  std::size_t block_size = kBlockSize;
  std::size_t longest_line = kBlockSize;  // a longer line of text may be cut into pieces
};

struct ReadOptions {
  std::shared_ptr<Rulebook> rules;
  InputShape shape;
  RequestedFields requested;
  ErrorPolicy errors;
  ReadTuning tuning;
  InputLimits limits;
};

// Reads one block, and then a later one. `confirm`, `cut` and `frame` are called in the order of
// the blocks, and the rest in parallel.
class Decoder : public Locator {
 public:
  // Reads what `cut(range.end)` is likely to take after a cut at `range.begin`, so that it can be
  // decoded before its turn. False if it cannot tell. The range lies inside a regular file.
  virtual bool speculate(ByteRange /*range*/) { return false; }
  // Follows `speculate` and `decode`, and takes that block from the input if the guess was right.
  // Otherwise the block must be cut and decoded after all.
  virtual bool confirm() { return false; }
  // Takes the next block from the input, which should end near this offset. False if it is the
  // last.
  virtual bool cut(std::uint64_t end) = 0;
  virtual void decode(Batch& batch) = 0;
  // Does what depends on earlier blocks. After this the batch holds its games, or ends in an error.
  virtual void frame(Batch& batch) = 0;
  // Lets go of the block. That may unmap pages, so it is no part of an ordered step.
  virtual void release() {}
};

class Reader {
 public:
  virtual ~Reader() = default;
  // These two are thread-safe.
  virtual std::unique_ptr<Decoder> make_decoder() = 0;
  // Whether it pays to guess the next blocks.
  [[nodiscard]] virtual bool speculates(bool with_helpers) const = 0;
};

// A reader that is no more than the state which its decoders share.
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
