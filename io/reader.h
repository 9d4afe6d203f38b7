// What every input format provides.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/batch.h"
#include "io/frame/record.h"
#include "io/records/fields.h"
#include "io/rulebook.h"
#include "io/stream/input.h"

namespace nimsum {

enum class InputFormat : std::uint8_t { text, json, csv, piles, npy };

// Whether its records can hold an id and an answer.
constexpr bool has_fields(InputFormat format) {
  return format == InputFormat::json || format == InputFormat::csv;
}

inline constexpr std::size_t kBlockSize = std::size_t{256} << 10;

struct ReadOptions {
  std::shared_ptr<Rulebook> rules;
  std::optional<InputFormat> format;
  std::optional<Layout> layout;
  std::optional<Record> record;
  FieldPaths fields;
  Simd simd = best_simd();
  bool line_buffered = false;
  bool keep_going = false;

  bool digest = false;          // a giant Nim game need not be kept whole
  bool answers = false;         // fill the batch's answers
  bool ignored_fields = false;  // tell of fields that are not read

  std::size_t block_size = kBlockSize;
  std::size_t longest_line = kBlockSize;  // a longer line of text is cut into pieces
};

// One thread's share of a reader. It takes block after block through three steps. `cut` and
// `frame` see the blocks one at a time and in order; `decode` runs beside anything.
class Decoder : public Locator {
 public:
  // Takes the next block from the input. False if it is the last.
  virtual bool cut() = 0;
  virtual void decode(Batch& batch) = 0;
  // Does what depends on earlier blocks. After this the batch holds its games, or ends in a fault.
  virtual void frame(Batch& batch) = 0;
};

class Reader {
 public:
  virtual ~Reader() = default;
  virtual std::unique_ptr<Decoder> make_decoder() = 0;
};

// What a reader is made from. All of it outlives the reader.
struct ReaderSetup {
  Input& input;
  const ReadOptions& options;
  std::vector<std::string>& notes;
  Place start;  // of the input's window, below any title
};

struct OpenedReader {
  InputFormat format;
  std::unique_ptr<Reader> reader;
};

// Finds the format unless the options name it. Throws BadData if the input's beginning is no good.
OpenedReader open_reader(Input& input, const ReadOptions& options, std::vector<std::string>& notes);

}  // namespace nimsum
