#include "core/model/wording.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

namespace nimsum {
namespace {

// Misere play ends otherwise than normal play once no value is above 1.
Working misere_ending(std::span<const Wide> values, std::optional<std::size_t> chosen) {
  const auto ones = std::ranges::count(values, 1);
  Working working{
      .numbers = str::format("None of them is above 1, and the number of 1s is {}, which is {}.",
                             ones, ones % 2 == 0 ? "even" : "odd")};
  if (chosen) working.choice = "The move must leave an odd number of 1s, and nothing larger.";
  return working;
}

constexpr std::size_t kMostDecimalDigits = 40;

// These three write into room that has been made, and give their end.
char* put_text(char* out, std::string_view text) { return std::ranges::copy(text, out).out; }

char* put_decimal(char* out, Wide number) {
  const auto narrow = static_cast<Pile>(number);
  if (narrow != number) return put_text(out, str::format("{}", number));
  return std::to_chars(out, out + kMostDecimalDigits, narrow).ptr;
}

// The product spreads eight bits over eight bytes, the highest bit first. So this may write up to
// seven bytes past its end.
char* put_binary(char* out, Wide number, std::size_t width) {
  for (std::size_t left = width, count = 0; left > 0; left -= count, out += count) {
    count = (left - 1) % 8 + 1;
    const std::uint64_t bits = static_cast<std::uint8_t>(number >> (left - count) << (8 - count));
    const std::uint64_t digits =
        (bits * 0x8040201008040201 >> 7 & 0x0101010101010101) | 0x3030303030303030;
    std::memcpy(out, &digits, sizeof digits);
  }
  return out;
}

// At least one.
template <class Number>
std::size_t binary_width(std::span<const Number> numbers) {
  Wide any = 1;
  for (const Number number : numbers) any |= number;
  const auto high = static_cast<Pile>(any >> 64);
  return high != 0 ? 64 + std::bit_width(high) : std::bit_width(static_cast<Pile>(any));
}

// Three bits never need more than one digit, and the 1 is for a sign.
std::size_t decimal_room(std::size_t binary_width) { return binary_width / 3 + 2; }

std::string in_decimal(Wide number) {
  std::array<char, kMostDecimalDigits> digits{};
  return {digits.data(), put_decimal(digits.data(), number)};
}

// As in "101 in binary, which is 5".
std::string sum_in_words(Wide sum) {
  std::array<char, 8 * sizeof sum + 8> digits{};
  const std::string_view binary(digits.data(),
                                put_binary(digits.data(), sum, binary_width<Wide>({&sum, 1})));
  return sum < 2 ? std::string(binary) : joined({binary, " in binary, which is ", in_decimal(sum)});
}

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
std::string span_in_a_row(std::span<const Number> numbers, std::string_view last_joint) {
  if (numbers.empty()) return "none";
  const std::size_t each = decimal_room(binary_width(numbers)) + 2;
  std::string text(numbers.size() * each + last_joint.size() + kMostDecimalDigits, '\0');
  char* out = put_decimal(text.data(), numbers[0]);
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    out = i + 1 < numbers.size() ? put_text(out, ", ") : put_text(out, last_joint);
    out = put_decimal(out, numbers[i]);
  }
  text.resize(out - text.data());
  return text;
}

template std::string span_in_a_row(std::span<const Pile>, std::string_view);
template std::string span_in_a_row(std::span<const Wide>, std::string_view);

std::string in_a_row(std::span<const std::string> items, std::string_view last_joint) {
  std::string text = items.empty() ? "none" : "";
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last_joint : ", ";
    text += items[i];
  }
  return text;
}

std::string stones(Wide count) { return str::format("{} stone{}", count, count == 1 ? "" : "s"); }

std::string in_binary(std::span<const Wide> numbers) {
  if (numbers.empty()) return "none";
  const std::size_t width = binary_width(numbers);
  std::string text(numbers.size() * (decimal_room(width) + width + 5) + kMostDecimalDigits, '\0');
  char* out = text.data();
  for (const Wide number : numbers) {
    if (out != text.data()) out = put_text(out, ", ");
    out = put_binary(put_text(put_decimal(out, number), " = "), number, width);
  }
  text.resize(out - text.data());
  return text;
}

Working working_as_nim(Play play, std::span<const Wide> values, std::optional<std::size_t> chosen) {
  const bool misere = play == Play::misere;
  const auto large = std::ranges::count_if(values, [](Wide value) { return value > 1; });
  Wide sum = 0;
  for (const Wide value : values) sum ^= value;
  Working working = misere ? misere_ending(values, chosen) : Working();
  if (!misere || large > 0) {
    working.numbers = values.size() == 1
                          ? str::format("There is just one number, so the XOR is {}.", sum)
                          : joined({"In binary they are ", in_binary(values), ". Their XOR is ",
                                    sum_in_words(sum), "."});
    if (chosen && (!misere || large > (values[*chosen] > 1 ? 1 : 0))) {
      const std::string size = in_decimal(values[*chosen]);
      working.choice = joined({"To make the XOR 0, the ", size, " must become ", size, " XOR ",
                               in_decimal(sum), " = ", in_decimal(values[*chosen] ^ sum), "."});
    }
  }
  working.method = "The player to move loses exactly when the XOR of those numbers is 0.";
  if (misere)
    working.method +=
        " The exception is when none of them is above 1: then that player loses exactly when the "
        "number of 1s is odd.";
  return working;
}

Working working_by_values(std::string_view method, Play play, std::span<const Pile> piles,
                          Move move, const std::function<Wide(Pile)>& worth) {
  std::vector<Wide> values;
  std::vector<std::string> items;
  for (const Pile size : piles)
    items.push_back(
        str::format("a pile of {} is worth {}", size, values.emplace_back(worth(size))));
  Working working = working_as_nim(
      play, values, move.empty() ? std::nullopt : std::optional<std::size_t>(move[0].pile));
  working.method = str::format("{} Find what each pile is worth. {}", method, working.method);
  working.numbers = str::format("Here {}. {}", in_a_row(items), working.numbers);
  if (move.empty()) return working;
  const Part& part = move[0];
  working.choice += part.split == 0
                        ? str::format(" A pile of {} is worth {}.", part.left, worth(part.left))
                        : str::format(" Piles of {} and {} are together worth {} XOR {} = {}.",
                                      part.left, part.split, worth(part.left), worth(part.split),
                                      worth(part.left) ^ worth(part.split));
  return working;
}

Working working_by_search(bool wins) {
  return {
      .method = "No simple formula covers this position, so it was decided by a computer search.",
      .numbers = wins ? "The search finds a way to force a win."
                      : "The search finds no way to force a win."};
}

std::string limit_and_set_in_words(const Position& position) {
  constexpr std::size_t kMostShown = 20;
  std::string text = position.limit == 0 ? "" : str::format(" with the limit {}", position.limit);
  if (position.set.empty()) return text;
  const std::span<const Pile> shown = position.set.first(std::min(position.set.size(), kMostShown));
  return str::format("{} {} the set {}{}", text, text.empty() ? "with" : "and",
                     numbers_in_a_row(std::vector(shown.begin(), shown.end()), ", "),
                     shown.size() < position.set.size() ? ", ..." : "");
}

}  // namespace nimsum
