// The games of scripts: rules that list their moves, and formulas. They are not thread-safe.
#pragma once

#include <memory>

#include "core/games/factories.h"
#include "core/model/listed_rule.h"

namespace nimsum {

inline constexpr std::string_view kScriptedName = "script";

GamePointer make_listed_heaps(std::shared_ptr<ListedRule> rule, const GameRequest& request);
GamePointer make_listed_moves(std::shared_ptr<ListedRule> rule, const GameRequest& request);

// It has one of the two. Either may throw GameError.
struct Formula {
  // Of a heap that is not empty, under the position's limit and set.
  std::function<Pile(Pile size, const Position& position)> value;
  std::function<bool(const Position& position)> wins;
};

// The formula gives the verdicts, and the rule the moves. The rule may be null.
GamePointer make_by_formula(Formula formula, GamePointer rule, Play play);

// The values of a rule for heaps, through the period that they seem to have. The first time that it
// relies on one, it calls `on_use`.
Formula assume_period(GamePointer rule, const Engine& engine,
                      std::function<void(const PeriodSearch&)> on_use);

}  // namespace nimsum
