// One factory for each family of rules. The registry names them.
#pragma once

#include <optional>
#include <string_view>

#include "core/games/description.h"

namespace nimsum {

struct GameRequest {
  std::optional<std::string_view> argument;  // what follows the colon
  Play play = Play::normal;
  SolverOptions engine;
};

// Reads a number of a spec, such as the M of bash:M. Throws unless it is from 1 to 2^64-1.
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

// Of games in normal play, each of which takes the next pile, or two if it needs them.
GamePointer make_sum(std::span<const GamePointer> games);

}  // namespace nimsum
