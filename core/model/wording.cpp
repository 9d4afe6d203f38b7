#include "core/model/wording.h"

#include <algorithm>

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

}  // namespace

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
  Wide any = 0;
  for (const Wide number : numbers) any |= number;
  const std::size_t width = str::format("{:b}", any).size();
  std::vector<std::string> items;
  for (const Wide number : numbers)
    items.push_back(str::format("{} = {:0{}b}", number, number, width));
  return in_a_row(items, ", ");
}

Working working_as_nim(Play play, std::span<const Wide> values, std::optional<std::size_t> chosen) {
  const bool misere = play == Play::misere;
  const auto large = std::ranges::count_if(values, [](Wide value) { return value > 1; });
  Wide sum = 0;
  for (const Wide value : values) sum ^= value;
  Working working = misere ? misere_ending(values, chosen) : Working();
  if (!misere || large > 0) {
    working.numbers =
        values.size() == 1
            ? str::format("There is just one number, so the XOR is {}.", sum)
            : str::format("In binary they are {}. Their XOR is {:b}{}.", in_binary(values), sum,
                          sum < 2 ? "" : str::format(" in binary, which is {}", sum));
    if (chosen && (!misere || large > (values[*chosen] > 1 ? 1 : 0)))
      working.choice = str::format("To make the XOR 0, the {0} must become {0} XOR {1} = {2}.",
                                   values[*chosen], sum, values[*chosen] ^ sum);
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
