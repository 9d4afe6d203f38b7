#pragma once

#include <optional>
#include <string_view>

#include "io/formats/contract/fields.h"

namespace nimsum {

// The field that a key or column seems to stand for, as `is_misere` does for `misere`. A rule that
// is silently ignored would give wrong verdicts.
std::optional<Field> rule_field_like(std::string_view name);

}  // namespace nimsum
