#pragma once

#include <array>
#include <vector>

#include "io/formats/common/fields.h"
#include "io/formats/json/json_scan.h"

namespace nimsum {

// The fast path for JSON. Records that a program wrote mostly differ in their values alone. So a
// record that simdjson has parsed becomes a pattern: its text, with a hole for each scalar and each
// plain list. Another record matches if it is the same text around good values, and then has its
// fields in the same holes. Any record that does not match is left to simdjson.
//
// Patterns that begin alike share their first steps, so a record is read once however many there
// are.
class JsonPatterns {
 public:
  explicit JsonPatterns(Simd simd) : scans_(simd) {}
  JsonPatterns(const JsonPatterns&) = delete;
  JsonPatterns& operator=(const JsonPatterns&) = delete;

  // The fields are those of the record. A very large record is not learned.
  void learn(Value record, const Fields& fields);

  // The record's fields, which last until the next call; or null.
  const Fields* match(std::string_view record);

 private:
  static constexpr std::size_t kMostNodes = 512;

  // An edge of a node, which lies at a fixed distance behind a hole or the start.
  struct Edge {
    std::uint32_t holes_before;
    std::uint32_t distance;
  };

  // A node inside a field that is an array or object.
  struct Inner {
    std::uint32_t node;
    Edge begin;
    Edge end;  // unused for a hole
  };

  struct Pattern {
    Fields fields;  // each points into `holes_`, or else into `nodes`
    std::vector<ValueNode> nodes;
    std::vector<Inner> inner;
  };

  bool add_steps(std::string_view record, std::span<const ValueNode> holes);
  void add_pattern(const ValueNode* root, std::span<const ValueNode> holes, const Fields& fields);

  JsonScans scans_;
  Bytes text_;
  std::vector<PatternStep> steps_;
  std::vector<Pattern> patterns_;
  std::size_t refused_ = 0;                  // records that there was no room for
  std::array<ValueNode, kMostNodes> holes_;  // of the last match
};

}  // namespace nimsum
