#include "io/batch/open_game.h"

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "core/kernels/verdicts.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

constexpr std::size_t kLongGame = 1024;
constexpr std::size_t kHugeGame = std::size_t{1} << 16;  // too long to copy

}  // namespace

FoldedBits fold_piles(Simd simd, const Numbers& piles) {
  return std::visit([simd](auto typed) { return kernels::fold_bits(simd, typed); }, piles);
}

void OpenGame::start(bool digest) {
  may_digest_ = digest;
  digest_.reset();
  pile_count_ = 0;
  piles_.clear();
  members_.clear();
}

void OpenGame::add_piles(const Numbers& piles, std::optional<FoldedBits> bits) {
  pile_count_ += size_of(piles);
  if (pile_count_ > most_piles_) {
    throw BadRecord(str::format("a game may have at most {} piles", most_piles_));
  }
  if (may_digest_ && !digest_ && pile_count_ > kLongGame) {
    count_use(FastPath::nim_digest);
    digest_.emplace().add(piles_.span(), fold_bits(piles_.span()));
    piles_.clear();
  }
  std::visit(
      [&](auto typed) {
        if (digest_) {
          digest_->add(typed, bits ? *bits : fold_piles(simd_, piles));
        } else {
          piles_.append(typed);
        }
      },
      piles);
}

void OpenGame::add_members(const Numbers& members) {
  if (members_.size() + size_of(members) > most_piles_) {
    throw BadRecord(str::format("a set may have at most {} members", most_piles_));
  }
  std::visit([this](auto typed) { members_.append(typed); }, members);
}

void OpenGame::close(Batch& batch, const GamePointer& game, const Extras& extras, Origin origin,
                     Locator& locator) {
  if (digest_ || piles_.size() > kHugeGame)
    return close(batch, game, extras, locator.locate(origin));
  batch.store(game, piles_.span(), extras, origin);
}

void OpenGame::close(Batch& batch, const GamePointer& game, const Extras& extras,
                     Location location) {
  if (digest_) piles_.append(std::span<const Pile>(digest_->piles()));
  Segment& segment = batch.store(game, piles_, extras, location);
  if (!digest_) return;
  segment.pile_indices = digest_->original_indices();
  segment.original_pile_count = pile_count_;
}

}  // namespace nimsum
