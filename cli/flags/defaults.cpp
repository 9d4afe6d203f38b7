#include "cli/flags/defaults.h"

#include <algorithm>

#include "cli/flags/presets.h"
#include "core/base/decimal.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/script/script.h"
#include "io/stream/decompress.h"

namespace nimsum {
namespace {

ScriptSource read_script(const std::string& path) {
  constexpr std::size_t kLongestScript = std::size_t{16} << 20;
  try {
    Input input = as_utf8(Input(open_file(path)));
    const std::string_view text = input.peek(kLongestScript + 1);
    input.throw_if_failed();
    if (text.size() > kLongestScript) throw Error("it is longer than the limit of 16 MiB");
    return {without_controls(path), std::string(text)};
  } catch (const Error& error) {
    throw Error(str::format("--script: {}: {}", without_controls(path), error.what()));
  }
}

// Returns the number of steps that loading a script may take, which --search-limit can raise. An
// invalid value is ignored here and reported later, by cli/plan.
std::uint64_t loading_limit(const Flags& flags) {
  const std::optional<Decimal> typed = parse_decimal(flags.get(Flag::search_limit).value_or("0"));
  return std::max(typed ? typed->magnitude.value_or(0) : 0, SolverOptions().search_limit);
}

// The flags that a script may set. None names a file, so a script cannot read or overwrite one.
constexpr auto kAllowed = [] {
  using enum Flag;
  return std::array{game,   misere,      from,         layout,       record,         field,
                    show,   win,         lose,         move_format,  move_separator, index_base,
                    accept, table_limit, search_limit, assume_period};
}();

std::vector<std::pair<Flag, std::string_view>> flags_of_script(const Script& script) {
  std::vector<std::pair<Flag, std::string_view>> flags;
  for (auto word = script.flags.begin(); word != script.flags.end(); ++word) {
    const std::string_view name = std::string_view(*word).substr(0, word->find('='));
    const auto* flag = std::ranges::find(kAllowed, name, [](Flag each) { return name_of(each); });
    if (flag == kAllowed.end()) {
      throw Error(str::format("{}: {} is no flag of the game, the input's shape or the templates",
                              script.source.name, quote(name)));
    }
    const bool joined = name.size() < word->size();
    if (spec_of(*flag).value.empty() ? joined : !joined && word + 1 == script.flags.end())
      throw Error(str::format("{}: {} {} value", script.source.name, name,
                              joined ? "takes no" : "needs a"));
    std::string_view value;
    if (!spec_of(*flag).value.empty())
      value = joined ? std::string_view(*word).substr(name.size() + 1) : *++word;
    flags.emplace_back(*flag, value);
  }
  return flags;
}

}  // namespace

void add_defaults(Flags& flags, std::span<const Flag> known) {
  if (const auto name = flags.get(Flag::judge)) {
    const Preset* preset = find_preset(*name);
    if (preset == nullptr)
      throw Error(str::format("--judge: no preset {}; `nimsum judges` lists them", quote(*name)));
    flags.add_defaults(preset->flags, known);
    flags.add_defaults(preset->generating, known);
    if (!preset->script.empty()) {
      if (flags.has(Flag::script))
        throw Error(str::format(
            "--judge {0} is a script itself; `nimsum judges {0}` prints it for you to change",
            preset->name));
      flags.script = std::make_shared<Script>(
          ScriptSource{str::format("{}.lua", preset->name), std::string(preset->script)});
    }
  }
  if (const auto path = flags.get(Flag::script))
    flags.script = std::make_shared<Script>(read_script(std::string(*path)), loading_limit(flags));
  if (!flags.script) return;
  if (flags.script->has_game() && flags.typed(Flag::game))
    throw Error(str::format("--game: {} has its own rule", flags.script->source.name));
  flags.add_defaults(flags_of_script(*flags.script), known);
  constexpr std::pair<Flag, std::string_view> kOnlyVerdicts{Flag::show, "verdict"};
  if (flags.script->has_formula() && !flags.script->has_rule())
    flags.add_defaults({&kOnlyVerdicts, 1}, known);
}

}  // namespace nimsum
