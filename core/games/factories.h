// One factory for each family of rules. registry.cpp maps the names of rules to these factories.
#pragma once

#include <optional>
#include <string_view>

#include "core/games/description.h"

namespace nimsum {

// The arguments of a factory. A "spec" is the string that names a rule, such as "bash:3".
struct GameRequest {
  std::optional<std::string_view> argument;  // the text after the spec's colon, if any
  Play play = Play::normal;
  SolverOptions solver_options;
};

// Parses a number in a spec, such as the M of bash:M. Throws GameError, naming the number as
// `what`, unless it is from 1 to 2^64-1.
Pile parse_rule_number(std::string_view text, std::string_view what);

GamePointer make_nim(const GameRequest& request);
GamePointer make_moore(const GameRequest& request);
GamePointer make_bash(const GameRequest& request);
GamePointer make_wythoff(const GameRequest& request);
GamePointer make_slack_wythoff(const GameRequest& request);
GamePointer make_euclid(const GameRequest& request);
GamePointer make_fibonacci(const GameRequest& request);
GamePointer make_sherlock(const GameRequest& request);
GamePointer make_staircase(const GameRequest& request);
GamePointer make_subtract(const GameRequest& request);
GamePointer make_subtract_powers(const GameRequest& request);
GamePointer make_octal(const GameRequest& request);
GamePointer make_kayles(const GameRequest& request);
GamePointer make_dawson_chess(const GameRequest& request);
GamePointer make_dawson_kayles(const GameRequest& request);
GamePointer make_grundy(const GameRequest& request);
GamePointer make_lasker(const GameRequest& request);

// Returns the sum of `games`, which must be in normal play. Each game in turn is assigned the next
// pile of a position, or the next two if its rule needs two.
GamePointer make_sum(std::span<const GamePointer> games);

}  // namespace nimsum
