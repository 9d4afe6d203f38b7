// The table of flags, and the flags that were typed. cli/plan turns them into what the other layers
// take.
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

// Where the words that a flag takes are listed, if not in its own row.
enum class Offers : std::uint8_t {
  own_choices,
  paths,
  games,
  presets,
  columns,
  input_formats,
  output_formats,
  kernel_sets
};

// One row of the table, which gives the parser, the help, the man page and the completions.
struct FlagSpec {
  Flag flag;
  std::string_view names;    // with commas between, the long one last
  std::string_view value;    // what it takes, if anything
  std::string_view heading;  // none for a hidden flag
  std::string_view help;
  std::string_view choices;  // with spaces between
  Offers offers = Offers::own_choices;
};

const FlagSpec& spec_of(Flag flag);
// Such as "--game".
std::string_view name_of(Flag flag);

struct Script;

class Flags {
 public:
  void add(Flag flag, std::string value) { typed_[flag].push_back(std::move(value)); }
  // Adds those of a preset's or a script's flags that are `known` and not yet given.
  void add_defaults(std::span<const std::pair<Flag, std::string_view>> defaults,
                    std::span<const Flag> known);

  // The same flags, as if this one had not been typed.
  [[nodiscard]] Flags without(Flag flag) const;

  [[nodiscard]] bool has(Flag flag) const { return !all(flag).empty(); }
  [[nodiscard]] bool typed(Flag flag) const { return typed_.contains(flag); }
  [[nodiscard]] std::span<const std::string> all(Flag flag) const;
  // Of several, the last.
  [[nodiscard]] std::optional<std::string_view> get(Flag flag) const;

  std::vector<std::string> arguments;
  std::shared_ptr<const Script> script;

 private:
  std::map<Flag, std::vector<std::string>> typed_;
  std::map<Flag, std::vector<std::string>> defaults_;
};

}  // namespace nimsum
