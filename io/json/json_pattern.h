#pragma once

#include <vector>

#include "core/model/run.h"
#include "io/numbers/plain_list.h"
#include "io/records/fields.h"

namespace nimsum {

// The fast path for JSON. Records that a program wrote mostly differ in their values alone. So a
// record that simdjson has parsed becomes a pattern: its text, with a hole for each scalar and each
// plain list. Another record matches if it is the same text around good values, and then has its
// fields in the same holes. Any record that does not match is left to simdjson.
class JsonPattern {
 public:
  // The fields are those of the record. A very large record leaves a pattern that matches nothing.
  void learn(Value record, const Fields& fields);

  // If the record matches, points `fields()` at its values.
  bool match(std::string_view record, PlainListScan scan_list);

  [[nodiscard]] const Fields& fields() const { return fields_; }

 private:
  struct Hole {
    std::uint32_t node;
    Extent before;  // the text since the last hole, in `text_`
  };

  // An edge of a key or container, which lies at a fixed distance behind a hole or the start.
  struct Edge {
    std::size_t holes_before;
    std::uint32_t distance;
  };

  // A key or container in a field. These move when the holes before them change their length.
  struct Floating {
    std::uint32_t node;
    Edge begin;
    Edge end;
  };

  [[nodiscard]] Edge edge_at(std::uint32_t offset) const;
  [[nodiscard]] std::uint32_t offset_of(Edge edge) const;
  [[nodiscard]] std::uint32_t end_of(const Hole& hole) const;
  void point_fields_at(std::string_view record);

  Bytes text_;
  std::vector<ValueNode> nodes_;
  std::vector<Hole> holes_;
  Extent tail_;  // the text behind the last hole
  std::vector<Floating> floating_;
  Fields fields_;
};

}  // namespace nimsum
