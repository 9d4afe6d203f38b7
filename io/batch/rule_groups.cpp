#include "io/batch/rule_groups.h"

#include <array>

#include "core/base/fast_path.h"

namespace nimsum {

void RuleGroups::solve(const Slice& slice, RunResults out) {
  count_use(FastPath::rule_groups);
  sort(slice);
  // Validate all groups first, so that an invalid game is rejected before time is spent on solving.
  for (const Group& group : groups_) {
    if (group.run.games > 0) (*group.rule)->check(group.run);
  }
  if (out.moves != nullptr) out.moves->reset(slice.run.games);
  for (const Group& group : groups_) {
    if (group.run.games > 0) solve_group(group, out);
  }
}

// A counting sort, which keeps the order within each kind.
void RuleGroups::sort(const Slice& slice) {
  const Run all = slice.run;
  const std::uint8_t* kinds = kinds_ = slice.batch.rules().kind_indices_from(slice.first);
  sorted_indices_.resize(all.games);
  games_.resize(all.games);
  extents_.resize(all.games);
  limits_.resize(all.games);
  sets_.resize(all.games);

  std::array<std::uint32_t, RuleColumn::kMostKinds> counts{};
  for (std::size_t i = 0; i < all.games; ++i) sorted_indices_[i] = counts[kinds[i]]++;
  groups_.clear();
  std::size_t first = 0;
  for (const RunKind& kind : slice.batch.rules().kinds()) {
    const Run run{.numbers = all.numbers,
                  .games = counts[groups_.size()],
                  .extents = extents_.data() + first,
                  .limits = kind.limits ? limits_.data() + first : nullptr,
                  .sets = kind.sets ? sets_.data() + first : nullptr,
                  .members = all.members};
    groups_.push_back({&kind.game, run, first});
    first += run.games;
  }
  for (std::uint32_t i = 0; i < all.games; ++i) {
    const std::size_t sorted = sorted_indices_[i] +=
        static_cast<std::uint32_t>(groups_[kinds[i]].first);
    games_[sorted] = i;
    extents_[sorted] = all.extent(i);
    limits_[sorted] = all.limits[i];
    sets_[sorted] = all.sets[i];
  }
}

void RuleGroups::solve_group(const Group& group, RunResults out) {
  const std::span<const std::uint32_t> games = games_.span().subspan(group.first, group.run.games);
  verdicts_.resize(games.size());
  if (out.moves == nullptr) {
    (*group.rule)->verdicts(group.run, verdicts_.data());
  } else {
    (*group.rule)->verdicts_and_moves(group.run, verdicts_.data(), moves_);
    out.moves->scatter(moves_, games);
  }
  for (std::size_t i = 0; i < games.size(); ++i) out.verdicts[games[i]] = verdicts_[i];
}

}  // namespace nimsum
