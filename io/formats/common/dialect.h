#pragma once

#include <memory>
#include <vector>

#include "io/formats/common/reader.h"
#include "io/stream/head.h"

namespace nimsum {

struct RecordDialect;

// All that sniffing found out about one input. Each format derives its own, to add such things as
// a separator, a header or a layout. Nothing after the sniffer guesses.
struct Dialect {
  virtual ~Dialect() = default;

  // The input stands at the data. It, the options and this dialect outlive the reader.
  virtual std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const = 0;
  // Null unless its records stand alone and have named fields.
  [[nodiscard]] virtual const RecordDialect* records() const { return nullptr; }

  // Offsets in the head, which a format moves if they are not both those of the probed line.
  std::size_t top = 0;   // of its first line; any words above that are titles
  std::size_t data = 0;  // of what its reader begins with, such as the row below a header

  const Format* format = nullptr;
  Location start;  // of the data
  std::vector<Note> notes;
  std::vector<NarrowFloat> narrow_floats;
};

// The sniffer makes up to three rounds through the formats.
enum class Evidence : std::uint8_t {
  magic,  // do the first bytes show your binary format?
  proof,  // for each line: can this only be the first line of your format?
  guess,  // this line is data, or there is none, and nobody had proof: is it likely yours?
};

// What a format is shown.
struct Probe {
  Head& head;
  const ReadOptions& options;

  Evidence wanted = Evidence::magic;
  std::string_view line;                   // empty at the end of the head
  std::vector<std::string_view> titles;    // the lines of words above it
  std::vector<std::string_view> comments;  // between the last title and it
  std::string_view separator_hint;         // from a line such as Excel's `sep=;`

  // Whether --from has named the format, which must then take the input by the last round.
  [[nodiscard]] bool forced() const { return options.shape.format != nullptr; }

  // A dialect whose data begins at the line.
  template <class Derived>
  [[nodiscard]] std::unique_ptr<Derived> make() const {
    auto dialect = std::make_unique<Derived>();
    dialect->top = dialect->data = head.offset_of(line);
    return dialect;
  }
};

// Returns null unless the input is in the function's format. May throw BadData.
using Sniffer = std::unique_ptr<Dialect> (*)(const Probe& probe);

}  // namespace nimsum
