#include "cli/flags/help.h"

#include <algorithm>
#include <utility>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/output/columns.h"

namespace nimsum {
namespace {

// Formats one flag, with its description wrapped in a second column.
std::string help_row(std::string_view names, std::string_view value, std::string_view help) {
  constexpr std::size_t kHelpColumn = 30;
  constexpr std::size_t kLineWidth = 96;
  std::string row = str::format("{:<{}}", str::format("  {} {} ", names, value), kHelpColumn);
  std::size_t line_start = 0;
  std::string_view gap;
  for (const std::string_view word : split_words(help, " ")) {
    if (row.size() - line_start + gap.size() + word.size() > kLineWidth) {
      line_start = row.size() + 1;
      row += '\n' + std::string(kHelpColumn, ' ');
    } else {
      row += gap;
    }
    row += word;
    gap = " ";
  }
  return row + '\n';
}

}  // namespace

std::string help_of(const FlagSpec& spec) {
  if (spec.value_source != ValueSource::columns) return std::string(spec.help);
  return str::format("{} {}", spec.help, listed(shown_names()));
}

std::string usage_of(const Command& command) {
  return str::format("nimsum {} [OPTIONS]{}", command.name,
                     command.arguments.empty() ? "" : str::format(" [{}...]", command.arguments));
}

std::vector<FlagSpec> visible_flags(const Command& command) {
  std::vector<FlagSpec> specs;
  for (const Flag flag : command.flags) {
    const auto own = std::ranges::find(command.own_help, flag, &FlagSpec::flag);
    const FlagSpec& spec = own != command.own_help.end() ? *own : spec_of(flag);
    if (spec.heading.empty()) continue;
    const auto last =
        std::ranges::find(specs.rbegin(), specs.rend(), spec.heading, &FlagSpec::heading);
    specs.insert(last == specs.rend() ? specs.end() : last.base(), spec);
  }
  return specs;
}

std::string help_for(const Command& command) {
  std::string text =
      str::format("{}\nUsage: {}\n\nOptions:\n{}", command.summary, usage_of(command),
                  help_row("-h,--help", "", "Print this help message and exit"));
  std::string_view heading;
  for (const FlagSpec& spec : visible_flags(command)) {
    if (std::exchange(heading, spec.heading) != spec.heading)
      text += str::format("\n{}:\n", heading);
    text += help_row(spec.names, spec.value, help_of(spec));
  }
  return str::format("{}\n{}\n", text, command.examples);
}

}  // namespace nimsum
