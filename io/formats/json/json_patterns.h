#pragma once

#include <array>
#include <vector>

#include "io/formats/common/fields.h"
#include "io/formats/json/json_scan.h"

namespace nimsum {

// The fast path for JSON. Records written by a program usually differ only in their values. So each
// record that simdjson has parsed becomes a pattern: its text, with a hole for each scalar and each
// plain list. A later record matches if it has the same text around valid values, and its fields
// are then in the same holes. Any record that does not match is left to simdjson.
//
// Patterns with a common prefix share their first steps, as in a trie, so a record is scanned once
// however many patterns there are.
class JsonPatterns {
 public:
  explicit JsonPatterns(Simd simd) : scans_(simd) {}
  JsonPatterns(const JsonPatterns&) = delete;
  JsonPatterns& operator=(const JsonPatterns&) = delete;

  // Adds a pattern for the record, whose fields must be `fields`. Very large records are ignored.
  void learn(Value record, const Fields& fields);

  // Returns the record's fields, or null if no pattern matches. They are valid until the next call.
  const Fields* match(std::string_view record);

 private:
  static constexpr std::size_t kMostNodes = 512;

  // The start or end of a node, as a fixed distance after the preceding hole, or after the start of
  // the record if there is none.
  struct Edge {
    std::uint32_t holes_before;
    std::uint32_t distance;
  };

  // A node of a field whose value is an array or object. Each match updates its offset and length.
  struct Inner {
    std::uint32_t node;
    Edge begin;
    Edge end;  // unused for a hole
  };

  struct Pattern {
    Fields fields;  // each value points into `holes_`, or else into `nodes`
    std::vector<ValueNode> nodes;
    std::vector<Inner> inner;
  };

  bool add_steps(std::string_view record, std::span<const ValueNode> holes);
  void add_pattern(const ValueNode* root, std::span<const ValueNode> holes, const Fields& fields);

  JsonScans scans_;
  Bytes text_;
  std::vector<PatternStep> steps_;
  std::vector<Pattern> patterns_;
  std::size_t rejected_ = 0;                 // how many records could not be added as patterns
  std::array<ValueNode, kMostNodes> holes_;  // the values in the last match's holes
};

}  // namespace nimsum
