// The interface between the sniffer (io/formats/sniffer.h) and the individual formats.
#pragma once

#include <memory>
#include <vector>

#include "io/formats/common/reader.h"
#include "io/stream/head.h"

namespace nimsum {

struct RecordDialect;

// Everything that the sniffer found out about one input. Each format derives its own dialect, to
// add details such as a separator, a header or a layout. The reader follows the dialect, and never
// guesses at the format itself.
struct Dialect {
  virtual ~Dialect() = default;

  // The input must be positioned at `data`. The input, the options and this dialect must outlive
  // the reader.
  virtual std::unique_ptr<Reader> make_reader(Input& input, const ReadOptions& options) const = 0;
  // Returns this dialect as a RecordDialect if its records are self-contained and have named
  // fields, as in JSON and CSV. Otherwise returns null.
  [[nodiscard]] virtual const RecordDialect* records() const { return nullptr; }

  // Offsets in the head (the first MiB of the input). Probe::make sets both to the start of the
  // probed line, and the format may then adjust them.
  std::size_t top = 0;   // the format's first line; text above it counts as titles
  std::size_t data = 0;  // where the reader begins, such as the row below a header

  const Format* format = nullptr;
  Location start;  // the location of `data`
  std::vector<Note> notes;
  std::vector<NarrowFloat> narrow_floats;
};

// The question that the sniffer asks of each format. The three rounds run in this order.
enum class Evidence : std::uint8_t {
  magic,  // Do the first bytes identify this binary format?
  proof,  // Can the probed line only be the first line of this format? Asked for each line.
  guess,  // No format had proof, and the titles have ended. Is this the likely format?
};

// The part of the input that a format's Sniffer is asked to examine, and its context.
struct Probe {
  Head& head;
  const ReadOptions& options;

  Evidence wanted = Evidence::magic;
  std::string_view line;                   // the probed line; empty at the end of the head
  std::vector<std::string_view> titles;    // the lines of words above `line`
  std::vector<std::string_view> comments;  // the # lines between the last title and `line`
  std::string_view separator_hint;         // set by a line such as Excel's `sep=;`

  // Whether the user named the format. If so, that format must accept the input by the last round.
  [[nodiscard]] bool forced() const { return options.shape.format != nullptr; }

  // Returns a new dialect whose data begins at the probed line.
  template <class Derived>
  [[nodiscard]] std::unique_ptr<Derived> make() const {
    auto dialect = std::make_unique<Derived>();
    dialect->top = dialect->data = head.offset_of(line);
    return dialect;
  }
};

// A format's detection function. Returns null unless the input is in that format. May throw
// BadData.
using Sniffer = std::unique_ptr<Dialect> (*)(const Probe& probe);

}  // namespace nimsum
