// Edits a JSON value at dotted paths, the same kind of paths that fields are read from.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "io/base/value.h"

namespace nimsum {

struct JsonEdit {
  std::string_view path;  // in the syntax of Value::find
  std::string json;       // the new value; empty to remove the old one
};

// Appends `value` with the edits applied and everything else unchanged. Missing steps of a path are
// created as objects. A removed array element becomes null, so the others keep their indices.
void append_edited(Bytes& out, Value value, std::span<const JsonEdit> edits);

}  // namespace nimsum
