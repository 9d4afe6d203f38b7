#pragma once

#include <string>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Appends text with backslash escapes for tabs, line breaks, other control characters and
// backslashes, so that it cannot start a new row or column of the output.
void append_escaped(Bytes& out, std::string_view text);

// Returns text that is safe to print on a terminal. Control characters, except those in `kept`, are
// escaped, and so are bytes that are not valid UTF-8.
std::string without_controls(std::string_view text, std::string_view kept = {});

// Covers both the C0 and the C1 controls, because a terminal may treat U+009B like ESC [.
constexpr bool is_control(char32_t code) { return code < ' ' || (code >= 0x7F && code < 0xA0); }

}  // namespace nimsum
