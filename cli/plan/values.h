// Functions that read the value of one flag. For a bad value they throw Error, with a message that
// starts with the flag's name.
#pragma once

#include <optional>

#include "cli/flags/command.h"
#include "core/base/format.h"
#include "core/generate/range.h"
#include "io/base/error.h"

namespace nimsum {

// Returns `read(value)`, or nullopt if the flag is absent.
template <class Read>
auto read_flag(const Flags& flags, Flag flag, Read read)
    -> std::optional<decltype(read(std::string_view()))> {
  const std::optional<std::string_view> value = flags.get(flag);
  if (!value) return std::nullopt;
  try {
    return read(*value);
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", name_of(flag), error.what()));
  }
}

// Calls `read(value)` for each occurrence of the flag.
template <class Read>
void read_each(const Flags& flags, Flag flag, Read read) {
  try {
    for (const std::string& value : flags.all(flag)) read(value);
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", name_of(flag), error.what()));
  }
}

// Returns the comma-separated names from all occurrences of the flag, without duplicates.
std::vector<std::string> read_names(const Flags& flags, Flag flag);

// Returns the flag's value, which must be one of the choices in the table of flags.
std::optional<std::string_view> read_choice(const Flags& flags, Flag flag,
                                            OutputKind writes = OutputKind::nothing);

std::optional<Pile> read_count(const Flags& flags, Flag flag, Pile least = 0,
                               Pile most = kLargestPile);
// Accepts A..B, a single number, or a comma-separated list of ranges and numbers.
std::optional<Range> read_range(const Flags& flags, Flag flag, Pile least = 0,
                                Pile most = kLargestPile);

}  // namespace nimsum
