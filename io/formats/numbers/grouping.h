// Distinguishes thousands separators and decimal commas from list separators, where possible. A
// "group" is three digits that may continue the previous number, like the 234 in `1,234`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace nimsum {

// The separators between two numbers.
struct Gap {
  std::size_t spaces = 0;
  std::size_t commas = 0;
  std::size_t semicolons = 0;
  char32_t space = 0;  // the last white space character
};

// The first kGroupingKinds kinds are single characters that may also be thousands separators. A
// `typeset_space` is a no-break or thin space. A `loose_comma` shares its gap with other
// separators.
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

// Tracks which kinds of gap occur in one line, and whether each is always followed by a group.
class GroupingTracker {
 public:
  // Records the next word and the gap before it. Throws BadRecord, located at `at`, if the line
  // appears to have a thousands separator or a decimal comma.
  void see(const Gap& gap, std::string_view word, const char* at);
  void see_brackets() { bracketed_ = true; }

  // Returns whether every gap of this kind in the line could be a thousands separator.
  [[nodiscard]] bool doubts(GapKind kind) const;
  // Returns whether the line proves that gaps of this kind separate numbers.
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

// Finds an ambiguous line such as `1,234`, which may hold one number or two. The doubt is settled
// if another line, such as `1,2`, proves that the same separator stands between numbers.
class GroupingDoubts {
 public:
  void add(const GroupingTracker& tracker, std::string_view line);
  // Records only which kinds of gap the line settles, so the line may be incomplete.
  void settle(const GroupingTracker& tracker);
  // Settles the kinds of gap that cannot be ambiguous in this text, judging by a quick byte scan.
  void rule_out_by_bytes(std::string_view text);

  // Returns whether every kind is settled, so that further lines cannot change the result.
  [[nodiscard]] bool all_settled() const;
  // Returns a line that is still ambiguous, or an empty view.
  [[nodiscard]] std::string_view line() const;

 private:
  std::array<std::string_view, kGroupingKinds> lines_;
  std::array<bool, kGroupingKinds> settled_{};
};

// Returns the offset of the first `000` that follows a number and a space, as in `1 000`, or npos.
std::size_t find_zero_group(std::string_view text);

// Returns whether the line is a header such as `0,1,2`, which pandas writes for unnamed columns. If
// `with_index` is set, the line must begin with the empty name of the index column: `,0,1,2`.
bool is_column_numbering(std::string_view line, bool with_index);

}  // namespace nimsum
