// Generates edge cases: positions that incorrect solutions tend to get wrong.
#include <bit>

#include "core/generate/generator.h"
#include "core/model/fibonacci_numbers.h"

namespace nimsum {
namespace {

// Turns a random position into a randomly chosen kind of edge case. `make` returns false if that
// kind does not apply. The result may be out of range, so the caller must check it.
class EdgeCase {
 public:
  EdgeCase(const Recipe& recipe, Random& random, OwnedPosition& drawn)
      : recipe_(recipe), size_(recipe.size), random_(random), drawn_(drawn), piles_(drawn.piles) {}

  bool make() {
    using Kind = bool (EdgeCase::*)();
    static constexpr std::array<Kind, 8> kKinds{
        &EdgeCase::ends_of_range,  &EdgeCase::ones,
        &EdgeCase::equal_piles,    &EdgeCase::powers_of_two,
        &EdgeCase::step_from_lost, &EdgeCase::bit_from_lost,
        &EdgeCase::tiny_piles,     &EdgeCase::game_specific_case};
    choose_shape();
    const Kind kind = kKinds.at(random_.up_to(kKinds.size() - 1));
    return (this->*kind)();
  }

 private:
  Pile end_of(const Range& range) { return random_.one_in(2) ? range.smallest() : range.largest(); }
  Pile& any_pile() { return piles_[random_.up_to(piles_.size() - 1)]; }
  Pile beside(Pile size) { return size + random_.up_to(2) - 1; }
  Pile any_bit() { return Pile{1} << random_.up_to(std::bit_width(size_.largest() | 1) - 1); }

  template <class Make>
  bool fill(Make make) {
    std::ranges::generate(piles_, make);
    return true;
  }

  void choose_shape() {
    if (random_.one_in(2)) piles_.resize(end_of(recipe_.pile_count));
    fill([this] { return size_.draw(random_); });
    if (recipe_.limit && random_.one_in(2)) drawn_.limit = end_of(*recipe_.limit);
    if (recipe_.set && random_.one_in(2)) drawn_.set[0] = end_of(recipe_.set->member);
  }

  bool ends_of_range() {
    const bool alike = random_.one_in(2);
    const Pile first = end_of(size_);
    return fill([&] { return alike ? first : end_of(size_); });
  }

  // Makes piles of 0 and 1, sometimes with one larger pile. These are misere play's special cases.
  bool ones() {
    const bool with_zeros = size_.contains(0) && random_.one_in(2);
    fill([&] { return with_zeros ? random_.up_to(1) : 1; });
    if (random_.one_in(3)) any_pile() = random_.one_in(2) ? 2 : size_.draw(random_);
    return true;
  }

  // Makes all piles equal, or makes groups of equal piles, which matter in Moore's Nim.
  bool equal_piles() {
    const std::size_t group = random_.one_in(2) ? piles_.size() : 2 + random_.up_to(2);
    for (std::size_t i = 0; i < piles_.size(); ++i) piles_[i] = piles_[i - i % group];
    return piles_.size() > 1;
  }

  bool powers_of_two() {
    return fill([this] { return size_.at_most(beside(any_bit())); });
  }

  bool tiny_piles() {
    return fill([this] { return size_.at_least(size_.smallest() + random_.up_to(3)); });
  }

  bool step_from_lost() {
    if (!turn_into_loss(recipe_, drawn_)) return false;
    Pile& pile = any_pile();
    pile = beside(pile);
    return true;
  }

  // Flips one bit of a lost position. The result still looks lost to a program that truncates high
  // bits or rounds away low bits.
  bool bit_from_lost() {
    if (!turn_into_loss(recipe_, drawn_)) return false;
    const Pile bit = random_.one_in(2) ? std::bit_floor(size_.largest() | 1) : any_bit();
    any_pile() ^= bit;
    return true;
  }

  // Makes a position that is tricky for this kind of game. With a limit, the piles may be set near
  // multiples of the limit or of the limit plus 1. A position of one or two piles is set near
  // Fibonacci numbers, which are the borderline cases of Fibonacci Nim and of the games decided by
  // the golden ratio. Any other position is made lost, which is rare enough to be an edge case.
  bool game_specific_case() {
    const auto below = static_cast<std::size_t>(
        std::ranges::upper_bound(kFibonacci, size_.largest()) - kFibonacci.begin());
    if (drawn_.limit != 0 && random_.one_in(2)) {
      const Pile modulus = std::max(drawn_.limit + random_.up_to(1), drawn_.limit);
      for (Pile& pile : piles_) pile = beside(pile - pile % modulus);
      return true;
    }
    if (piles_.size() > 2 || below < 2) return turn_into_loss(recipe_, drawn_);
    const std::size_t last =
        below - 1 -
        random_.up_to(random_.one_in(2) ? below - 2 : std::min<std::size_t>(below - 2, 3));
    const Pile shift = beside(0);
    piles_.front() = kFibonacci.at(last - 1) + shift;
    piles_.back() = kFibonacci.at(last) + shift;
    if (random_.one_in(2)) std::swap(piles_.front(), piles_.back());
    return true;
  }

  const Recipe& recipe_;
  const Range& size_;
  Random& random_;
  OwnedPosition& drawn_;
  std::vector<Pile>& piles_;
};

}  // namespace

OwnedPosition* draw_edge_case(Generator& generator, std::optional<Verdict> wanted) {
  constexpr int kAttempts = 200;
  const Recipe& recipe = generator.recipe();
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    OwnedPosition& drawn = generator.next(std::nullopt);
    if (!EdgeCase(recipe, generator.random(), drawn).make() ||
        !recipe.piles_in_range(drawn.piles) || !sort_to_meet_constraint(recipe, drawn))
      continue;
    if (!wanted || recipe.game->wins(drawn.position()) == (wanted == Verdict::win)) return &drawn;
  }
  return nullptr;
}

}  // namespace nimsum
