// The lexer's rules for comments, brackets, whole floats and separators, as arithmetic on bit
// masks.
//
// Each rule is a separate pass, which runs only if the text contains its characters. A pass clears
// those bytes from `unexplained`, and sets a bit in `doubts` wherever the lexer might report a note
// or an error. Lines with a doubt go to the lexer, so a needless doubt costs only time. No rule
// carries state across a line break, so a bad line does not affect the others.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <string_view>
#include <utility>

#include "io/formats/numbers/list_scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/formats/numbers/list_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

static_assert(kBytesPerMask == Bytes64::kSize);

// Shifts a mask `kDistance` bytes forward in the text, carrying bits over from the previous chunk.
// Must be called once for each 64-byte chunk, in order.
template <int kDistance = 1>
class Shift {
 public:
  HWY_INLINE Mask operator()(Mask mask) {
    return mask << kDistance | std::exchange(earlier_, mask) >> (64 - kDistance);
  }

 private:
  Mask earlier_ = 0;
};

// Searches forward from many starting bytes simultaneously, using the carry of an addition. Must be
// called once for each chunk, in order.
class Search {
 public:
  Search() = default;
  explicit Search(bool from_first_byte) : carry_(from_first_byte ? 1 : 0) {}

  // Returns the first of the `targets` at or after each byte of `from`.
  HWY_INLINE Mask operator()(Mask from, Mask targets) { return run(from, targets) & targets; }

  // Returns the bytes from each byte of `from` up to, but excluding, the next target.
  HWY_INLINE Mask passed(Mask from, Mask targets) {
    return (~run(from, targets) | from) & ~targets;
  }

 private:
  HWY_INLINE Mask run(Mask from, Mask targets) {
    from |= carry_;
    Mask sum = 0;
    carry_ = __builtin_add_overflow(from & ~targets, ~targets, &sum) ? 1 : 0;
    return sum | (from & targets);
  }

  Mask carry_ = 0;
};

// Raw pointers into a ListScan. The passes receive this by value, so that the compiler knows that
// stores to the masks cannot change its members.
struct Scanned {
  const char* text;
  std::size_t chunks;
  Mask* number_ends;
  Mask* breaks;
  Mask* doubts;
  Mask* words;        // the digits and points of numbers
  Mask* unexplained;  // bytes that are not white space and that no rule has accepted yet

  [[nodiscard]] HWY_INLINE Bytes64 chunk(std::size_t i) const {
    return Bytes64(text + i * Bytes64::kSize);
  }
};

// One bit for each class of characters that triggers a rule or is white space.
enum CharClass : std::uint8_t {
  kReturnClass = 1,
  kHashClass = 2,
  kBracketClass = 4,
  kPointClass = 8,
  kTabClass = 16,
  kCommaClass = 32,
  kSemicolonClass = 64,
  kSpaceClass = 128,
};

// Lookup tables for the low and the high four bits of a byte. ANDing the two entries yields the
// byte's classes. A few other characters also match kBracketClass, which only wastes a pass.
constexpr auto kClassesByNibble = [] {
  constexpr std::array<std::string_view, 8> kMembers{"\r", "#", "()[]", ".", "\t", ",", ";", " "};
  std::array<std::array<std::uint8_t, 16>, 2> tables{};
  for (std::size_t bit = 0; bit < kMembers.size(); ++bit) {
    for (const char c : kMembers[bit]) {
      tables[0][c & 15] |= 1 << bit;
      tables[1][c >> 4] |= 1 << bit;
    }
  }
  return tables;
}();

// Initializes the masks from the digits, line feeds and white space, and returns the CharClass bits
// that occur. Copies `rest` to `destination` a page at a time, so that memory latency overlaps with
// the work.
HWY_NOINLINE unsigned copy_and_classify(const Scanned scan, std::string_view rest,
                                        char* destination) {
  constexpr std::size_t kPage = 4096;
  const hn::ScalableTag<std::uint8_t> d;
  const auto by_low = hn::LoadDup128(d, kClassesByNibble[0].data());
  const auto by_high = hn::LoadDup128(d, kClassesByNibble[1].data());
  auto met = hn::Zero(d);
  Shift after_digit;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const std::size_t done = i * Bytes64::kSize;
    if (done % kPage == 0 && done < rest.size()) rest.copy(destination + done, kPage, done);
    prefetch_ahead(rest.data(), done + 2 * kPage);
    const auto* lanes = reinterpret_cast<const std::uint8_t*>(scan.text + done);
    Mask not_blank = 0;
    for (std::size_t at = 0; at < Bytes64::kSize; at += hn::MaxLanes(d)) {
      const auto bytes = hn::LoadU(d, lanes + at);
      const auto classes = hn::And(hn::TableLookupBytes(by_low, hn::And(bytes, hn::Set(d, 15))),
                                   hn::TableLookupBytes(by_high, hn::ShiftRight<4>(bytes)));
      met = hn::Or(met, classes);
      const auto blank = hn::And(classes, hn::Set(d, kSpaceClass | kTabClass | kReturnClass));
      not_blank |= bits_of(d, hn::Eq(blank, hn::Zero(d))) << at;
    }
    const Mask digits = scan.chunk(i).digits();
    const Mask feeds = scan.chunk(i).equal('\n');
    scan.words[i] = digits;
    scan.number_ends[i] = after_digit(digits) & ~digits;
    scan.breaks[i] = feeds;
    scan.unexplained[i] = not_blank & ~(digits | feeds);
    scan.doubts[i] = 0;
  }
  std::array<std::uint8_t, hn::MaxLanes(d)> met_in_lane{};
  hn::StoreU(met, d, met_in_lane.data());
  unsigned classes = 0;
  for (const std::uint8_t lane : met_in_lane) classes |= lane;
  return classes;
}

// Marks each carriage return as a line break, unless a line feed follows it.
HWY_NOINLINE void scan_carriage_returns(const Scanned scan) {
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Bytes64 next_bytes(scan.text + i * Bytes64::kSize + 1);
    scan.breaks[i] |= scan.chunk(i).equal('\r') & ~next_bytes.equal('\n');
  }
}

// Makes comments look like white space to the later rules. Returns whether any byte is still
// unexplained.
HWY_NOINLINE bool scan_comments(const Scanned scan) {
  Mask left = 0;
  Search to_break;
  Shift after_digit;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask comments = to_break.passed(scan.chunk(i).equal('#'), scan.breaks[i]);
    const Mask digits = scan.words[i] & ~comments;
    scan.words[i] = digits;
    scan.number_ends[i] = after_digit(digits) & ~digits;
    scan.unexplained[i] &= ~comments;
    left |= scan.unexplained[i];
  }
  return left != 0;
}

// Accepts one pair of brackets in a line, if it encloses all of the line's numbers and is not
// empty.
HWY_NOINLINE void scan_brackets(const Scanned scan) {
  Shift after_break;
  Search first_of_line(true);
  Search first_inside;
  Search first_outside;
  Search end_of_list;
  Search end_of_square_list;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Bytes64 chunk = scan.chunk(i);
    const Mask unexplained = scan.unexplained[i];
    const Mask words = scan.words[i];
    const Mask breaks = scan.breaks[i];
    const Mask squares = chunk.any_of('[', ']');
    const Mask openers = chunk.any_of('[', '(') & unexplained;
    const Mask closers = chunk.any_of(']', ')') & unexplained;
    const Mask list_ends = closers | breaks;

    const Mask misplaced =
        (openers & ~first_of_line(after_break(breaks), words | unexplained | breaks)) |
        (first_inside(openers, words | list_ends) & list_ends) |
        (first_outside(closers, words | breaks) & words);
    const Mask unpaired = (end_of_list(openers, list_ends) ^ closers) |
                          (end_of_square_list(openers & squares, list_ends) ^ (closers & squares));
    scan.doubts[i] |= misplaced | unpaired;
    scan.unexplained[i] = unexplained & ~(openers | closers);
  }
}

// Accepts a number that ends in a point and zeros, such as `3.0`. Marks a doubt for `1.000`, which
// may mean a thousand, and for a float of 16 or more digits, which may have been rounded.
HWY_NOINLINE void scan_fractions(const Scanned scan) {
  Shift after_digit;
  Shift after_point;
  Shift<1> by_one;
  Shift<2> by_two;
  Shift<4> by_four;
  Shift<8> by_eight;
  Shift<4> three_past_point;
  Search past_zeros;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask digits = scan.words[i];
    const Mask points = scan.chunk(i).equal('.') & scan.unexplained[i];
    const Mask fraction_ends = past_zeros(after_point(points), ~scan.chunk(i).equal('0'));

    // Each mask marks the bytes that follow at least that many digits.
    const Mask one = after_digit(digits);
    const Mask two = one & by_one(one);
    const Mask four = two & by_two(two);
    const Mask eight = four & by_four(four);
    const Mask sixteen = eight & by_eight(eight);

    const Mask thousands = two & three_past_point(points & ~four);
    scan.doubts[i] |= (points & (~one | sixteen)) | (fraction_ends & (digits | points | thousands));
    scan.number_ends[i] &= ~fraction_ends;
    scan.words[i] = digits | points;
    scan.unexplained[i] &= ~points;
  }
}

// Marks a doubt where a tab follows other white space and a number comes later in the line, since
// that may be an empty cell. A tab is harmless at the start of a line, directly after a number, or
// directly after a number's comma or semicolon.
HWY_NOINLINE void scan_tabs(const Scanned scan) {
  Shift after_word;
  Shift after_other;
  Search to_word;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask words = scan.words[i];
    const Mask follows_word = after_word(words);
    const Mask harmless = follows_word | (i == 0 ? 1 : 0) |
                          after_other(scan.breaks[i] | (follows_word & scan.unexplained[i]));
    const Mask suspect = scan.chunk(i).equal('\t') & ~harmless;
    scan.doubts[i] |= to_word(suspect, words | scan.breaks[i]) & words;
  }
}

// The numbers that follow one kind of gap. Each is marked by one bit at or next to its digits.
struct NumberSet {
  Mask* masks;
  Mask any = 0;

  HWY_INLINE void put(std::size_t i, Mask mask) {
    masks[i] = mask;
    any |= mask;
  }
};

struct NumbersByGap {
  NumberSet spaced;      // after white space alone
  NumberSet bare;        // after a comma alone
  NumberSet loose;       // after any other gap with a comma or semicolon
  NumberSet semicolons;  // the subset of `loose` whose gap has a semicolon
};

// Classifies the numbers by the gap before them. Accepts one comma or semicolon between two
// numbers, and any number of them at the end of a line. Other ones make empty cells, and are marked
// as doubts. With `padding`, so are those at the end of a line.
template <bool kSemicolons>
HWY_NOINLINE NumbersByGap scan_separators(const Scanned scan, NumbersByGap found, bool padding) {
  Shift after_word;
  Shift after_comma;
  Search first_in_gap;
  Search past_mark;
  Search past_extra_mark;
  Search past_semicolon;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask words = scan.words[i];
    const Mask commas = scan.chunk(i).equal(',') & scan.unexplained[i];
    const Mask semicolons = kSemicolons ? scan.chunk(i).equal(';') & scan.unexplained[i] : 0;
    const Mask marks = commas | semicolons;
    const Mask gaps = after_word(words) & ~words;
    const Mask gap_ends = words | scan.breaks[i];

    const Mask first = first_in_gap(gaps, gap_ends | marks);
    const Mask follows_mark = past_mark(marks, gap_ends);
    const Mask bare = after_comma(commas & gaps) & words;
    found.spaced.put(i, first & words);
    found.bare.put(i, bare);
    found.loose.put(i, follows_mark & words & ~bare);
    if constexpr (kSemicolons)
      found.semicolons.put(i, past_semicolon(semicolons, gap_ends) & words);

    scan.doubts[i] |=
        (past_extra_mark(marks & ~first, gap_ends) & words) | (padding ? follows_mark & ~words : 0);
    scan.unexplained[i] &= ~marks;
  }
  return found;
}

// Returns the three-digit numbers among `bare`, which may be groups of thousands. Marks a doubt for
// one with a leading zero, as in `1,000`, since that is almost certainly such a group.
HWY_NOINLINE NumberSet scan_groups(const Scanned scan, const NumberSet bare) {
  NumberSet groups{bare.masks};
  Shift<2> second_digit;
  Shift<3> first_digit;
  Shift<3> first_zero;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask words = scan.words[i];
    const Mask group_ends =
        scan.number_ends[i] & ~words & second_digit(words) & first_digit(bare.masks[i]);
    scan.doubts[i] |= group_ends & first_zero(scan.chunk(i).equal('0'));
    groups.put(i, group_ends);
  }
  return groups;
}

HWY_NOINLINE void doubt_lines_with_both(const Scanned scan, NumberSet these, NumberSet those) {
  if (these.any == 0 || those.any == 0) return;
  Search with_these;
  Search with_those;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    scan.doubts[i] |=
        with_these(these.masks[i], scan.breaks[i]) & with_those(those.masks[i], scan.breaks[i]);
  }
}

// Marks every line that GroupingTracker might reject: one that has a group with a leading zero, or
// that mixes the kinds of gap paired below.
void scan_gaps(const Scanned scan, bool semicolons, bool padding, ByteMasks& scratch) {
  scratch.resize(4 * scan.chunks);
  const auto room = [&](std::size_t i) { return NumberSet{&scratch[i * scan.chunks]}; };
  const NumbersByGap empty{room(0), room(1), room(2), room(3)};
  const NumbersByGap found = semicolons ? scan_separators<true>(scan, empty, padding)
                                        : scan_separators<false>(scan, empty, padding);
  doubt_lines_with_both(scan, found.spaced, found.loose);
  doubt_lines_with_both(scan, found.spaced, found.bare);
  doubt_lines_with_both(scan, found.semicolons, found.bare);
  if (found.bare.any != 0) doubt_lines_with_both(scan, scan_groups(scan, found.bare), found.loose);
}

// Grows the text by `rest` bytes, pads it with spaces, and sizes the masks to match.
Scanned prepare_scan(ListScan& scan, std::size_t rest) {
  scan.text.resize(scan.text.size() + rest);
  std::fill_n(scan.text.room(Bytes64::kSize + 1), Bytes64::kSize + 1, ' ');
  const std::size_t chunks = scan.text.size() / Bytes64::kSize + 1;
  const auto sized = [chunks](ByteMasks& masks) {
    masks.resize(chunks);
    return masks.data();
  };
  return {scan.text.data(),        chunks,
          sized(scan.number_ends), sized(scan.breaks),
          sized(scan.doubts),      sized(scan.words),
          sized(scan.unexplained)};
}

}  // namespace

void scan_lists(std::string_view rest, const LexOptions& options, ListScan& lists) {
  const Scanned scan = prepare_scan(lists, rest.size());
  const std::size_t last = scan.chunks - 1;
  const Mask end = Mask{1} << lists.text.size() % Bytes64::kSize;
  unsigned classes = copy_and_classify(scan, rest, lists.text.end() - rest.size());
  scan.breaks[last] |= end;

  if ((classes & kReturnClass) != 0) scan_carriage_returns(scan);
  if ((classes & kHashClass) != 0 && options.comments && !scan_comments(scan)) classes &= kTabClass;
  if (!options.lists) classes &= kPointClass;
  if ((classes & kBracketClass) != 0) scan_brackets(scan);
  if (options.unfinished) scan.doubts[last] &= ~end;  // the bracket may close in a later part
  if ((classes & kPointClass) != 0) scan_fractions(scan);
  if ((classes & kTabClass) != 0) scan_tabs(scan);
  if ((classes & (kCommaClass | kSemicolonClass)) != 0)
    scan_gaps(scan, (classes & kSemicolonClass) != 0, options.padding, lists.by_gap);
  for (std::size_t i = 0; i <= last; ++i) scan.doubts[i] |= scan.unexplained[i];
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

void scan_lists(Simd simd, std::string_view rest, const LexOptions& options, ListScan& scan) {
  const auto kernel = NIMSUM_KERNEL(simd, scan_lists);
  assert(kernel != nullptr && options.syntax == NumberSyntax::text);
  kernel(rest, options, scan);
}

}  // namespace nimsum
#endif
