#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/flags/command.h"

namespace nimsum {

// Reads a command's words, presets included. Gives nothing if they asked for help, which it then
// has printed. Throws Error.
std::optional<Flags> parse_flags(const Command& command, std::span<const std::string> words);

}  // namespace nimsum
