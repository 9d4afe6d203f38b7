#pragma once

#include <algorithm>
#include <atomic>
#include <optional>
#include <vector>

#include "core/base/read_mostly_lock.h"
#include "core/search/memo.h"

namespace nimsum {

// An exact search of a game's positions, which remembers them from one question to the next. It
// has no limit of its own: a caller first has the position admitted by search/bounds.h, or counts
// as it goes.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  // Of what it remembers.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 protected:
  // Threads take turns to search, and so share what each has found. They look that up at once.
  [[nodiscard]] bool node_wins(Node root) const;

 private:
  // The verdict where it is known without a search, as it must be where there is no move.
  [[nodiscard]] virtual std::optional<bool> verdict_by_rule(Node node) const = 0;
  // The last option is searched first, so the shallowest should come last.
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
