// This folder parses the command line. Each flag is one row of the table in flags.cpp, from which
// the parser (parser.h), --help (help.h), the man page and the shell completions are all generated.
// A Command (command.h) lists the flags that it accepts. Parsing yields Flags, which holds their
// values as strings, together with the defaults from a judge's preset (presets.h) or a script.
// cli/plan then checks those values and turns them into the options of core and io.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

// clang-format off
enum class Flag : std::uint8_t {
  game, misere, judge, script, table_limit, search_limit, assume_period,
  from, layout, record, field, extract, line_buffered, strict, keep_going,
  output, to, json, keep, show, win, lose, move_format, move_separator, index_base,
  answers, answers_field, join, answer_in, exact, move_regex, accept, match, require_move, any_order,
  case_sensitive, pass, by, report, explain, merge, turns, pass_at, interval, opponent, second,
  protocol, testset, group, appes,
  count, pile_count, size, limit, set_size, total_piles, losing, near, edge, unique, exclude, all, seed,
  time_limit, rounds,
  to_layout, to_record,
  upto, period, set, plot, mod,
  threads, simd, stats, quiet, block_size, most_piles, record_mebibytes,
};
// clang-format on

// Where the values that a flag accepts are listed, for checking, help and shell completion.
enum class ValueSource : std::uint8_t {
  own_choices,
  paths,
  games,
  presets,
  columns,
  input_formats,
  output_formats,
  kernel_sets
};

// One row of the table of flags.
struct FlagSpec {
  Flag flag;
  std::string_view names;    // separated by commas, with the long name last
  std::string_view value;    // the placeholder for its value; empty if it takes none
  std::string_view heading;  // its section in the help; empty for a hidden flag
  std::string_view help;
  std::string_view choices;  // the values that it accepts, separated by spaces
  ValueSource value_source = ValueSource::own_choices;
};

const FlagSpec& spec_of(Flag flag);
// Returns the flag's long name, such as "--game".
std::string_view name_of(Flag flag);

struct Script;

// The flags and arguments of one run of a command.
class Flags {
 public:
  void add(Flag flag, std::string value) { typed_[flag].push_back(std::move(value)); }
  // Adds a preset's or a script's flags as defaults. Skips any flag that is not `known` or that
  // already has a default.
  void add_defaults(std::span<const std::pair<Flag, std::string_view>> defaults,
                    std::span<const Flag> known);

  // Returns a copy from which this flag's values on the command line are removed.
  [[nodiscard]] Flags without(Flag flag) const;

  [[nodiscard]] bool has(Flag flag) const { return !all(flag).empty(); }
  // Whether the flag was on the command line itself, and is not just a default.
  [[nodiscard]] bool typed(Flag flag) const { return typed_.contains(flag); }
  [[nodiscard]] std::span<const std::string> all(Flag flag) const;
  // Returns the flag's value, or the last one if the flag was repeated.
  [[nodiscard]] std::optional<std::string_view> get(Flag flag) const;

  std::vector<std::string> arguments;
  std::shared_ptr<const Script> script;

 private:
  std::map<Flag, std::vector<std::string>> typed_;
  std::map<Flag, std::vector<std::string>> defaults_;
};

}  // namespace nimsum
