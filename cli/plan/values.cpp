#include "cli/plan/values.h"

#include <algorithm>

#include "cli/flags/choices.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/number.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// Numbers are parsed here because CLI11 would read -1 as 2^64-1, and 010 as 8.
Pile number_within(std::string_view text, Pile least, Pile most) {
  const Pile number = number_or_throw(trimmed(text), NumberSyntax::flag);
  if (number < least) throw Error(str::format("it must be at least {}", least));
  if (number > most) throw Error(str::format("it must be at most {}", most));
  return number;
}

}  // namespace

std::vector<std::string> read_names(const Flags& flags, Flag flag) {
  std::vector<std::string> names;
  read_each(flags, flag, [&names](std::string_view list) {
    if (split_words(list, ", ").empty()) throw Error("it names nothing");
    for (const std::string_view word : split_words(list, ",")) {
      const std::string_view name = trimmed(word);
      if (!name.empty() && std::ranges::count(names, name) == 0) names.emplace_back(name);
    }
  });
  return names;
}

std::optional<std::string_view> read_choice(const Flags& flags, Flag flag, OutputKind writes) {
  return read_flag(flags, flag, [=](std::string_view value) {
    const std::vector<std::string_view> choices = choices_of(flag, writes);
    if (std::ranges::count(choices, value) == 0)
      throw Error(str::format("{} is none of {}", quote(value), listed(choices)));
    return value;
  });
}

std::optional<Pile> read_count(const Flags& flags, Flag flag, Pile least, Pile most) {
  return read_flag(flags, flag,
                   [=](std::string_view text) { return number_within(text, least, most); });
}

std::optional<Range> read_range(const Flags& flags, Flag flag, Pile least, Pile most) {
  return read_flag(flags, flag, [=](std::string_view text) {
    std::vector<Range::Interval> intervals;
    for (const std::string_view item : split_words(text, ",")) {
      if (!intervals.empty() && item.size() >= 3 && item[0] == '0') {
        throw Error(quote(text) + " seems to have a thousands separator; write digits only");
      }
      const std::size_t dots = item.find("..");
      const Pile low = number_within(item.substr(0, dots), least, most);
      const Pile high =
          dots == std::string_view::npos ? low : number_within(item.substr(dots + 2), least, most);
      if (high < low) throw Error(quote(item) + " is empty; write the smaller number first");
      intervals.push_back({low, high});
    }
    if (intervals.empty()) throw Error("give A..B, one number or a list");
    return Range(std::move(intervals));
  });
}

}  // namespace nimsum
