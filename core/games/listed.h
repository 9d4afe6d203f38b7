// Games defined by users' scripts, either by a rule that lists its moves (ListedRule) or by a
// Formula. Such a game is not thread-safe while its `keeps_state()` is true.
#pragma once

#include <memory>

#include "core/games/factories.h"
#include "core/model/listed_rule.h"

namespace nimsum {

inline constexpr std::string_view kScriptedName = "script";

GamePointer make_listed_heaps(std::shared_ptr<ListedRule> rule, const GameRequest& request);
GamePointer make_listed_moves(std::shared_ptr<ListedRule> rule, const GameRequest& request);

// Provides each thread with its own copy of a formula's script. A script that keeps state has only
// one copy.
class ScriptCopies {
 public:
  virtual ~ScriptCopies() = default;

  // See Game::keeps_state.
  [[nodiscard]] virtual bool keeps_state() const = 0;
  // Returns the rule in the calling thread's copy. Set `for_search` if the rule will run a search,
  // because the search's memo table counts as state.
  virtual const Game& rule(bool for_search) = 0;
};

// A script's direct solution to a game. Exactly one of `value` and `wins` is set. Any of the
// functions may throw GameError.
struct Formula {
  // Returns the Grundy value of a non-empty heap, given the position's limit and set.
  std::function<Pile(Pile size, const Position& position)> value;
  std::function<bool(const Position& position)> wins;
  // Optional. Used instead of `value` for a piece that results from one move on `heap`.
  std::function<Pile(Pile piece, Pile heap, const Position& position)> piece_value;
  // Optional. Returns the period that `value` relies on for this heap, or nullopt if it uses none.
  std::function<std::optional<Period>(Pile size, const Position& position)> assumed_period;
  std::shared_ptr<ScriptCopies> copies;  // null if the script is never copied
};

// Returns a game whose verdicts come from `formula` and whose moves come from `rule`, which may be
// null.
GamePointer make_by_formula(Formula formula, GamePointer rule, const GameRequest& request);

using ListedRuleFactory = std::function<std::shared_ptr<ListedRule>()>;
// A callback that receives an assumed period, and in `extras` the limit and set that it applies to.
using PeriodSink = std::function<void(const PeriodSearch& period, const Position& extras)>;

// Returns a formula for the heap values of `game`, which must come from `make_listed_heaps`. When a
// heap is too large to compute, the formula extrapolates the apparent period of smaller heaps, and
// calls `on_use`. `make_rule` must return a new instance of the game's rule.
Formula assume_period(GamePointer game, ListedRuleFactory make_rule,
                      const SolverOptions& solver_options, PeriodSink on_use);

}  // namespace nimsum
