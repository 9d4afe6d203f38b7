#pragma once

#include <span>

#include "io/formats/common/format.h"

namespace nimsum {

// Every format, under each of its names. Text is the first.
std::span<const Format> formats();

// The name is one in the table.
const Format& format_named(std::string_view name);

inline const Format& text_format() { return formats()[0]; }

}  // namespace nimsum
