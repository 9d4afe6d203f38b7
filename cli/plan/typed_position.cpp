#include "cli/plan/typed_position.h"

#include <algorithm>

#include "core/base/decimal.h"
#include "io/base/ascii.h"

namespace nimsum {
namespace {

// Signs and fractions count too, so that the reader can say what is wrong with them.
bool looks_like_numbers(std::string_view word) {
  return word.find_first_not_of("0123456789 ,[]()+-.eE") == std::string_view::npos &&
         (std::ranges::any_of(word, is_digit) || word == ",");
}

// In a file, 1e18 may have been rounded and draws a note. One that is typed is exact.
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
  return !words.empty() && std::ranges::all_of(words, [&files](const std::string& word) {
    return looks_like_numbers(word) && files.lacks(word);
  });
}

void read_typed_position(const Flags& flags, Files& files, JobRequest& request) {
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
                   .record_typed = flags.typed(Flag::record)};
}

}  // namespace nimsum
