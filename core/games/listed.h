// The games of scripts: rules that list their moves, and formulas. They are not thread-safe
// while they keep state.
#pragma once

#include <memory>

#include "core/games/factories.h"
#include "core/model/listed_rule.h"

namespace nimsum {

inline constexpr std::string_view kScriptedName = "script";

GamePointer make_listed_heaps(std::shared_ptr<ListedRule> rule, const GameRequest& request);
GamePointer make_listed_moves(std::shared_ptr<ListedRule> rule, const GameRequest& request);

// The copies of a formula's script, which each thread has unless the script keeps state.
class ScriptCopies {
 public:
  virtual ~ScriptCopies() = default;

  // As in Game.
  [[nodiscard]] virtual bool keeps_state() const = 0;
  // The calling thread's rule. A search remembers its positions, which is state too.
  virtual const Game& rule(bool for_search) = 0;
};

// It has either `value` or `wins`. Any of these may throw GameError.
struct Formula {
  // Of a heap that is not empty, under the position's limit and set.
  std::function<Pile(Pile size, const Position& position)> value;
  std::function<bool(const Position& position)> wins;
  // If it is set, it stands in for `value` on a piece that one move leaves of `heap`.
  std::function<Pile(Pile piece, Pile heap, const Position& position)> piece_value;
  // If it is set, it gives the period from which `value` takes a heap's value, if there is one.
  std::function<std::optional<Period>(Pile size, const Position& position)> assumed_period;
  std::shared_ptr<ScriptCopies> copies;  // null if there is only one
};

// The formula gives the verdicts, and the rule the moves. The rule may be null.
GamePointer make_by_formula(Formula formula, GamePointer rule, const GameRequest& request);

using ListedRuleFactory = std::function<std::shared_ptr<ListedRule>()>;
// Is told of a period, and of the limit and set that it belongs to.
using PeriodSink = std::function<void(const PeriodSearch& period, const Position& extras)>;

// The values of a game of listed heaps, whose rule `make_rule` makes afresh. A heap that cannot be
// computed takes its value from the period that smaller ones seem to have, and `on_use` is told.
Formula assume_period(GamePointer game, ListedRuleFactory make_rule, const SolverOptions& engine,
                      PeriodSink on_use);

}  // namespace nimsum
