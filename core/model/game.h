// core/model defines the types that rules and their users share. Game, below, is the interface of a
// rule, such as Nim or Kayles. It answers queries about a Position (types.h), or about a Run of
// many positions (run.h), and returns moves in a MoveList or in FirstMoves. The rules in core/games
// implement Game by deriving from Solver (solver.h). HeapRule and ListedRule describe legal moves
// for the general solvers, and NimSum holds the theory of Nim.
//
// The "standard order" of moves is by pile, then by ascending take, with moves on several piles
// last. docs/games.md has the details.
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

// Settings for the solvers. They never change an answer, but exceeding a limit is an error.
struct SolverOptions {
  Simd simd = best_simd();
  // The largest heap that a Grundy table may cover. The table's work budget is derived from it.
  Pile table_limit = Pile{1} << 20;
  std::uint64_t search_limit = 250'000'000;  // the most steps for searching one position
  // Called periodically, from any thread, with the progress of a slow table computation.
  std::function<void(Pile done, Pile total)> on_table_progress;
  // Holds the tables and searches of all rules, so that memory stays bounded however many rules an
  // input uses.
  std::shared_ptr<Cache> cache = std::make_shared<Cache>();

  // Returns the cache's capacity. It grows with the table limit, so that a few tables of the
  // largest size always fit.
  [[nodiscard]] std::size_t cache_bytes() const {
    return 64 * std::clamp(table_limit, Pile{1} << 20, Pile{1} << 31);
  }
};

// Whether a rule forbids, accepts or requires an input field.
enum class Need : std::uint8_t { never, optional, always };

// The fields that each position has under a rule. Input readers and generators follow this.
struct Inputs {
  // The default layout of one position in text input. "n piles" is a count followed by the piles.
  std::string record = "n piles";
  std::uint32_t pile_count = 0;  // 0 for any number of piles
  Need limit = Need::never;
  Need set = Need::never;
};

// What a rule's solver supports, beyond computing verdicts.
struct Capabilities {
  bool grundy = true;  // computes Grundy values; always false in misere play
  // Knows the legal moves. False for a script that has only a formula.
  bool moves = true;
  // Can list all winning moves, and not just one.
  bool move_lists = true;
  bool direct_moves = true;  // computes winning moves directly, without testing each legal move
  // Whether a huge position can be solved from a NimDigest, a constant-size summary of its piles.
  bool digest = false;
  // The rule comes from a user's script, so `make_game` cannot build it, and it may not be
  // thread-safe.
  bool scripted = false;
  // Verdicts come from a script's formula, which can handle positions too large to list moves for.
  bool by_formula = false;
};

// The kinds of move that a rule allows, and whether pile order and empty piles matter. Graders use
// this to interpret a stated move.
struct MoveRules {
  bool order_matters = false;
  bool empty_piles_matter = false;  // adding a pile of 0 can change the outcome
  bool splits = false;              // a move may split a pile in two
  bool any_pieces = false;  // a split may leave any number of smaller piles, whatever their total
  bool several_piles = false;    // a move may change more than one pile
  bool all_piles_alike = false;  // a move may take the same amount from every pile
  bool shifts = false;           // the stones taken are added to the previous pile
  bool grows = false;            // a move may leave a pile larger
};

struct GameTraits {
  Inputs inputs;
  Capabilities capabilities;
  MoveRules rules;
};

// The result of searching for a period in the Grundy values of single heaps.
struct PeriodSearch {
  bool proven = false;
  bool seen = false;   // the values repeat up to `looked_up_to`, but there is no proof
  Pile preperiod = 0;  // the first heap of the periodic part
  Uint128 period = 0;
  Pile looked_up_to = 0;
};

// Chooses a number from 0 to `most` inclusive, usually at random.
using Pick = std::function<Pile(Pile most)>;

// A callback that receives moves, and returns false to stop the enumeration. An enumerating
// function that returns bool returns false if the callback stopped it.
using MoveSink = std::function<bool(Move)>;

class Game;
using GamePointer = std::shared_ptr<const Game>;

struct Description;

// A rule, such as Nim, in normal or misere play. Thread-safe unless it is scripted. Any query may
// throw GameError if the position exceeds a limit. To implement a rule, derive from Solver, which
// supplies the loops over runs.
class Game {
 public:
  Game(std::string name, Play play, GameTraits traits, SolverOptions solver_options);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  // Returns the rule's canonical name, such as "bash:3", which `make_game` accepts.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Play play() const { return play_; }
  [[nodiscard]] bool misere() const { return play_ == Play::misere; }
  [[nodiscard]] const Inputs& inputs() const { return traits_.inputs; }
  [[nodiscard]] const Capabilities& capabilities() const { return traits_.capabilities; }
  // Returns whether results may depend on earlier calls. If so, positions must be solved one at a
  // time, in input order. The value may change from true to false, but never back.
  [[nodiscard]] virtual bool keeps_state() const { return capabilities().scripted; }
  [[nodiscard]] const MoveRules& rules() const { return traits_.rules; }
  [[nodiscard]] const SolverOptions& solver_options() const { return solver_options_; }

  // Throws GameError unless every position has the pile count, limit and set that the rule needs.
  // The queries below assume that their positions pass this check.
  void check(const Run& run) const;

  // Writes the verdict of each position. The run must not be empty.
  virtual void verdicts(const Run& run, Verdict* out) const = 0;
  virtual void verdicts_and_moves(const Run& run, Verdict* verdicts, FirstMoves& moves) const = 0;

  [[nodiscard]] virtual bool wins(const Position& position) const = 0;
  // Appends up to `most` winning moves to `out`, in the standard order.
  virtual void list_moves(const Position& position, std::size_t most, MoveList& out) const = 0;
  // Like `list_moves`, for position `game` of a run, but uses a vector kernel. Returns false and
  // appends nothing if the rule has no such kernel.
  [[nodiscard]] virtual bool list_by_kernel(const Run& /*run*/, std::size_t /*game*/,
                                            std::size_t /*most*/, MoveList& /*out*/) const {
    return false;
  }
  [[nodiscard]] virtual Uint128 count_moves(const Position& position) const = 0;
  [[nodiscard]] virtual Uint128 grundy(const Position& position) const;
  // Searches for a period in the Grundy values of single heaps up to `last_heap`. `extras` supplies
  // the rule's parameters `limit` and `set` (see Position); its piles are ignored. The default
  // implementation throws GameError.
  [[nodiscard]] virtual PeriodSearch find_period(const Position& extras, Pile last_heap) const;

  // NOLINTBEGIN(modernize-use-nodiscard)
  // Emits every legal move, in the standard order. The default implementation emits Nim's moves.
  virtual bool each_move(const Position& position, const MoveSink& emit) const;
  // Emits the moves of one component of a sum of games that give it the Grundy value `value`, in
  // the standard order. The component `term` is one pile, or two for a rule such as Wythoff's. The
  // default implementation treats the pile as a Nim pile.
  virtual bool each_move_to_value(const Position& term, Uint128 value, const MoveSink& emit) const;
  // NOLINTEND(modernize-use-nodiscard)
  [[nodiscard]] virtual Uint128 count_moves_to_value(const Position& term, Uint128 value) const;

  // Returns why the move is illegal, or an empty string if it is legal. The move's parts must refer
  // to distinct piles of the position, and must not enlarge a pile unless `rules().grows` is set.
  // The default implementation allows Nim's moves.
  [[nodiscard]] virtual std::string why_illegal(const Position& position, Move move) const;
  // Returns whether a legal move leaves the opponent a lost position. `scratch` is a reusable
  // buffer.
  [[nodiscard]] virtual bool wins_by(const Position& position, Move move,
                                     std::vector<Pile>& scratch) const;
  // Writes the piles after a legal move to `out`. Emptied piles stay as zeros, and a split inserts
  // new piles.
  virtual void after(const Position& position, Move move, std::vector<Uint128>& out) const;
  // Returns Position::limit for the next player. A move changes it in games such as Fibonacci Nim.
  [[nodiscard]] virtual Pile limit_after(const Position& position, Move /*move*/) const {
    return position.limit;
  }
  // Returns the rule that applies after a legal move, or null if it is unchanged. A sum of games
  // gains a term when a move splits a pile.
  [[nodiscard]] virtual GamePointer rule_after(Move /*move*/) const { return nullptr; }
  // Writes the position after a legal move to `out`, which must not alias `position`.
  void advance(const Position& position, Move move, OwnedPosition& out) const;
  // Finds the move, legal or not, that turns the position into `target`, and writes it to `out`.
  // Returns false if there is none.
  [[nodiscard]] virtual bool move_to(const Position& position, std::span<const Uint128> target,
                                     std::vector<Part>& out) const;

  // Appends the parts of one legal move, chosen with `pick`, without enumerating all moves. Appends
  // nothing if there is no move. Every legal move can be chosen, and a `pick` that always returns 0
  // chooses the first in the standard order.
  virtual void pick_move(const Position& position, const Pick& pick, std::vector<Part>& out) const;
  [[nodiscard]] bool has_move(const Position& position) const;

  // Returns the rule's family, and the parameters that apply to this position.
  [[nodiscard]] virtual Description describe(const Position& position) const = 0;

  // Tries to turn a won position into a lost one with the same number of piles. It may fail, so the
  // caller must check the verdict. The default implementation plays a winning move.
  virtual void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> set) const;
  // Like `make_lost`, but computes some piles from the others instead of playing a move. Winning
  // moves can take many stones, so the lost positions that they leave would be recognizable by
  // their small piles. Returns false if the rule has no such method.
  [[nodiscard]] virtual bool make_lost_unbiased(std::span<Pile> /*piles*/, Pile /*limit*/) const {
    return false;
  }

 private:
  std::string name_;
  Play play_;
  GameTraits traits_;
  SolverOptions solver_options_;
};

// Uses `pick` to choose a pile index that satisfies `can_move`. Returns nullopt if none does.
std::optional<std::uint32_t> pick_pile(std::size_t piles, const Pick& pick,
                                       const std::function<bool(std::uint32_t)>& can_move);
// Emits every move that takes 1 to `most` stones from one pile whose index is at least
// `first_pile`.
bool each_take(std::span<const Pile> piles, Pile most, const MoveSink& emit,
               std::size_t first_pile = 0);
// Appends one of the moves that `each_take` would emit, chosen with `pick`.
void pick_take(std::span<const Pile> piles, Pile most, const Pick& pick, std::vector<Part>& out,
               std::size_t first_pile = 0);

inline constexpr std::string_view kFormulaHasNoMoves =
    "the script has a formula and no rule, so it knows no moves; give it options or moves";

// Helpers for implementing `why_illegal`. Each tests one condition, and returns why the move fails
// it, or an empty string if the move passes.
std::string why_not_one_pile(Move move);
std::string why_not_unsplit_take(Move move);
std::string why_over_take_limit(Move move, Pile most);

}  // namespace nimsum
