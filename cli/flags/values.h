// Reading the value of one flag. A bad one throws Error, led by the flag's name.
#pragma once

#include <initializer_list>
#include <optional>

#include "cli/flags/flags.h"
#include "core/compose.h"
#include "core/generate.h"
#include "io/error.h"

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
    throw Error(compose("{}: {}", name_of(flag), error.what()));
  }
}

template <class T>
std::optional<T> read_choice(const Flags& flags, Flag flag,
                             std::initializer_list<std::pair<std::string_view, T>> choices) {
  return read_flag(flags, flag, [choices](std::string_view value) {
    std::string names;
    for (const auto& [name, choice] : choices) {
      if (name == value) return choice;
      names.append(names.empty() ? "" : ", ").append(name);
    }
    throw Error(compose("{} is none of {}", quote(value), names));
  });
}

std::optional<Pile> read_count(const Flags& flags, Flag flag, Pile least = 0,
                               Pile most = kLargestPile);
// A..B, one number, or a list of those.
std::optional<Range> read_range(const Flags& flags, Flag flag, Pile least = 0,
                                Pile most = kLargestPile);

}  // namespace nimsum
