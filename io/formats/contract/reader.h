// What every input format provides.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "io/batch/batch.h"
#include "io/batch/rulebook.h"
#include "io/formats/contract/extraction.h"
#include "io/formats/contract/fields.h"
#include "io/formats/contract/record.h"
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
struct Wanted {
  FieldPaths fields = FieldPaths::of_games();
  std::vector<Extraction> extractions;
  bool ids = true;
  bool endings = true;       // those that a script's reader puts behind each result
  bool digest = false;       // a giant Nim game need not be kept whole
  bool mixed_rules = false;  // its stage can take mixed segments
};

// What becomes of bad or doubtful input.
struct Faults {
  bool keep_going = false;
  bool strict = false;  // a note is an error
};

// The limits that would take gigabytes to reach. Only tests lower them.
struct InputLimits {
  std::size_t piles = kMostPiles;      // in a game, or members in a set
  std::size_t record_mebibytes = 256;  // also of a stretch of text without a number
};

// How the bytes are taken in.
struct Pace {
  Simd simd = best_simd();
  bool line_buffered = false;
  std::size_t block_size = kBlockSize;
  std::size_t longest_line = kBlockSize;  // a longer line of text is cut into pieces
};

struct ReadOptions {
  std::shared_ptr<Rulebook> rules;
  InputShape shape;
  Wanted wanted;
  Faults faults;
  Pace pace;
  InputLimits limits;
};

// One thread's part of a reader. It takes block after block through three steps. The threads take
// turns at `cut` and at `frame`, in the order of their blocks. They `decode` in parallel.
class Decoder : public Locator {
 public:
  // Gets ready for the block of this number, from 0, before its turn to be cut.
  virtual void look_ahead(std::uint64_t /*block*/) {}
  // Takes the next block from the input. False if it is the last.
  virtual bool cut() = 0;
  virtual void decode(Batch& batch) = 0;
  // Does what depends on earlier blocks. After this the batch holds its games, or ends in an error.
  virtual void frame(Batch& batch) = 0;
  // Lets go of the block. That may unmap pages, so it comes while no other thread waits on this
  // one.
  virtual void release() {}
};

class Reader {
 public:
  virtual ~Reader() = default;
  virtual std::unique_ptr<Decoder> make_decoder() = 0;
};

// A reader that is no more than the state which its decoders share.
template <class Shared, class ItsDecoder>
class SharingReader final : public Reader {
 public:
  template <class... Arguments>
  explicit SharingReader(Arguments&... arguments) : shared_{arguments...} {}

  std::unique_ptr<Decoder> make_decoder() override { return std::make_unique<ItsDecoder>(shared_); }

 private:
  Shared shared_;
};

}  // namespace nimsum
