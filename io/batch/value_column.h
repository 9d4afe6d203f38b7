#pragma once

#include <cassert>

#include "io/base/value.h"
#include "io/batch/text_column.h"

namespace nimsum {

// Copies of JSON values, one for each game. Those never set are null.
class ValueColumn {
 public:
  [[nodiscard]] bool blank() const { return nodes_.empty(); }

  [[nodiscard]] Value operator[](std::size_t i) const {
    if (texts_[i].empty()) return {};
    return {texts_[i].data(), &nodes_[first_nodes_[i]]};
  }

  // Entries are set in rising order.
  void set(std::size_t i, Value value) {
    texts_.set(i, value.raw());
    first_nodes_.resize(i + 1);
    first_nodes_[i] = nodes_.size();
    const ValueNode* root = value.node();
    assert(root != nullptr);
    for (ValueNode node : std::span(root, root->span)) {
      node.offset -= root->offset;
      nodes_.push_back(node);
    }
  }

  void clear() {
    texts_.clear();
    nodes_.clear();
  }

 private:
  TextColumn texts_;
  Buffer<ValueNode> nodes_;
  Buffer<std::size_t> first_nodes_;
};

}  // namespace nimsum
