#pragma once

#include <string>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Writes text so that it can add no row and no column: tabs, line breaks and other control
// characters as backslash escapes.
void append_escaped(Bytes& out, std::string_view text);

// With control characters as escapes, but for those `kept`, so that a terminal only shows the text.
// Bytes that are not UTF-8 are escaped too.
std::string without_controls(std::string_view text, std::string_view kept = {});

// Both ranges, since a terminal may obey U+009B as it does ESC [.
constexpr bool is_control(char32_t code) { return code < ' ' || (code >= 0x7F && code < 0xA0); }

}  // namespace nimsum
