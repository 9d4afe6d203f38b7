#include "tests/support/oracle.h"

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>
#include <tuple>

namespace oracle {

bool operator<(const State& a, const State& b) {
  return std::tie(a.piles, a.limit, a.set) < std::tie(b.piles, b.limit, b.set);
}

Oracle::Oracle(const std::string& spec, bool misere) : misere_(misere) {
  const std::map<std::string, std::string> codes{
      {"kayles", "0.77"}, {"dawson-chess", "0.137"}, {"dawson-kayles", "0.07"}};
  std::istringstream text(codes.contains(spec) ? "octal:" + codes.at(spec) : spec);
  std::getline(text, family_, ':');
  std::getline(text, argument_);
  const std::set<std::string> known{"bash",     "euclid",    "fibonacci", "grundy",
                                    "lasker",   "moore",     "nim",       "octal",
                                    "sherlock", "staircase", "subtract",  "wythoff"};
  if (!known.contains(family_))
    throw std::invalid_argument("the oracle lacks the moves of " + spec);
  if (family_ == "octal") {
    if (argument_[0] == '.') argument_.insert(0, 1, '0');
    std::erase(argument_, '.');
    return;
  }
  std::istringstream list(argument_.starts_with("powers:") ? argument_.substr(7) : argument_);
  for (std::uint64_t number = 0; list >> number; list.ignore()) {
    numbers_.push_back(number);
    if (list.peek() != '.') continue;
    list.ignore(2) >> number;
    while (numbers_.back() < number) numbers_.push_back(numbers_.back() + 1);
  }
}

bool Oracle::is_in_set(const State& state, std::uint64_t take) const {
  Numbers set = argument_.empty() ? state.set : numbers_;
  if (argument_.starts_with("powers")) set = {1};
  if (argument_ == "fibonacci") set = {1, 1};
  for (std::uint64_t n = 1; n <= take; ++n) {
    if (argument_ == "squares") set.push_back(n * n);
    if (argument_ == "fibonacci" && set.back() < take)
      set.push_back(set.back() + set[set.size() - 2]);
    if (argument_.starts_with("powers") && set.back() < take)
      set.push_back(set.back() * numbers_[0]);
    if (argument_ == "primes" && n > 1 && take % n == 0) return n == take;
  }
  return std::find(set.begin(), set.end(), take) != set.end();
}

// What taking so many from one pile may leave: 1 for nothing, 2 for one pile, 4 for two.
unsigned Oracle::what_may_be_left(const State& state, std::uint64_t size,
                                  std::uint64_t take) const {
  if (family_ == "octal") return take < argument_.size() ? argument_[take] - '0' : 0;
  if (take == 0) return family_ == "grundy" || family_ == "lasker" ? 4 : 0;
  bool allowed = family_ != "grundy";
  if (family_ == "bash") allowed = take <= (numbers_.empty() ? state.limit : numbers_[0]);
  if (family_ == "fibonacci") allowed = take <= (state.limit != 0 ? state.limit : size - 1);
  if (family_ == "subtract") allowed = is_in_set(state, take);
  return allowed ? 3 : 0;
}

Option Oracle::play(const State& state, const std::vector<Change>& changes) const {
  State after = state;
  for (const auto [pile, left, split] : changes) {
    const std::uint64_t take = state.piles[pile] - left - split;
    after.piles[pile] = left;
    if (split != 0) after.piles.insert(after.piles.begin() + pile + 1, split);
    if (family_ == "staircase" && pile > 0) after.piles[pile - 1] += take;
    if (family_ == "fibonacci") after.limit = (numbers_.empty() ? 2 : numbers_[0]) * take;
  }
  return {changes, after};
}

void Oracle::add_moves_on_pile(const State& state, std::uint32_t pile,
                               std::vector<Option>& out) const {
  for (std::uint64_t take = 0; take <= state.piles[pile]; ++take) {
    const std::uint64_t rest = state.piles[pile] - take;
    if (family_ == "euclid" && (state.piles[1 - pile] == 0 || take % state.piles[1 - pile] != 0))
      continue;
    const unsigned digit = what_may_be_left(state, state.piles[pile], take);
    if ((digit & (rest == 0 ? 1 : 2)) != 0) out.push_back(play(state, {{pile, rest}}));
    for (std::uint64_t a = 1; (digit & 4) != 0 && 2 * a <= rest; ++a) {
      if (family_ != "grundy" || 2 * a != rest) out.push_back(play(state, {{pile, a, rest - a}}));
    }
  }
}

std::vector<Option> Oracle::moore_options(const State& state) const {
  const std::uint64_t most = numbers_.empty() ? state.limit : numbers_[0];
  std::vector<Option> all{{{}, state}};
  for (std::uint32_t pile = 0; pile < state.piles.size(); ++pile) {
    for (std::size_t i = all.size(); i-- > 0;) {
      for (std::uint64_t left = 0; left < state.piles[pile] && all[i].changes.size() < most;
           ++left) {
        std::vector<Change> changes = all[i].changes;
        changes.push_back({pile, left});
        all.push_back(play(state, changes));
      }
    }
  }
  all.erase(all.begin());
  return all;
}

std::vector<Option> Oracle::options(const State& state) const {
  if (family_ == "moore") return moore_options(state);
  const Numbers& piles = state.piles;
  std::vector<Option> all;
  for (std::uint32_t pile = argument_ == "floor" ? 1 : 0; pile < piles.size(); ++pile) {
    add_moves_on_pile(state, pile, all);
  }
  if (family_ == "wythoff" && !numbers_.empty()) {
    for (std::uint64_t a = 1; a <= piles[0]; ++a) {
      for (std::uint64_t b = a - std::min(a - 1, numbers_[0]);
           b <= std::min(piles[1], a + numbers_[0]); ++b)
        all.push_back(play(state, {{0, piles[0] - a}, {1, piles[1] - b}}));
    }
    return all;
  }
  if ((family_ != "wythoff" && family_ != "sherlock") || piles.size() < 2) return all;
  for (std::uint64_t take = 1; take <= *std::min_element(piles.begin(), piles.end()); ++take) {
    std::vector<Change> changes(piles.size());
    for (std::uint32_t i = 0; i < piles.size(); ++i) changes[i] = {i, piles[i] - take};
    all.push_back(play(state, changes));
  }
  return all;
}

bool Oracle::wins(const State& state) {
  if (const auto known = wins_.find(state); known != wins_.end()) return known->second;
  const std::vector<Option> all = options(state);
  const auto leaves_loss = [this](const Option& option) { return !wins(option.after); };
  return wins_[state] = all.empty() ? misere_ : std::any_of(all.begin(), all.end(), leaves_loss);
}

std::uint64_t Oracle::length(const State& state) {
  if (const auto known = lengths_.find(state); known != lengths_.end()) return known->second;
  std::vector<std::uint64_t> lengths;
  for (const Option& option : options(state)) {
    if (!wins(state) || !wins(option.after)) lengths.push_back(1 + length(option.after));
  }
  if (lengths.empty()) return 0;
  return lengths_[state] = wins(state) ? std::ranges::min(lengths) : std::ranges::max(lengths);
}

std::uint64_t Oracle::grundy(const State& state) {
  if (const auto known = values_.find(state); known != values_.end()) return known->second;
  std::set<std::uint64_t> seen;
  for (const Option& option : options(state)) seen.insert(grundy(option.after));
  std::uint64_t value = 0;
  while (seen.contains(value)) ++value;
  return values_[state] = value;
}

}  // namespace oracle
