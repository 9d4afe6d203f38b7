#include "core/explain/wording.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

namespace nimsum {
namespace {

constexpr std::size_t kMostDecimalDigits = 40;

// Each `put_` function writes into a buffer that must be large enough, and returns the end of what
// it wrote.
char* put_text(char* out, std::string_view text) { return std::ranges::copy(text, out).out; }

char* put_decimal(char* out, Uint128 number) {
  const auto narrow = static_cast<Pile>(number);
  if (narrow != number) return put_text(out, str::format("{}", number));
  return std::to_chars(out, out + kMostDecimalDigits, narrow).ptr;
}

// Writes eight digits at a time: the multiplication spreads eight bits over eight bytes, highest
// bit first. It may therefore overwrite up to seven bytes beyond the returned end.
char* put_binary(char* out, Uint128 number, std::size_t width) {
  for (std::size_t left = width, count = 0; left > 0; left -= count, out += count) {
    count = (left - 1) % 8 + 1;
    const std::uint64_t bits = static_cast<std::uint8_t>(number >> (left - count) << (8 - count));
    const std::uint64_t digits =
        (bits * 0x8040201008040201 >> 7 & 0x0101010101010101) | 0x3030303030303030;
    std::memcpy(out, &digits, sizeof digits);
  }
  return out;
}

// Returns the number of binary digits in the largest number, and at least 1.
template <class Number>
std::size_t binary_width(std::span<const Number> numbers) {
  Uint128 any = 1;
  for (const Number number : numbers) any |= number;
  const auto high = static_cast<Pile>(any >> 64);
  return high != 0 ? 64 + std::bit_width(high) : std::bit_width(static_cast<Pile>(any));
}

// Returns an upper bound on the decimal length of a number with this many bits: one digit per three
// bits, plus one for rounding and one for a sign.
std::size_t max_decimal_length(std::size_t binary_width) { return binary_width / 3 + 2; }

}  // namespace

std::string joined(std::initializer_list<std::string_view> texts) {
  std::size_t size = 0;
  for (const std::string_view text : texts) size += text.size();
  std::string all;
  all.reserve(size);
  for (const std::string_view text : texts) all += text;
  return all;
}

template <class Number>
std::string english_span_list(std::span<const Number> numbers, std::string_view last_separator) {
  if (numbers.empty()) return "none";
  const std::size_t each = max_decimal_length(binary_width(numbers)) + 2;
  std::string text(numbers.size() * each + last_separator.size() + kMostDecimalDigits, '\0');
  char* out = put_decimal(text.data(), numbers[0]);
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    out = i + 1 < numbers.size() ? put_text(out, ", ") : put_text(out, last_separator);
    out = put_decimal(out, numbers[i]);
  }
  text.resize(out - text.data());
  return text;
}

template std::string english_span_list(std::span<const Pile>, std::string_view);
template std::string english_span_list(std::span<const Uint128>, std::string_view);

std::string english_list(std::span<const std::string> items, std::string_view last_separator) {
  std::string text = items.empty() ? "none" : "";
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last_separator : ", ";
    text += items[i];
  }
  return text;
}

std::string sentences(std::initializer_list<std::string_view> texts) {
  std::size_t size = texts.size();
  for (const std::string_view text : texts) size += text.size();
  std::string all;
  all.reserve(size);
  for (const std::string_view text : texts)
    all.append(all.empty() || text.empty() ? "" : " ").append(text);
  return all;
}

std::string PileNames::operator()(std::size_t index) const {
  return "pile " + std::to_string(index + first);
}

std::string PileNames::operator()(std::span<const Pile> indexes) const {
  std::vector<Pile> numbers(indexes.begin(), indexes.end());
  for (Pile& number : numbers) number += first;
  return (numbers.size() == 1 ? "pile " : "piles ") + english_number_list(numbers);
}

std::string stones(Uint128 count) {
  return str::format("{} stone{}", count, count == 1 ? "" : "s");
}

std::string each_in_binary(std::span<const Uint128> numbers) {
  if (numbers.empty()) return "none";
  const std::size_t width = binary_width(numbers);
  std::string text(numbers.size() * (max_decimal_length(width) + width + 5) + kMostDecimalDigits,
                   '\0');
  char* out = text.data();
  for (const Uint128 number : numbers) {
    if (out != text.data()) out = put_text(out, ", ");
    out = put_binary(put_text(put_decimal(out, number), " = "), number, width);
  }
  text.resize(out - text.data());
  return text;
}

std::string in_decimal(Uint128 number) {
  std::array<char, kMostDecimalDigits> digits{};
  return {digits.data(), put_decimal(digits.data(), number)};
}

std::string in_binary(Uint128 number, std::span<const Uint128> as_wide_as) {
  std::array<char, 8 * sizeof number + 8> digits{};
  return {digits.data(), put_binary(digits.data(), number, binary_width(as_wide_as))};
}

std::string limit_and_set_in_words(const Position& position) {
  constexpr std::size_t kMostShown = 20;
  std::string text = position.limit == 0 ? "" : str::format(" with the limit {}", position.limit);
  if (position.set.empty()) return text;
  const std::span<const Pile> shown = position.set.first(std::min(position.set.size(), kMostShown));
  return str::format("{} {} the set {}{}", text, text.empty() ? "with" : "and",
                     english_number_list(std::vector(shown.begin(), shown.end()), ", "),
                     shown.size() < position.set.size() ? ", ..." : "");
}

}  // namespace nimsum
