// This folder solves positions that no formula or table covers, by searching the game tree.
//
// Search finds verdicts, and is the base of MisereSearch, SherlockSearch and ListedSearch.
// ValueSearch finds numbers, such as Grundy values (grundy_values.h) and game lengths
// (game_length.h). Both cache their results in a Memo. SearchBudget (bounds.h) rejects a position
// that is too large before its search begins.
#pragma once

#include <algorithm>
#include <atomic>
#include <optional>
#include <vector>

#include "core/base/read_mostly_lock.h"
#include "core/search/memo.h"

namespace nimsum {

// An exact win/lose search whose results are memoized across queries. It enforces no limit itself:
// a subclass must either check the position with SearchBudget first, or count steps as it searches.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  // Returns the memory used by the memo.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 protected:
  // Returns whether the player to move wins. All threads share the memo: lookups run concurrently,
  // but only one thread searches at a time.
  [[nodiscard]] bool node_wins(Node root) const;

 private:
  // Returns the verdict if it is known without a search. Must return one for a node that has no
  // move.
  [[nodiscard]] virtual std::optional<bool> verdict_by_rule(Node node) const = 0;
  // Emits the nodes one move away. The last is searched first, so the option with the shallowest
  // game tree should come last.
  virtual void each_option(Node node, const NodeSink& emit) const = 0;

  class Walk;

  mutable ReadMostlyLock lock_;
  mutable Memo memo_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

// Sets `out` to the node without the pile at `index`.
inline void remove_pile(Node node, std::size_t index, std::vector<std::uint32_t>& out) {
  out.assign(node.begin(), node.end());
  out.erase(out.begin() + static_cast<std::ptrdiff_t>(index));
}

inline void insert_pile(std::vector<std::uint32_t>& node, std::uint64_t size) {
  node.insert(std::upper_bound(node.begin(), node.end(), size), static_cast<std::uint32_t>(size));
}

}  // namespace nimsum
