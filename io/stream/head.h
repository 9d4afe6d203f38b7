#pragma once

#include <string_view>

#include "io/base/location.h"
#include "io/stream/input.h"

namespace nimsum {

inline constexpr std::size_t kHeadSize = std::size_t{1} << 20;

// The first MiB of an input, which is all that the sniffer (format detection) may look at.
//
// Each call waits for the bytes that it needs, and none reveals how many have arrived. So no
// decision made from a head can depend on the timing of a pipe, and a sniffer that needs only one
// line waits for only one line.
//
// Views into the head also serve as positions in it. They are valid until the Input is next used
// directly.
class Head {
 public:
  explicit Head(Input& input);

  // The empty view before the first byte.
  [[nodiscard]] std::string_view start() const { return text().substr(0, 0); }

  // Returns the first `size` bytes, or the whole input if it is shorter.
  std::string_view first(std::size_t size);
  bool starts_with(std::string_view prefix) { return input_.starts_with(prefix); }

  // Returns the next non-empty line after `part`, without its line break. Returns an empty view at
  // the end of the head.
  std::string_view line_after(std::string_view part);

  // Returns the next line after `part` that contains anything other than digits and white space.
  std::string_view non_numeric_line_after(std::string_view part);

  // Returns everything from the start of `part` to the end of the head.
  std::string_view rest_from(std::string_view part);

  // Returns up to `size` bytes from the start of `part`.
  std::string_view some_from(std::string_view part, std::size_t size);

  // Whether the input is a regular file that continues past the head. A sniffer may use this only
  // to save work, because the same bytes from a pipe must get the same result.
  [[nodiscard]] bool file_exceeds_head() const {
    return input_.seekable_size() > input_.offset() + kHeadSize;
  }

  // Whether `part` may be incomplete: it reaches the end of the head, and the input continues or
  // failed there. `part` must be a view that this class returned, or a suffix of one.
  [[nodiscard]] bool is_truncated_after(std::string_view part) const;

  [[nodiscard]] bool read_failed() const { return input_.error().has_value(); }

  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - input_.window().data());
  }
  [[nodiscard]] Location location_of(std::string_view part) const;

 private:
  [[nodiscard]] std::string_view text() const;
  bool read_more();

  // Returns the offset of the first byte at or after `at` that satisfies `wanted`, or the size of
  // the head.
  template <class Predicate>
  std::size_t find(std::size_t at, Predicate wanted);

  Input& input_;
};

// Returns the view from the start of `first` to the end of `last`, which must lie in the same text.
inline std::string_view through(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

}  // namespace nimsum
