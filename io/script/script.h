// io/script runs a user's Lua script. Through the table `nimsum`, a script can define a rule
// (`options` or `moves`), a formula (`value` or `wins`), a constraint on positions (`valid`), an
// input reader (`read`) and command-line flags. `Script` records which of these it defines, and the
// factories below adapt them to the interfaces of core and io. All Lua code runs in a `Sandbox`
// (sandbox.h), which limits its steps, time and memory. `Hook` (hook.h) calls one function of a
// script.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/games/listed.h"
#include "core/generate/recipe.h"
#include "io/base/hints.h"
#include "io/formats/common/reader.h"

namespace nimsum {

struct ScriptSource {
  std::string name;  // for messages
  std::string text;
};

// A script's source, and a summary of what it defines.
struct Script {
  // Runs the source once, to see what it defines. Throws GameError if the script is invalid.
  explicit Script(ScriptSource lua, std::uint64_t step_limit = SolverOptions().search_limit);

  ScriptSource source;
  std::vector<std::string> flags;
  bool has_options = false;
  bool has_moves = false;
  bool has_read = false;
  bool has_value = false;
  bool has_wins = false;
  bool has_valid = false;
  int parameters = 0;  // the largest parameter count among the rule and formula functions

  [[nodiscard]] bool has_rule() const { return has_options || has_moves; }
  [[nodiscard]] bool has_formula() const { return has_value || has_wins; }
  [[nodiscard]] bool has_game() const { return has_rule() || has_formula(); }
  // Returns the play, normal or misere, that the script's formula is written for.
  [[nodiscard]] Play play() const {
    return std::ranges::count(flags, hint::kMisereFlag) > 0 ? Play::misere : Play::normal;
  }
};

// Each factory below loads the script into a new Lua state. So a rule cannot see variables that the
// reader has set, and a formula keeps working after a rule has exceeded a limit. All may throw
// GameError.
GamePointer make_scripted_rule(const Script& script, const GameRequest& request);
ListedRuleFactory scripted_rule_factory(const Script& script, std::uint64_t step_limit);
Formula make_scripted_formula(const Script& script, std::uint64_t step_limit);
// Creates a game from the script's formula and its rule, if it has one. Each thread gets its own
// Lua state, unless the script keeps state between calls.
GamePointer make_formula_game(const Script& script, const GameRequest& request);
// Returns a predicate that calls `nimsum.valid`. The predicate is thread-safe, and throws Error if
// the script fails.
PositionConstraint make_scripted_constraint(const Script& script, std::uint64_t step_limit);
// `input` and `options` must outlive the reader.
std::unique_ptr<Reader> make_scripted_reader(const Script& script, std::uint64_t step_limit,
                                             Input& input, const ReadOptions& options);

}  // namespace nimsum
