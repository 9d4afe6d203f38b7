#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/cache.h"
#include "core/base/simd.h"
#include "core/model/first_moves.h"
#include "core/model/move_list.h"
#include "core/model/run.h"

namespace nimsum {

// How games are solved. None of this changes an answer; a limit only turns one into an error.
struct SolverOptions {
  Simd simd = best_simd();
  Pile table_limit = Pile{1} << 20;  // the last heap of a table, and so its allowance of work
  std::uint64_t search_limit = 250'000'000;  // steps that the search of one position might take
  // Told now and then, from any thread, how far a long table has come.
  std::function<void(Pile done, Pile total)> on_table_progress;
  // The tables and searches of all games, so that many rules in one file cannot add up.
  std::shared_ptr<Cache> cache = std::make_shared<Cache>();

  // A raised table limit must leave room for a few tables of that size.
  [[nodiscard]] std::size_t cache_bytes() const {
    return 64 * std::clamp(table_limit, Pile{1} << 20, Pile{1} << 31);
  }
};

enum class Need : std::uint8_t { never, optional, always };

// What comes with each game of a rule. Readers and generators go by it.
struct Inputs {
  std::string record = "n piles";
  std::uint32_t pile_count = 0;  // 0 for any number of piles
  Need limit = Need::never;
  Need set = Need::never;
};

// What a solver can do, beyond a verdict and a winning move.
struct Capabilities {
  bool grundy = true;  // in normal play
  bool moves = true;
  bool move_lists = true;
  bool direct_moves = true;  // winning moves are computed, and not found by trying legal ones
  bool digest = false;       // a NimDigest of the piles has the same verdict and first move
  bool scripted = false;     // its rule has no spec, and it is not thread-safe
  bool by_formula = false;   // a script's verdicts, which may reach much further than its moves
};

// What a move may do, and what the piles mean to it. Graders go by it.
struct MoveRules {
  bool order_matters = false;
  bool empty_piles_matter = false;  // adding a pile of 0 can change the outcome
  bool splits = false;              // a move may leave two piles for one
  bool any_pieces = false;          // or any number of smaller piles, whatever their sum
  bool several_piles = false;       // a move may change more than one pile
  bool all_piles_alike = false;     // one kind of move takes the same from every pile
  bool shifts = false;              // what a move takes lands on the pile before
  bool grows = false;               // a move may leave a pile larger
};

struct GameTraits {
  Inputs inputs;
  Capabilities capabilities;
  MoveRules rules;
};

// The outcome of looking for the period of a game's heap values.
struct PeriodSearch {
  bool proven = false;
  bool seen = false;   // the values repeat as far as they were looked at, with no proof
  Pile preperiod = 0;  // the first heap of the periodic part
  Uint128 period = 0;
  Pile looked_up_to = 0;
};

// Gives a number from 0 to `most`.
using Pick = std::function<Pile(Pile most)>;

// Is given moves until it returns false. Whoever takes one tells whether it always asked for more.
using MoveSink = std::function<bool(Move)>;

class Game;
using GamePointer = std::shared_ptr<const Game>;

struct Description;

// A rule in normal or misere play. Safe to share between threads, unless it is scripted. Any
// question may throw GameError, for a position past a limit. Derive from Solver, which supplies the
// loops.
class Game {
 public:
  Game(std::string name, Play play, GameTraits traits, SolverOptions engine);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  // One spelling for each rule, which `make_game` accepts.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Play play() const { return play_; }
  [[nodiscard]] bool misere() const { return play_ == Play::misere; }
  [[nodiscard]] const Inputs& inputs() const { return traits_.inputs; }
  [[nodiscard]] const Capabilities& capabilities() const { return traits_.capabilities; }
  // Whether its answers may depend on earlier calls. Its games must then be taken one at a time and
  // in their order. This may turn false, but never true again.
  [[nodiscard]] virtual bool keeps_state() const { return capabilities().scripted; }
  [[nodiscard]] const MoveRules& rules() const { return traits_.rules; }
  [[nodiscard]] const SolverOptions& engine() const { return engine_; }

  // Throws unless every game has the piles, limit and set that the rule needs. All the questions
  // below take that for granted.
  void check(const Run& run) const;

  // The run holds at least one game.
  virtual void verdicts(const Run& run, Verdict* out) const = 0;
  virtual void verdicts_and_moves(const Run& run, Verdict* verdicts, FirstMoves& moves) const = 0;

  [[nodiscard]] virtual bool wins(const Position& position) const = 0;
  // Adds up to `most` winning moves, in the documented order.
  virtual void list_moves(const Position& position, std::size_t most, MoveList& out) const = 0;
  // The same for one game of a run, with a vector kernel. If the rule has none, this adds nothing
  // and gives false.
  [[nodiscard]] virtual bool list_by_kernel(const Run& /*run*/, std::size_t /*game*/,
                                            std::size_t /*most*/, MoveList& /*out*/) const {
    return false;
  }
  [[nodiscard]] virtual Uint128 count_moves(const Position& position) const = 0;
  [[nodiscard]] virtual Uint128 grundy(const Position& position) const;
  // Of the values of single heaps, under the limit and set of `extras`. By default they have none.
  [[nodiscard]] virtual PeriodSearch find_period(const Position& extras, Pile last_heap) const;

  // NOLINTBEGIN(modernize-use-nodiscard)
  // Every legal move, in the documented order. By default those take any number from one pile.
  virtual bool each_move(const Position& position, const MoveSink& emit) const;
  // For a term of a sum, which is one pile unless the game needs two: the moves that leave this
  // value, in the documented order. By default the pile is worth its size.
  virtual bool each_move_worth(const Position& term, Uint128 value, const MoveSink& emit) const;
  // NOLINTEND(modernize-use-nodiscard)
  [[nodiscard]] virtual Uint128 count_moves_worth(const Position& term, Uint128 value) const;

  // The rule that a move breaks, or nothing. Its parts name different piles of the position, and
  // none leaves more than was there unless piles grow. By default, a move takes any number from one
  // pile.
  [[nodiscard]] virtual std::string why_illegal(const Position& position, Move move) const;
  // Whether a legal move leaves a lost position. `scratch` is there to be reused.
  [[nodiscard]] virtual bool wins_by(const Position& position, Move move,
                                     std::vector<Pile>& scratch) const;
  // The piles after a legal move: zeros keep their place, and a split adds piles.
  virtual void after(const Position& position, Move move, std::vector<Uint128>& out) const;
  // The limit that a legal move leaves the next player.
  [[nodiscard]] virtual Pile limit_after(const Position& position, Move /*move*/) const {
    return position.limit;
  }
  // The rule that a legal move leaves, or null for the same: a split gives a sum one more term.
  [[nodiscard]] virtual GamePointer rule_after(Move /*move*/) const { return nullptr; }
  // The position after a legal move. `out` is not the one that it starts from.
  void advance(const Position& position, Move move, OwnedPosition& out) const;
  // The parts that turn the position into `target`, legal or not. False if there are none.
  [[nodiscard]] virtual bool move_to(const Position& position, std::span<const Uint128> target,
                                     std::vector<Part>& out) const;

  // Adds the parts of a legal move, without listing the others; or none if there is no move. Picks
  // of 0 give the first in the documented order, and any move can be picked.
  virtual void pick_move(const Position& position, const Pick& pick, std::vector<Part>& out) const;
  [[nodiscard]] bool has_move(const Position& position) const;

  // Which rule this is, with the parameters that hold for the position.
  [[nodiscard]] virtual Description describe(const Position& position) const = 0;

  // Changes the piles of a won position into as many that are lost, if it can. By default it plays
  // a winning move. The caller checks the outcome.
  virtual void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> set) const;
  // The same, by working some piles out from the rest. Where winning moves take much, the lost
  // positions that they leave could be told by their small size. False if the game has no such way.
  [[nodiscard]] virtual bool rebalance(std::span<Pile> /*piles*/, Pile /*limit*/) const {
    return false;
  }

 private:
  std::string name_;
  Play play_;
  GameTraits traits_;
  SolverOptions engine_;
};

// One of the piles that pass `can_move(index)`, or nothing.
std::optional<std::uint32_t> pick_pile(std::size_t piles, const Pick& pick,
                                       const std::function<bool(std::uint32_t)>& can_move);
// These two take from 1 to `most` from one pile, which is not below `first_pile`.
bool each_take(std::span<const Pile> piles, Pile most, const MoveSink& emit,
               std::size_t first_pile = 0);
void pick_take(std::span<const Pile> piles, Pile most, const Pick& pick, std::vector<Part>& out,
               std::size_t first_pile = 0);

inline constexpr std::string_view kNoRule =
    "the script has a formula and no rule, so it knows no moves; give it options or moves";

// Reasons that several rules share. Each is empty if the move has that property.
std::string unless_one_pile(Move move);
std::string unless_takes_without_splitting(Move move);
std::string unless_takes_at_most(Move move, Pile most);

}  // namespace nimsum
