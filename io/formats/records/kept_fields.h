#pragma once

#include "io/batch/field_columns.h"
#include "io/formats/contract/fields.h"

namespace nimsum {

// Copies the fields of a record that --keep names.
class FieldKeeper {
 public:
  void keep(const Fields& fields, std::size_t game, KeptColumn& column);

  // A cell becomes a string. The result lasts until the next call.
  std::string_view as_json(Value value);

 private:
  Bytes name_;
  Bytes text_;
  Bytes json_;
};

}  // namespace nimsum
