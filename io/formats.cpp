#include "io/formats.h"

#include "core/compose.h"
#include "io/chars.h"
#include "io/preamble.h"

namespace nimsum {
namespace {

std::unique_ptr<Reader> make_reader(InputFormat format, const ReaderSetup& setup) {
  switch (format) {
    case InputFormat::json:
      return make_json_reader(setup);
    case InputFormat::csv:
      return make_csv_reader(setup);
    case InputFormat::piles:
      return make_piles_reader(setup);
    case InputFormat::npy:
      return make_npy_reader(setup);
    case InputFormat::text:
      break;
  }
  return make_text_reader(setup);
}

std::optional<InputFormat> binary_format(Input& input, std::optional<InputFormat> given) {
  if (given) return given == InputFormat::piles || given == InputFormat::npy ? given : std::nullopt;
  if (looks_like_npy(input)) return InputFormat::npy;
  if (looks_like_piles(input)) return InputFormat::piles;
  return std::nullopt;
}

}  // namespace

OpenedReader open_reader(Input& input, const ReadOptions& options,
                         std::vector<std::string>& notes) {
  if (input.peek(1).empty()) input.throw_if_failed();
  if (const auto format = binary_format(input, options.format)) {
    return {*format, make_reader(*format, {input, options, notes, Place::byte(0)})};
  }
  const Preamble preamble = read_preamble(input, options);
  if (preamble.titles > 0) {
    notes.push_back(
        compose("skipped {} above the data, from {}; begin a line with # to skip "
                "it without this note",
                counted(preamble.titles, "title line"), preamble.first_title));
  }
  const Place start = Place{} + distance_of(input.window().substr(0, preamble.length));
  input.consume(preamble.length);
  return {preamble.format, make_reader(preamble.format, {input, options, notes, start})};
}

}  // namespace nimsum
