// Changing a JSON value at the paths that --field reads.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "io/base/value.h"

namespace nimsum {

struct JsonEdit {
  std::string_view path;  // as Value::find takes it
  std::string json;       // the new value; empty to remove the old one
};

// Writes the value with these changes, and all else as it was. Objects are made for the steps of a
// path that are missing. An element that is removed becomes null, so the others keep their indices.
void append_edited(Bytes& out, Value value, std::span<const JsonEdit> edits);

}  // namespace nimsum
