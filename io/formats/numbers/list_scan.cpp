// The lexer's rules for comments, brackets, whole floats and separators, as arithmetic on bit
// masks.
//
// Each rule is a pass of its own, which runs only if the text has its characters. It explains those
// bytes, and marks a doubt wherever the lexer might give a note or an error. A needless doubt costs
// only time. No rule carries anything over a line break, so a bad line spoils no other.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "io/formats/numbers/list_scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/formats/numbers/list_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/chunk.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

static_assert(kBytesPerMask == Chunk::kSize);

// The bytes that lie `kDistance` behind those of a mask. Call it once for each chunk, in order.
template <int kDistance = 1>
class Shift {
 public:
  HWY_INLINE Mask operator()(Mask mask) {
    return mask << kDistance | std::exchange(earlier_, mask) >> (64 - kDistance);
  }

 private:
  Mask earlier_ = 0;
};

// Searches forward from many bytes at once, with the carry of an addition. Call it once for each
// chunk, in order.
class Search {
 public:
  Search() = default;
  explicit Search(bool from_first_byte) : carry_(from_first_byte ? 1 : 0) {}

  // The first of the `targets` at or behind each byte of `from`.
  HWY_INLINE Mask operator()(Mask from, Mask targets) { return run(from, targets) & targets; }

  // The bytes that are passed on the way there.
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

// A ListScan as the passes see it. They take it by value, so that no store can alias its members.
struct Scanned {
  const char* text;
  std::size_t chunks;
  Mask* number_ends;
  Mask* breaks;
  Mask* doubts;
  Mask* words;        // the digits and points of numbers
  Mask* unexplained;  // neither white space, nor taken by a rule so far

  [[nodiscard]] HWY_INLINE Chunk chunk(std::size_t i) const {
    return Chunk(text + i * Chunk::kSize);
  }
};

// The characters that call for a rule, or are white space, as a bit for each class.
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

// A byte is in the classes that the entries for both its halves name. Brackets take in a few other
// characters that way, which only makes their rule run in vain.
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

// Finds digits, line feeds and white space, and gives the classes that occur.
HWY_NOINLINE unsigned classify_bytes(const Scanned scan) {
  const hn::ScalableTag<std::uint8_t> d;
  const auto by_low = hn::LoadDup128(d, kClassesByNibble[0].data());
  const auto by_high = hn::LoadDup128(d, kClassesByNibble[1].data());
  auto met = hn::Zero(d);
  Shift after_digit;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const auto* lanes = reinterpret_cast<const std::uint8_t*>(scan.text + i * Chunk::kSize);
    Mask not_blank = 0;
    for (std::size_t at = 0; at < Chunk::kSize; at += hn::MaxLanes(d)) {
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

// A return breaks the line unless a line feed follows.
HWY_NOINLINE void scan_returns(const Scanned scan) {
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Chunk next_bytes(scan.text + i * Chunk::kSize + 1);
    scan.breaks[i] |= scan.chunk(i).equal('\r') & ~next_bytes.equal('\n');
  }
}

// To the later rules, a comment is white space.
HWY_NOINLINE void scan_comments(const Scanned scan) {
  Search to_break;
  Shift after_digit;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask comments = to_break.passed(scan.chunk(i).equal('#'), scan.breaks[i]);
    const Mask digits = scan.words[i] & ~comments;
    scan.words[i] = digits;
    scan.number_ends[i] = after_digit(digits) & ~digits;
    scan.unexplained[i] &= ~comments;
  }
}

// A line may have one pair of brackets, around all its numbers and at least one.
HWY_NOINLINE void scan_brackets(const Scanned scan) {
  Shift after_break;
  Shift after_opener;
  Shift after_square;
  Shift after_closer;
  Search first_of_line(true);
  Search first_inside;
  Search first_outside;
  Search end_of_list;
  Search end_of_square_list;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Chunk chunk = scan.chunk(i);
    const Mask unexplained = scan.unexplained[i];
    const Mask breaks = scan.breaks[i];
    const Mask squares = chunk.any_of('[', ']');
    const Mask openers = chunk.any_of('[', '(') & unexplained;
    const Mask closers = chunk.any_of(']', ')') & unexplained;
    const Mask bounds = openers | closers | breaks;
    const Mask tokens = bounds | scan.words[i];

    const Mask inside = after_opener(openers);
    const Mask misplaced = (openers & ~first_of_line(after_break(breaks), tokens)) |
                           (first_inside(inside, tokens) & bounds) |
                           (first_outside(after_closer(closers), tokens) & ~breaks);
    const Mask unpaired =
        (end_of_list(inside, bounds) ^ closers) |
        (end_of_square_list(after_square(openers & squares), bounds) ^ (closers & squares));
    scan.doubts[i] |= misplaced | unpaired;
    scan.unexplained[i] = unexplained & ~(openers | closers);
  }
}

// A number may end in a point and any zeros. But 1.000 may be a thousand, and a float of 16 digits
// may have been rounded.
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

    // The bytes that follow at least so many digits.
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

// A tab behind other white space may stand for an empty cell, if a number follows. It is harmless
// at the start of a line, and right behind a number or a number's separator.
HWY_NOINLINE void scan_tabs(const Scanned scan) {
  Shift after_word;
  Shift after_other;
  Search to_word;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Mask words = scan.words[i];
    const Mask behind_word = after_word(words);
    const Mask harmless = behind_word | (i == 0 ? 1 : 0) |
                          after_other(scan.breaks[i] | (behind_word & scan.unexplained[i]));
    const Mask suspect = scan.chunk(i).equal('\t') & ~harmless;
    scan.doubts[i] |= to_word(suspect, words | scan.breaks[i]) & words;
  }
}

// Finds the lines that have both of two things, and marks their breaks.
class LinesWithBoth {
 public:
  HWY_INLINE Mask operator()(Mask these, Mask those, Mask breaks) {
    return with_these_(these, breaks) & with_those_(those, breaks);
  }

 private:
  Search with_these_;
  Search with_those_;
};

// A comma or semicolon may stand between two numbers, and any number of them behind the last. What
// GroupingWatch refuses is a mix of separators in one line, or a group such as the 000 of 1,000.
template <bool kSemicolons>
HWY_NOINLINE void scan_separators(const Scanned scan, bool padding) {
  Shift after_word;
  Shift<2> two_after_word;
  Shift after_comma;
  Shift<3> three_after_comma;
  Shift<3> three_after_zero;
  Search first_in_gap;
  Search past_mark;
  Search past_extra_mark;
  Search past_semicolon;
  LinesWithBoth spaces_and_marks;
  LinesWithBoth groups_and_others;
  LinesWithBoth commas_and_semicolons;
  for (std::size_t i = 0; i < scan.chunks; ++i) {
    const Chunk chunk = scan.chunk(i);
    const Mask words = scan.words[i];
    const Mask breaks = scan.breaks[i];
    const Mask commas = chunk.equal(',') & scan.unexplained[i];
    const Mask semicolons = kSemicolons ? chunk.equal(';') & scan.unexplained[i] : 0;
    const Mask marks = commas | semicolons;
    const Mask gaps = after_word(words) & ~words;
    const Mask gap_ends = words | breaks;

    const Mask first = first_in_gap(gaps, gap_ends | marks);
    const Mask behind_mark = past_mark(marks, gap_ends);
    const Mask marked = behind_mark & words;
    const Mask behind_bare_comma = after_comma(commas & gaps) & words;
    const Mask group_ends =
        gaps & scan.number_ends[i] & two_after_word(words) & three_after_comma(behind_bare_comma);

    const Mask empty_cells =
        (past_extra_mark(marks & ~first, gap_ends) & words) | (padding ? behind_mark & breaks : 0);
    const Mask zero_groups = group_ends & three_after_zero(chunk.equal('0'));
    Mask mixed = spaces_and_marks(first & words, marked, breaks) |
                 groups_and_others(group_ends, marked & ~behind_bare_comma, breaks);
    if constexpr (kSemicolons) {
      mixed |= commas_and_semicolons(behind_bare_comma,
                                     past_semicolon(semicolons, gap_ends) & words, breaks);
    }
    scan.doubts[i] |= empty_cells | zero_groups | mixed;
    scan.unexplained[i] &= ~marks;
  }
}

// Pads the text with spaces, and makes room for its masks.
Scanned prepare_scan(ListScan& scan) {
  const std::size_t chunks = scan.text.size() / Chunk::kSize + 1;
  std::fill_n(scan.text.room(Chunk::kSize + 1), Chunk::kSize + 1, ' ');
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

void scan_lists(const LexOptions& options, ListScan& lists) {
  const Scanned scan = prepare_scan(lists);
  const std::size_t last = scan.chunks - 1;
  const Mask end = Mask{1} << lists.text.size() % Chunk::kSize;
  const unsigned classes = classify_bytes(scan);
  const unsigned list_classes = options.lists ? classes : 0;
  scan.breaks[last] |= end;

  if ((classes & kReturnClass) != 0) scan_returns(scan);
  if ((classes & kHashClass) != 0 && options.comments) scan_comments(scan);
  if ((list_classes & kBracketClass) != 0) scan_brackets(scan);
  if (options.unfinished) scan.doubts[last] &= ~end;  // the bracket may close in a later piece
  if ((classes & kPointClass) != 0) scan_fractions(scan);
  if ((list_classes & kTabClass) != 0) scan_tabs(scan);
  if ((list_classes & kSemicolonClass) != 0) {
    scan_separators<true>(scan, options.padding);
  } else if ((list_classes & kCommaClass) != 0) {
    scan_separators<false>(scan, options.padding);
  }
  for (std::size_t i = 0; i <= last; ++i) scan.doubts[i] |= scan.unexplained[i];
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

void scan_lists(Simd simd, const LexOptions& options, ListScan& scan) {
  const auto kernel = NIMSUM_KERNEL(simd, scan_lists);
  assert(kernel != nullptr && options.spelling == Spelling::text);
  kernel(options, scan);
}

}  // namespace nimsum
#endif
