#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "io/bytes.h"

namespace nimsum {

enum class JsonKind : std::uint8_t { object, array, key, string, number, boolean, null };

struct JsonNode {
  std::uint32_t offset = 0;
  std::uint32_t length = 0;
  std::uint32_t span = 1;  // it and all that it holds, in nodes
  JsonKind kind = JsonKind::null;
};

// A value in a tree. Values stay as they were spelled, so no number is ever rounded.
class JsonValue {
 public:
  JsonValue(const char* text, const JsonNode* node) : text_(text), node_(node) {}

  [[nodiscard]] JsonKind kind() const { return node_->kind; }
  [[nodiscard]] bool is_container() const { return kind() <= JsonKind::array; }
  [[nodiscard]] std::string_view raw() const { return {text_ + node_->offset, node_->length}; }

  // An array's elements, or an object's keys and values in turn.
  template <class Visit>
  void for_each_child(Visit visit) const {
    for (const JsonNode* child = node_ + 1; child != node_ + node_->span; child += child->span) {
      visit(JsonValue(text_, child));
    }
  }

  // A member in any letter case, an element by its index, or a dotted path of those. Gives nothing
  // for null. Throws BadRecord if a key is there twice.
  [[nodiscard]] std::optional<JsonValue> find(std::string_view path) const;
  [[nodiscard]] std::optional<JsonValue> find_even_null(std::string_view path) const;

 private:
  [[nodiscard]] std::optional<JsonValue> child(std::string_view name) const;

  const char* text_;
  const JsonNode* node_;
};

// Parses one array or object at a time with simdjson, and validates all of it.
class JsonTree {
 public:
  JsonTree();
  JsonTree(const JsonTree&) = delete;
  JsonTree& operator=(const JsonTree&) = delete;
  ~JsonTree();

  // Throws BadRecord. The text is trimmed and followed by kPadding readable bytes. The value lasts
  // until the next call, and may lie in a tidied copy of the text.
  JsonValue parse(std::string_view text);

 private:
  class Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace nimsum
