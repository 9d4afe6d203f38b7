// Reading the value of one flag. A bad one throws Error, led by the flag's name.
#pragma once

#include <optional>

#include "cli/flags/command.h"
#include "core/base/format.h"
#include "core/generate/range.h"
#include "io/base/error.h"

namespace nimsum {

// Gives `read(value)`, or nothing if the flag is absent.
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

// Calls `read(value)` each time that the flag was given.
template <class Read>
void read_each(const Flags& flags, Flag flag, Read read) {
  try {
    for (const std::string& value : flags.all(flag)) read(value);
  } catch (const Error& error) {
    throw Error(str::format("{}: {}", name_of(flag), error.what()));
  }
}

// Names with commas between, from each time that the flag was given, and without repeats.
std::vector<std::string> read_names(const Flags& flags, Flag flag);

// One of the words that the table of flags offers.
std::optional<std::string_view> read_choice(const Flags& flags, Flag flag,
                                            Writes writes = Writes::nothing);

std::optional<Pile> read_count(const Flags& flags, Flag flag, Pile least = 0,
                               Pile most = kLargestPile);
// A..B, one number, or a list of those.
std::optional<Range> read_range(const Flags& flags, Flag flag, Pile least = 0,
                                Pile most = kLargestPile);

}  // namespace nimsum
