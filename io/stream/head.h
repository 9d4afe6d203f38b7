#pragma once

#include <string_view>

#include "io/base/location.h"
#include "io/stream/input.h"

namespace nimsum {

inline constexpr std::size_t kHeadSize = std::size_t{1} << 20;

// The first MiB of an input, which is all that sniffing may look at.
//
// Each call waits for the bytes that it needs, and none tells how many have arrived. So nothing
// that is decided from a head can depend on the timing of a pipe, and a sniffer that needs only one
// line waits for only one line.
//
// Views into the head also serve as positions in it. They last until the input is next used.
class Head {
 public:
  explicit Head(Input& input);

  // The empty view before the first byte.
  [[nodiscard]] std::string_view start() const { return text().substr(0, 0); }

  // The first `size` bytes, or all of a shorter input.
  std::string_view first(std::size_t size);
  bool starts_with(std::string_view prefix) { return input_.starts_with(prefix); }

  // The next line behind `part` that is not empty, without its break. Empty at the end of the head.
  std::string_view line_after(std::string_view part);

  // The next line behind `part` with anything but digits and white space in it.
  std::string_view wordy_line_after(std::string_view part);

  // All from the start of `part` to the end of the head.
  std::string_view rest_from(std::string_view part);

  // Up to `size` bytes of that.
  std::string_view some_from(std::string_view part, std::size_t size);

  // Whether the input is a regular file that goes on behind the head. That may only spare a sniffer
  // some reading, since a pipe must get the same result.
  [[nodiscard]] bool is_of_longer_file() const {
    return input_.seekable_size() > input_.offset() + kHeadSize;
  }

  // Whether the input goes on, or has failed, where the head ends. Only for a `part` that this
  // class gave, or the end of one.
  [[nodiscard]] bool cuts_off(std::string_view part) const;

  [[nodiscard]] bool read_failed() const { return input_.error().has_value(); }

  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - input_.window().data());
  }
  [[nodiscard]] Location location_of(std::string_view part) const;

 private:
  [[nodiscard]] std::string_view text() const;
  bool read_more();

  // The offset of the first such byte from `at` on, or the size of the head.
  template <class Predicate>
  std::size_t find(std::size_t at, Predicate wanted);

  Input& input_;
};

// From the start of one view to the end of a later one in the same text.
inline std::string_view through(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

}  // namespace nimsum
