// The games of rules that list their moves. They are not thread-safe.
#pragma once

#include <memory>

#include "core/games/factories.h"
#include "core/model/listed_rule.h"

namespace nimsum {

inline constexpr std::string_view kScriptedName = "script";

GamePointer make_listed_heaps(std::shared_ptr<ListedRule> rule, const GameRequest& request);
GamePointer make_listed_moves(std::shared_ptr<ListedRule> rule, const GameRequest& request);

}  // namespace nimsum
