// A Lua script that defines flags, a rule, a formula, a promise about the input, or a reader.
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

struct Script {
  // Runs the source once, to see what it defines. Throws GameError.
  explicit Script(ScriptSource lua, std::uint64_t step_limit = SolverOptions().search_limit);

  ScriptSource source;
  std::vector<std::string> flags;
  bool has_options = false;
  bool has_moves = false;
  bool has_read = false;
  bool has_value = false;
  bool has_wins = false;
  bool has_valid = false;
  int parameters = 0;  // the most that the rule or the formula names

  [[nodiscard]] bool has_rule() const { return has_options || has_moves; }
  [[nodiscard]] bool has_formula() const { return has_value || has_wins; }
  [[nodiscard]] bool has_game() const { return has_rule() || has_formula(); }
  // The play that its formula is for.
  [[nodiscard]] Play play() const {
    return std::ranges::count(flags, hint::kMisereFlag) > 0 ? Play::misere : Play::normal;
  }
};

// Each of these runs the source afresh, so a rule cannot see what a reader has read, and a formula
// outlasts a rule that has passed a limit. They throw GameError.
GamePointer make_scripted_rule(const Script& script, const GameRequest& request);
ListedRuleFactory scripted_rule_factory(const Script& script, std::uint64_t step_limit);
Formula make_scripted_formula(const Script& script, std::uint64_t step_limit);
// The game of a formula and of any rule beside it, with a Lua state for each thread.
GamePointer make_formula_game(const Script& script, const GameRequest& request);
// Asks `nimsum.valid`. It is thread-safe, and throws Error for a mistake in the script.
Promise make_scripted_promise(const Script& script, std::uint64_t step_limit);
// The input and the options outlive the reader.
std::unique_ptr<Reader> make_scripted_reader(const Script& script, std::uint64_t step_limit,
                                             Input& input, const ReadOptions& options);

}  // namespace nimsum
