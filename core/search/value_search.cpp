#include "core/search/value_search.h"

namespace nimsum {
namespace {

constexpr std::uint32_t kOpen = UINT32_MAX;  // in the memo, for a node on the line of play

// Depth first, on a stack of its own, since a line of play can be millions of moves long. Above an
// open node lie those of its options that are yet to be valued.
class ValueWalk {
 public:
  ValueWalk(Memo& memo, const ValueSearch::EachOption& each_option,
            const ValueSearch::Combine& combine)
      : memo_(memo), each_option_(each_option), combine_(combine) {}

  std::uint32_t solve(Node root) {
    for (reach(root); !starts_.empty();) {
      node_.assign(piles_.begin() + static_cast<std::ptrdiff_t>(starts_.back()), piles_.end());
      if (!open_.empty() && open_.back().height == starts_.size()) close();
      if (!take_value(node_)) {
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
    std::size_t height;       // of the stack
    std::size_t first_value;  // of its options
  };

  bool take_value(Node node) {
    const std::optional<std::uint32_t> value = memo_.find(node);
    if (value == kOpen) throw ValueSearch::Cycle(node);
    if (value) values_.push_back(*value);
    return value.has_value();
  }

  void reach(Node node) {
    if (take_value(node)) return;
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
  std::vector<std::size_t> starts_;  // of each node on the stack, in `piles_`
  std::vector<Open> open_;
  std::vector<std::uint32_t> values_;
  std::vector<std::uint32_t> node_;  // the top one
};

}  // namespace

std::uint32_t ValueSearch::value_of(Node root, const EachOption& each_option,
                                    const Combine& combine) {
  try {
    return ValueWalk(memo_, each_option, combine).solve(root);
  } catch (...) {
    memo_ = {};  // it has open nodes
    throw;
  }
}

}  // namespace nimsum
