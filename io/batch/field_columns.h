// The columns in which a Batch stores the other fields of each record, such as its id and answer.
#pragma once

#include <cassert>
#include <optional>
#include <string_view>
#include <vector>

#include "io/base/bytes.h"
#include "io/base/value.h"

namespace nimsum {

// One string per game, stored contiguously. Entries that were never set are empty.
class TextColumn {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] bool blank() const { return text_.empty(); }

  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    if (i >= ends_.size()) return {};
    const std::size_t begin = i == 0 ? 0 : ends_[i - 1];
    return {text_.data() + begin, ends_[i] - begin};
  }

  // Entries must be set in ascending order of `i`.
  void set(std::size_t i, std::string_view text) {
    skip_to(i);
    append(text_, text);
    ends_.push_back(text_.size());
  }

  // Like `set`, but faster for a short text. The text must be followed by padding.
  void set_padded(std::size_t i, std::string_view text) {
    skip_to(i);
    append_padded<32>(text_, text);
    ends_.push_back(text_.size());
  }

  void clear() {
    text_.clear();
    ends_.clear();
  }

 private:
  void skip_to(std::size_t i) {
    assert(i >= ends_.size());
    while (ends_.size() < i) ends_.push_back(text_.size());
  }

  Bytes text_;
  Buffer<std::size_t> ends_;
};

// A copy of one JSON value per game. Entries that were never set are null.
class ValueColumn {
 public:
  [[nodiscard]] bool blank() const { return nodes_.empty(); }

  [[nodiscard]] Value operator[](std::size_t i) const {
    if (texts_[i].empty()) return {};
    return {texts_[i].data(), &nodes_[first_nodes_[i]]};
  }

  // Entries must be set in ascending order of `i`.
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

// The input fields that are copied to the output: for each game, any number of names with their
// JSON values.
class MemberColumn {
 public:
  // `game` must not be less than in the previous call.
  void add(std::size_t game, std::string_view name, std::string_view json) {
    while (firsts_.size() <= game) firsts_.push_back(texts_.size());
    texts_.set(texts_.size(), name);
    texts_.set(texts_.size(), json);
  }

  // Calls `visit(name, json)` for each field of the game.
  template <class Visit>
  void for_each(std::size_t game, Visit visit) const {
    if (game >= firsts_.size()) return;
    const std::size_t end = game + 1 < firsts_.size() ? firsts_[game + 1] : texts_.size();
    for (std::size_t i = firsts_[game]; i < end; i += 2) visit(texts_[i], texts_[i + 1]);
  }

  void clear() {
    texts_.clear();
    firsts_.clear();
  }

 private:
  TextColumn texts_;
  Buffer<std::size_t> firsts_;
};

// For each game, an optional string that text output prints after the result instead of a line
// break. An empty string differs from an unset entry.
class EndingColumn {
 public:
  [[nodiscard]] bool blank() const { return given_.empty(); }

  [[nodiscard]] std::optional<std::string_view> operator[](std::size_t i) const {
    return i < given_.size() && given_[i] ? std::optional(texts_[i]) : std::nullopt;
  }

  // Entries must be set in ascending order of `i`.
  void set(std::size_t i, std::string_view ending) {
    texts_.set(i, ending);
    given_.resize(i);
    given_.push_back(true);
  }

  void clear() {
    texts_.clear();
    given_.clear();
  }

 private:
  TextColumn texts_;
  std::vector<bool> given_;
};

}  // namespace nimsum
