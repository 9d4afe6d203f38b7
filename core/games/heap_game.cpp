#include "core/games/heap_game.h"

namespace nimsum {
namespace {

class OneSum {
 public:
  OneSum(HeapRule rule, const GameRequest& request)
      : sum_(std::move(rule), request.play, request.engine) {}

  [[nodiscard]] const HeapSum* of(std::span<const Pile> /*set*/) const { return &sum_; }

 private:
  HeapSum sum_;
};

}  // namespace

GamePointer make_heap_game(std::string spec, HeapRule rule, const GameRequest& request) {
  return std::make_shared<HeapGame<OneSum>>(std::move(spec), request.play, Traits{.grundy = true},
                                            std::move(rule), request);
}

}  // namespace nimsum
