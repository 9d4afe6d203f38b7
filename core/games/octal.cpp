// Octal games, and Grundy's game, which is closely related.
//
// In an octal code such as 0.77, digit k after the point says what taking k stones from a pile may
// leave. The digit is the sum of 1 for no pile, 2 for one pile and 4 for two piles. A 4 before the
// point allows splitting a pile without taking any stones.
#include <string>

#include "core/games/factories.h"
#include "core/games/heap_game.h"

namespace nimsum {
namespace {

// Returns a code's digits without the point or trailing zeros, such as "077" for ".770". Throws
// GameError if the code is invalid.
std::string digits_of(std::string_view code) {
  std::string digits = code.starts_with('.') ? "0" : "";
  digits += code;
  const bool has_point = digits.size() > 1 && digits[1] == '.';
  if (has_point) digits.erase(1, 1);
  if (code == "." || (!has_point && digits.size() != 1) || (digits[0] != '0' && digits[0] != '4') ||
      digits.find_first_not_of("01234567") != std::string::npos) {
    throw GameError("an octal code is 0 or 4, then a point and digits from 0 to 7, such as 0.77");
  }
  while (digits.size() > 1 && digits.back() == '0') digits.pop_back();
  return digits;
}

GamePointer make_from_code(std::string_view code, const GameRequest& request) {
  std::string digits = digits_of(code);
  HeapRule rule;
  for (std::size_t amount = 0; amount < digits.size(); ++amount) {
    const int digit = digits[amount] - '0';
    if (digit == 0) continue;
    rule.takes.push_back({amount, (digit & 1) != 0, (digit & 2) != 0, (digit & 4) != 0});
  }
  if (digits.size() > 1) digits.insert(1, 1, '.');
  return make_heap_game("octal:" + digits, std::move(rule), request);
}

}  // namespace

GamePointer make_octal(const GameRequest& request) {
  return make_from_code(request.argument.value_or(""), request);
}

GamePointer make_kayles(const GameRequest& request) { return make_from_code("0.77", request); }

GamePointer make_dawson_chess(const GameRequest& request) {
  return make_from_code("0.137", request);
}

GamePointer make_dawson_kayles(const GameRequest& request) {
  return make_from_code("0.07", request);
}

// Grundy's game: split one pile into two unequal piles. Its values have no known period.
GamePointer make_grundy(const GameRequest& request) {
  const Take split{.amount = 0, .leaves_none = false, .leaves_one = false, .leaves_two = true};
  return make_heap_game("grundy", {.takes = {split}, .unequal_splits = true}, request);
}

}  // namespace nimsum
