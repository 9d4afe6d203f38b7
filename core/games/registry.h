#pragma once

#include <span>
#include <string_view>

#include "core/games/factories.h"

namespace nimsum {

// One way to write a spec. A `usage` with a colon takes an argument.
struct GameEntry {
  std::string_view usage;
  std::string_view example;  // a spec of this form
  std::string_view rule;
  GamePointer (*make)(const GameRequest&);
};

std::span<const GameEntry> game_entries();

// The part of a spec before any argument or further term.
std::string_view family_of(std::string_view spec);

// The A, B, ... of a sum A+B+..., or else the spec alone.
std::vector<std::string_view> terms_of(std::string_view spec);

// Throws GameError for a spec that names no game.
GamePointer make_game(std::string_view spec, Play play, const SolverOptions& engine = {});

}  // namespace nimsum
