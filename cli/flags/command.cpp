#include "cli/flags/command.h"

#include <algorithm>

namespace nimsum {
namespace {

std::vector<Flag> members_of(FlagGroup shared) {
  using enum Flag;
  switch (shared) {
    case FlagGroup::game:
      return {game, misere, judge, script, table_limit, search_limit, assume_period};
    case FlagGroup::input:
      return {from, layout, record, field, line_buffered, strict};
    case FlagGroup::result_text:
      return {show, win, lose, move_format, move_separator, index_base};
    case FlagGroup::grading:
      return {accept, match, require_move, any_order, case_sensitive};
    case FlagGroup::generating:
      return {layout,   record,      count,  pile_count, size, limit,
              set_size, total_piles, losing, near,       edge, seed};
    case FlagGroup::running:
      break;
  }
  return {threads, simd, stats, quiet, block_size, most_piles, record_mebibytes};
}

}  // namespace

std::vector<Flag> flags_of(std::initializer_list<FlagGroup> groups,
                           std::initializer_list<Flag> own) {
  std::vector<Flag> flags(own);
  for (const FlagGroup group : groups) {
    for (const Flag flag : members_of(group)) flags.push_back(flag);
  }
  std::ranges::sort(flags, {}, [](Flag flag) { return &spec_of(flag); });
  return flags;
}

}  // namespace nimsum
