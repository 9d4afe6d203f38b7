// An exhaustive game-tree search, written from the rules alone. It shares no code with core.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace oracle {

using Numbers = std::vector<std::uint64_t>;

struct State {
  Numbers piles;
  std::uint64_t limit = 0;  // 0 for none
  Numbers set;

  friend bool operator<(const State& a, const State& b);
};

// What a move does to one pile. A split leaves `left` and `split`; otherwise `split` is 0.
struct Change {
  std::uint32_t pile = 0;
  std::uint64_t left = 0;
  std::uint64_t split = 0;
};

struct Option {
  std::vector<Change> changes;
  State after;
};

class Oracle {
 public:
  Oracle(const std::string& spec, bool misere);

  // Every legal move, in the standard order. Moore's moves come in no particular order.
  [[nodiscard]] std::vector<Option> options(const State& state) const;
  bool wins(const State& state);
  // In normal play.
  std::uint64_t grundy(const State& state);
  // The moves until the end, when the winner hurries and the loser delays.
  std::uint64_t length(const State& state);

 private:
  [[nodiscard]] bool is_in_set(const State& state, std::uint64_t take) const;
  [[nodiscard]] unsigned what_may_be_left(const State& state, std::uint64_t size,
                                          std::uint64_t take) const;
  void add_moves_on_pile(const State& state, std::uint32_t pile, std::vector<Option>& out) const;
  [[nodiscard]] Option play(const State& state, const std::vector<Change>& changes) const;
  [[nodiscard]] std::vector<Option> moore_options(const State& state) const;

  std::string family_;
  std::string argument_;
  Numbers numbers_;  // those of the argument
  bool misere_;
  std::map<State, bool> wins_;
  std::map<State, std::uint64_t> values_;
  std::map<State, std::uint64_t> lengths_;
};

}  // namespace oracle
