// The values in a JSON or CSV record.
#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>

#include "io/base/ascii.h"
#include "io/base/bytes.h"

namespace nimsum {

enum class ValueKind : std::uint8_t {
  object,
  array,
  plain_list,  // an array of only whole numbers; its elements have no nodes
  key,
  string,
  number,
  infinity,  // Python's Infinity, which is not standard JSON
  boolean,
  null,
  cell,         // a cell of a table
  plain_cells,  // adjacent cells with only whole numbers, separated by commas
};

// One value of a record. A record's nodes form a flat array in preorder, so each node is followed
// by its descendants.
struct ValueNode {
  std::uint32_t offset = 0;
  std::uint32_t length = 0;
  std::uint32_t span = 1;  // the number of nodes in this subtree, including this one
  ValueKind kind = ValueKind::null;
  // Set for a string with backslashes, and for a cell that has doubled quotes or had an apostrophe
  // to stop a spreadsheet from running it as a formula.
  bool escaped = false;
};

// A view of one value. It keeps the original text, so no number is ever rounded.
class Value {
 public:
  Value() = default;
  Value(ValueKind kind, std::string_view raw, bool escaped = false)
      : raw_(raw), kind_(kind), escaped_(escaped) {}
  // The node's offset is relative to `text`.
  Value(const char* text, const ValueNode* node)
      : raw_(text + node->offset, node->length),
        node_(node),
        kind_(node->kind),
        escaped_(node->escaped) {}

  // Repoints the value at another text, and reloads its offset, length and kind from its node.
  void point_at(const char* text) {
    raw_ = {text + node_->offset, node_->length};
    kind_ = node_->kind;
    escaped_ = node_->escaped;
  }

  [[nodiscard]] ValueKind kind() const { return kind_; }
  [[nodiscard]] bool is_null() const { return kind_ == ValueKind::null; }
  [[nodiscard]] bool is_list() const {
    return kind_ == ValueKind::array || kind_ == ValueKind::plain_list;
  }
  [[nodiscard]] bool is_container() const { return kind_ == ValueKind::object || is_list(); }
  [[nodiscard]] std::string_view raw() const { return raw_; }
  [[nodiscard]] bool escaped() const { return escaped_; }
  // Returns null for a cell, and for an element of a plain list.
  [[nodiscard]] const ValueNode* node() const { return node_; }

  // Returns the unescaped contents of a string, key or cell, or the raw text of any other value.
  // The result may point into `scratch`.
  [[nodiscard]] std::string_view text(Bytes& scratch) const {
    if (escaped_) return unescaped_text(scratch);
    const bool quoted = kind_ == ValueKind::string || kind_ == ValueKind::key;
    return quoted ? raw_.substr(1, raw_.size() - 2) : raw_;
  }

  template <class Visit>
  void for_each_element(Visit visit) const {
    assert(is_list());
    if (kind_ == ValueKind::array) {
      for (const ValueNode* child = node_ + 1; child != end(); child += child->span) {
        visit(inside(child));
      }
    } else {
      for (std::size_t at = 1; at < raw_.size();) {
        std::size_t stop = at;
        while (is_digit(raw_[stop]) || raw_[stop] == '.') ++stop;
        visit(Value(ValueKind::number, raw_.substr(at, stop - at)));
        at = raw_.find_first_not_of(' ', stop + 1);
      }
    }
  }

  // Calls `visit(key, value)` for each member of an object. Does nothing for other kinds of value.
  template <class Visit>
  void for_each_member(Visit visit) const {
    if (kind_ != ValueKind::object) return;
    for (const ValueNode* key = node_ + 1; key != end(); key += 1 + key[1].span) {
      visit(inside(key), inside(key + 1));
    }
  }

  // Looks up a member by name (ignoring case), an array element by index (-1 is the last), or a
  // dotted path of names and indices. Throws BadRecord if the key occurs twice.
  [[nodiscard]] std::optional<Value> find(std::string_view path) const;
  // Like `find`, but treats a null value as absent.
  [[nodiscard]] std::optional<Value> find_present(std::string_view path) const;

 private:
  [[nodiscard]] const ValueNode* end() const { return node_ + node_->span; }
  [[nodiscard]] Value inside(const ValueNode* node) const {
    return {raw_.data() - node_->offset, node};
  }
  [[nodiscard]] std::string_view unescaped_text(Bytes& scratch) const;
  [[nodiscard]] std::optional<Value> element(std::string_view index) const;
  [[nodiscard]] std::optional<Value> member(std::string_view name) const;

  std::string_view raw_;
  const ValueNode* node_ = nullptr;
  ValueKind kind_ = ValueKind::null;
  bool escaped_ = false;
};

}  // namespace nimsum
