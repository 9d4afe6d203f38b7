#include "cli/plan/typed_position.h"

#include <algorithm>

#include "core/base/decimal.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

// Signs and fractions are accepted here, so that the reader can report what is wrong with them.
bool looks_like_numbers(std::string_view word) {
  return word.find_first_not_of("0123456789 ,[]()+-.eE") == std::string_view::npos &&
         (std::ranges::any_of(word, is_digit) || word == ",");
}

// Expands a whole number such as 1e18 into digits. The reader would warn that the number may have
// been rounded, which is possible in a file but not on the command line.
std::string without_exponent(const std::string& word) {
  const std::optional<Decimal> number =
      word.find_first_of("eE") == std::string::npos ? std::nullopt : parse_decimal(word);
  return number && number->whole && !number->negative && number->magnitude
             ? std::to_string(*number->magnitude)
             : word;
}

}  // namespace

bool has_typed_position(const Flags& flags, const Files& files) {
  const std::vector<std::string>& words = flags.arguments;
  const auto is_typed = [&files](const std::string& word) {
    return looks_like_numbers(word) && files.is_missing(word);
  };
  const auto number = std::ranges::find_if(words, is_typed);
  const auto other = std::ranges::find_if_not(words, is_typed);
  if (number == words.end() || other == words.end()) return number != words.end();
  if (files.is_missing(*other))
    throw Error(str::format("{} is neither a number nor a file", quote(*other)));
  throw Error(str::format(
      "{} is a file and {} is not; for one position, give only numbers, joined with commas",
      quote(*other), quote(*number)));
}

void read_typed_position(const Flags& flags, Files& files, JobRequest& request) {
  // A script's reader may derive the piles from its input in any way, so the arguments could not be
  // assumed to be piles.
  if (flags.script && flags.script->has_read && flags.get(Flag::from) != "text")
    throw Error(
        str::format("{} reads its own input, so give it a file; --from text takes the numbers as "
                    "piles without it",
                    flags.script->source.name));
  request.paths = {"<arguments>"};
  std::string& line = files.in_memory(request.paths[0]);
  line.clear();
  for (const std::string& word : flags.arguments)
    line.append(line.empty() ? "" : " ").append(without_exponent(word));
  line += '\n';
  const std::optional<Layout> typed =
      flags.typed(Flag::layout) ? plan_layout(flags, Flag::layout) : std::nullopt;
  request.shape = {.format = &text_format(),
                   .layout = typed.value_or(Layout::lines),
                   .record = plan_record(flags, Flag::record),
                   .record_is_explicit = flags.typed(Flag::record)};
}

}  // namespace nimsum
