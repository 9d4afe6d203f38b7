#include "core/search/value_search.h"

namespace nimsum {
namespace {

constexpr std::uint32_t kOpen = UINT32_MAX;  // marks a node on the current path in the memo

// A depth-first search with an explicit stack, since a line of play can be millions of moves long.
// A node is open once its options are listed, and those without a value lie above it on the stack.
class ValueWalk {
 public:
  ValueWalk(Memo& memo, const ValueSearch::EachOption& each_option,
            const ValueSearch::Combine& combine)
      : memo_(memo), each_option_(each_option), combine_(combine) {}

  std::uint32_t solve(Node root) {
    for (reach(root); !starts_.empty();) {
      node_.assign(piles_.begin() + static_cast<std::ptrdiff_t>(starts_.back()), piles_.end());
      if (!open_.empty() && open_.back().height == starts_.size()) close();
      if (!push_known_value(node_)) {
        open();
        continue;
      }
      piles_.resize(starts_.back());
      starts_.pop_back();
    }
    return values_[0];
  }

 private:
  struct Open {
    std::size_t height;       // the stack height when this node is on top
    std::size_t first_value;  // where its options' values start in `values_`
  };

  bool push_known_value(Node node) {
    const std::optional<std::uint32_t> value = memo_.find(node);
    if (value == kOpen) throw ValueSearch::Cycle(node);
    if (value) values_.push_back(*value);
    return value.has_value();
  }

  void reach(Node node) {
    if (push_known_value(node)) return;
    starts_.push_back(piles_.size());
    piles_.insert(piles_.end(), node.begin(), node.end());
  }

  void open() {
    memo_.set(node_, kOpen);
    open_.push_back({starts_.size(), values_.size()});
    each_option_(node_, [this](Node option) { return reach(option), true; });
  }

  void close() {
    memo_.set(node_, combine_(std::span(values_).subspan(open_.back().first_value)));
    values_.resize(open_.back().first_value);
    open_.pop_back();
  }

  Memo& memo_;
  const ValueSearch::EachOption& each_option_;
  const ValueSearch::Combine& combine_;
  std::vector<std::uint32_t> piles_;
  std::vector<std::size_t> starts_;  // the offset in `piles_` of each node on the stack
  std::vector<Open> open_;
  std::vector<std::uint32_t> values_;
  std::vector<std::uint32_t> node_;  // a copy of the node on top of the stack
};

}  // namespace

std::uint32_t ValueSearch::value_of(Node root, const EachOption& each_option,
                                    const Combine& combine) {
  try {
    return ValueWalk(memo_, each_option, combine).solve(root);
  } catch (...) {
    memo_ = {};  // leftover kOpen marks would look like cycles to the next search
    throw;
  }
}

}  // namespace nimsum
