#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "core/games/registry.h"

namespace nimsum {

// A rule as flags or a record name it. The spec may be led by "misere:".
struct RuleName {
  std::optional<std::string_view> spec;
  std::optional<bool> misere;
};

// The rule's name with its play, for formats that have one cell for both.
std::string full_name(const Game& game);

// Whether a spec names a game at all, be its argument right or wrong.
bool is_known_family(std::string_view spec);

// Settles the rule of each game between the flags and the data. Thread-safe.
class Rulebook {
 public:
  using Factory = std::function<GamePointer(const GameRequest&)>;

  // `scripted` makes the rule of a script, if there is one. Throws Error if the flags name no game.
  Rulebook(RuleName flags, SolverOptions engine, Factory scripted = {});

  // The rule of data that names none.
  [[nodiscard]] const GamePointer& default_game() const { return default_game_; }
  [[nodiscard]] const SolverOptions& engine() const { return engine_; }

  // Throws BadRecord for an unknown game, or one that contradicts the flags.
  GamePointer find(RuleName data);

 private:
  GamePointer cached(const std::string& spec, bool misere);

  SolverOptions engine_;
  Factory scripted_;
  bool game_given_;
  std::mutex mutex_;
  std::map<std::pair<std::string, bool>, GamePointer> games_;
  std::size_t bytes_ = 0;  // roughly, of those
  GamePointer default_game_;
};

}  // namespace nimsum
