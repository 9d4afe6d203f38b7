#include "core/search/search.h"

#include <shared_mutex>

namespace nimsum {
namespace {

// A memo larger than this is cleared before the next search.
constexpr std::size_t kMostKeptBytes = std::size_t{128} << 20;

}  // namespace

// A depth-first search with an explicit stack, since a line of play can be millions of moves long.
// A node is open once its options are listed, and its undecided options lie above it on the stack.
class Search::Walk {
 public:
  explicit Walk(const Search& search) : search_(search) {}

  bool solve(Node root) {
    push(root);
    while (true) {
      const std::optional<bool> won = decide_top();
      if (!won) continue;
      if (open_.empty()) return *won;
      if (*won) {
        truncate_stack(starts_.size() - 1);
      } else {
        close(true);
      }
    }
  }

  [[nodiscard]] std::optional<bool> known(Node node) const {
    const std::optional<bool> won = search_.verdict_by_rule(node);
    if (won) return won;
    const std::optional<std::uint32_t> kept = search_.memo_.find(node);
    return kept ? std::optional(kept != 0) : std::nullopt;
  }

 private:
  // Returns the verdict of the top node, or opens that node and returns nullopt. An open node that
  // is back on top has no lost option, and so is lost.
  std::optional<bool> decide_top() {
    if (!open_.empty() && open_.back() == starts_.size()) close(false);
    const std::optional<bool> won = known(top());
    if (!won) open_top();
    return won;
  }

  void open_top() {
    open_.push_back(starts_.size());
    parent_.assign(top().begin(), top().end());
    search_.each_option(parent_, [this](Node option) {
      const std::optional<bool> won = known(option);
      if (!won) push(option);
      if (won == false) close(true);
      return won != false;
    });
  }

  void close(bool won) {
    truncate_stack(open_.back());
    open_.pop_back();
    search_.memo_.set(top(), won ? 1 : 0);
  }

  [[nodiscard]] Node top() const { return Node(piles_).subspan(starts_.back()); }

  void push(Node node) {
    starts_.push_back(piles_.size());
    piles_.insert(piles_.end(), node.begin(), node.end());
  }

  void truncate_stack(std::size_t nodes) {
    if (nodes < starts_.size()) piles_.resize(starts_[nodes]);
    starts_.resize(nodes);
  }

  const Search& search_;
  std::vector<std::uint32_t> piles_;
  std::vector<std::size_t> starts_;  // the offset in `piles_` of each node on the stack
  std::vector<std::size_t> open_;    // the height of the stack at each open node
  std::vector<std::uint32_t> parent_;
};

bool Search::node_wins(Node root) const {
  Walk walk(*this);
  {
    const std::shared_lock reading(lock_);
    if (const std::optional<bool> won = walk.known(root)) return *won;
  }
  const std::scoped_lock searching(lock_);
  if (memo_.bytes() > kMostKeptBytes) memo_ = {};
  const bool won = walk.solve(root);
  bytes_ = memo_.bytes();
  return won;
}

}  // namespace nimsum
