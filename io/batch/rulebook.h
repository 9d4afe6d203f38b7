#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "core/games/registry.h"

namespace nimsum {

// A rule as named by the command line or by a record. `spec` may have the prefix "misere:".
struct RuleName {
  std::optional<std::string_view> spec;
  std::optional<bool> misere;
};

// Returns the rule's name, prefixed with "misere:" for misere play, for formats that store both in
// one cell.
std::string full_name(const Game& game);

// Whether the spec names a known family of games, even if its argument is invalid.
bool is_known_family(std::string_view spec);

// Chooses each game's rule from the command line and the record, and caches the rules. Thread-safe.
class Rulebook {
 public:
  using Factory = std::function<GamePointer(const GameRequest&)>;

  // `scripted` creates the script's rule, and is empty if there is no script. Throws Error if
  // `flags` names an invalid game.
  Rulebook(RuleName flags, SolverOptions solver_options, Factory scripted = {});

  // The rule for records that do not name one.
  [[nodiscard]] const GamePointer& default_game() const { return default_game_; }
  [[nodiscard]] const SolverOptions& solver_options() const { return solver_options_; }

  // Returns the rule for a record. Throws BadRecord if the record names an unknown game or
  // contradicts the command line.
  GamePointer find(RuleName data);

 private:
  GamePointer cached(const std::string& spec, bool misere);

  SolverOptions solver_options_;
  Factory scripted_;
  bool game_given_;
  std::mutex mutex_;
  std::map<std::pair<std::string, bool>, GamePointer> games_;
  std::size_t bytes_ = 0;  // the approximate memory used by `games_`
  GamePointer default_game_;
};

}  // namespace nimsum
