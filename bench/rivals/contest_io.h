// Fast I/O as contest programmers write it: the input is mapped, read several digits at a time,
// and never checked.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string_view>

namespace rival {

// A spare page behind the file makes the last wide load safe.
inline std::string_view map_file(const char* path) {
  const int file = open(path, O_RDONLY);
  struct stat status {};
  fstat(file, &status);
  const auto size = static_cast<std::size_t>(status.st_size);
  void* room = mmap(nullptr, size + 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  void* text = mmap(room, size, PROT_READ, MAP_PRIVATE | MAP_FIXED | MAP_POPULATE, file, 0);
  return {static_cast<const char*>(text), size};
}

// Which way is faster depends on the CPU and on the numbers, so the races try each.
enum class Way : std::uint8_t {
  branching,    // one wide load, and a predicted branch on each further digit
  branch_free,  // a number's length is counted from its bits
};

// Numbers are separated by exactly one byte.
template <Way kWay>
class Reader {
 public:
  explicit Reader(const char* path) : at_(map_file(path).data()) {}

  // Where the next number starts.
  [[nodiscard]] const char* position() const { return at_; }

  // Up to 7 digits, and mostly one or two.
  std::uint32_t bytewise() {
    if (kWay == Way::branch_free) return tiny();
    return static_cast<std::uint32_t>(digit_by_digit(*at_++ & 0x0F));
  }

  // Up to 7 digits, in one step.
  std::uint32_t tiny() {
    const std::uint64_t word = peek(0);
    const int digits = digits_in(word);
    at_ += digits + 1;
    return value_of(word << (64 - 8 * digits));
  }

  // Up to 7 digits, and mostly over 3.
  std::uint32_t small() {
    auto word = static_cast<std::uint32_t>(peek(0));
    if (kWay == Way::branch_free || (~word & 0x10101010) != 0) return tiny();
    at_ += 4;
    word = (word & 0x0F0F0F0F) * 2561 >> 8;
    return static_cast<std::uint32_t>(digit_by_digit((word & 0x00FF00FF) * 6553601 >> 16));
  }

  // Up to 15 digits, eight at a time.
  std::uint64_t medium() {
    const std::uint64_t word = peek(0);
    if (!all_digits(word)) return tiny();
    at_ += 8;
    return followed_by_rest(value_of(word));
  }

  // Up to 20 digits, sixteen at a time.
  std::uint64_t large() {
    const std::uint64_t high = peek(0);
    const std::uint64_t low = peek(8);
    if (!all_digits(high & low)) return medium();
    at_ += 16;
    return followed_by_rest(value_of(high) * std::uint64_t{100'000'000} + value_of(low));
  }

 private:
  static constexpr std::uint64_t kDigitBits = 0x1010101010101010;

  [[nodiscard]] std::uint64_t peek(int offset) const {
    std::uint64_t word = 0;
    std::memcpy(&word, at_ + offset, sizeof word);
    return word;
  }

  static bool all_digits(std::uint64_t word) { return (~word & kDigitBits) == 0; }
  static int digits_in(std::uint64_t word) { return std::countr_zero(~word & kDigitBits) >> 3; }

  static std::uint32_t value_of(std::uint64_t word) {
    word = (word & 0x0F0F0F0F0F0F0F0F) * 2561 >> 8;
    word = (word & 0x00FF00FF00FF00FF) * 6553601 >> 16;
    return static_cast<std::uint32_t>((word & 0x0000FFFF0000FFFF) * 42949672960001 >> 32);
  }

  std::uint64_t digit_by_digit(std::uint64_t value) {
    for (char next = 0; (next = *at_++) >= '0';) value = 10 * value + (next & 0x0F);
    return value;
  }

  std::uint64_t followed_by_rest(std::uint64_t leading) {
    static constexpr std::array<std::uint32_t, 8> kPowers{1,     10,     100,     1000,
                                                          10000, 100000, 1000000, 10000000};
    if (kWay == Way::branching) return digit_by_digit(leading);
    const std::uint64_t word = peek(0);
    const int digits = digits_in(word);
    at_ += digits + 1;
    return leading * kPowers[digits] + value_of(word << 8 << (56 - 8 * digits));
  }

  const char* at_;
};

// Calls `solve` with a reader, for the arguments `branching|branch-free FILE`.
template <class Solve>
void run(char** argv, Solve solve) {
  if (std::string_view(argv[1]) == "branching") {
    solve(Reader<Way::branching>(argv[2]));
  } else {
    solve(Reader<Way::branch_free>(argv[2]));
  }
}

class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer() { flush(); }

  // The next line's place, with room to spare for wide stores.
  char* begin_line() {
    if (used_ + 128 > buffer_.size()) flush();
    return &buffer_[used_];
  }

  void end_line(const char* end) { used_ = end - buffer_.data(); }

  // Copies 16 bytes and keeps `length` of them.
  void append(const std::array<char, 16>& text, std::size_t length) {
    if (used_ + text.size() > buffer_.size()) flush();
    std::memcpy(&buffer_[used_], text.data(), text.size());
    used_ += length;
  }

 private:
  void flush() {
    std::fwrite(buffer_.data(), 1, used_, stdout);
    used_ = 0;
  }

  std::array<char, 1 << 16> buffer_{};
  std::size_t used_ = 0;
};

// The two lines that a problem answers with.
class Verdicts {
 public:
  Verdicts(std::string_view lose, std::string_view win) : lengths_{lose.size(), win.size()} {
    lose.copy(texts_[0].data(), texts_[0].size());
    win.copy(texts_[1].data(), texts_[1].size());
  }

  void append(bool wins) { writer_.append(texts_[wins ? 1 : 0], lengths_[wins ? 1 : 0]); }

 private:
  std::array<std::array<char, 16>, 2> texts_{};
  std::array<std::size_t, 2> lengths_;
  Writer writer_;
};

}  // namespace rival
