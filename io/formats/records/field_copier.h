#pragma once

#include "io/base/json_text.h"
#include "io/batch/field_columns.h"
#include "io/formats/common/fields.h"

namespace nimsum {

// Copies the values of Field::extra_json from a record into a batch's column.
class FieldCopier {
 public:
  void copy(const Fields& fields, std::size_t game, MemberColumn& column) {
    for (const auto& [source, value] : fields.found) {
      if (source->field != Field::extra_json) continue;
      if (value.kind() == ValueKind::cell || !source->path.empty()) {
        column.add(game, source->path, as_json(value));
        continue;
      }
      value.for_each_member(
          [&](Value key, Value member) { column.add(game, key.text(name_), as_json(member)); });
    }
  }

  // Returns the value as JSON, where a table cell becomes a string. The result is valid until the
  // next call.
  std::string_view as_json(Value value) {
    json_.clear();
    if (value.kind() == ValueKind::cell) {
      append_quoted_bytes(json_, value.text(text_));
      return view(json_);
    }
    return strict_json(value.raw(), json_);
  }

 private:
  Bytes name_;
  Bytes text_;
  Bytes json_;
};

}  // namespace nimsum
