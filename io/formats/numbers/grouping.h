// Tells thousands separators and decimal commas from the separators of a list, where they can be.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nimsum {

// What stands between two numbers.
struct Gap {
  std::size_t spaces = 0;
  std::size_t commas = 0;
  std::size_t semicolons = 0;
  char32_t space = 0;  // the last one
};

// The first three, each alone in its gap, may also stand between the groups of one number.
enum class GapKind : std::uint8_t {
  comma,
  typeset_space,
  space,
  tab,
  other_space,
  loose_comma,
  semicolon
};
inline constexpr std::size_t kGroupingKinds = 3;

// Watches one line.
class GroupingWatch {
 public:
  // Throws BadRecord.
  void see(const Gap& gap, std::string_view word, const char* at);
  void see_brackets() { bracketed_ = true; }

  // Whether gaps of this kind might all be inside numbers, or are surely between them.
  [[nodiscard]] bool doubts(GapKind kind) const;
  [[nodiscard]] bool settles(GapKind kind) const;

 private:
  static unsigned bit(GapKind kind) { return 1U << static_cast<unsigned>(kind); }
  [[nodiscard]] bool saw(GapKind kind) const { return (seen_ & bit(kind)) != 0; }
  [[nodiscard]] bool saw_other_than(unsigned kinds) const { return (seen_ & ~kinds) != 0; }
  [[nodiscard]] bool like_thousands(GapKind kind) const {
    return saw(kind) && (not_before_group_ & bit(kind)) == 0;
  }
  void judge(GapKind kind, bool padded, const char* at) const;

  bool started_ = false;
  bool may_lead_group_ = false;
  bool bracketed_ = false;
  unsigned seen_ = 0;
  unsigned not_before_group_ = 0;  // the kinds that were followed by something other than a group
};

// Finds a line such as 1,234, unless another line settles what its separator means.
class GroupingDoubts {
 public:
  void add(const GroupingWatch& watch, std::string_view line);
  // Takes only what the watch settles, so its line need not be whole.
  void settle(const GroupingWatch& watch);
  // Settles the kinds that no line of the text can doubt, as a quick look at its bytes shows.
  void rule_out_by_bytes(std::string_view text);

  // Whether no further line can make a difference.
  [[nodiscard]] bool all_settled() const;
  [[nodiscard]] std::string_view line() const;

 private:
  std::array<std::string_view, kGroupingKinds> lines_;
  std::array<bool, kGroupingKinds> settled_{};
};

// The offset of the first `000` that a space parts from a number, as in `1 000`; or npos.
std::size_t find_zero_group(std::string_view text);

// Whether a line is the header 0,1,2 that pandas gives columns without names, perhaps behind the
// empty name of its index.
bool is_column_numbering(std::string_view line, bool with_index);

}  // namespace nimsum
