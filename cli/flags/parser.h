#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/flags/command.h"

namespace nimsum {

// Parses a command's arguments, and adds the defaults of any preset or script. If the arguments ask
// for help, prints it and returns nothing. Throws Error.
std::optional<Flags> parse_flags(const Command& command, std::span<const std::string> words);

}  // namespace nimsum
