#include "cli/pipeline/fingerprints.h"

namespace nimsum {
namespace {

class FingerprintWorker final : public Worker {
 public:
  FingerprintWorker(const Game& game, PositionSet& all) : game_(game), all_(all) {}

  // Rejects positions that lack the limit or set that the game needs. Their fingerprints would
  // match nothing, so they would silently fail to exclude any position.
  std::size_t process(const Slice& slice) override {
    game_.check(slice.run);
    for (std::size_t i = 0; i < slice.run.games; ++i)
      prints_.push_back(fingerprint(game_, slice.run.widened(i, piles_)));
    return slice.run.games;
  }

  void commit() override {
    for (const std::uint64_t print : prints_) all_.insert(print);
    prints_.clear();
  }

 private:
  const Game& game_;
  PositionSet& all_;
  std::vector<std::uint64_t> prints_;
  Buffer<Pile> piles_;
};

}  // namespace

PositionSet read_fingerprints(const Job& job, const Game& game, Console& console) {
  PositionSet all;
  run_job(job, console, [&](const InputFile& /*input*/) {
    return stage_of<FingerprintWorker>(std::cref(game), std::ref(all));
  });
  return all;
}

}  // namespace nimsum
