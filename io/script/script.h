// A Lua script that defines flags, a rule or a reader.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/games/factories.h"
#include "io/formats/contract/reader.h"

namespace nimsum {

struct ScriptSource {
  std::string name;  // for messages
  std::string text;
};

struct Script {
  // Runs the source once, to see what it defines. Throws GameError.
  explicit Script(ScriptSource lua);

  ScriptSource source;
  std::vector<std::string> flags;
  bool has_options = false;
  bool has_moves = false;
  bool has_read = false;
  std::string doubt;  // a note on a function that seems misspelt, or empty

  [[nodiscard]] bool has_rule() const { return has_options || has_moves; }
};

// Each of these runs the source afresh, so a rule cannot see what a reader has read. They throw
// GameError.
GamePointer make_scripted_game(const Script& script, const GameRequest& request);
// The input and the options outlive the reader, which serves one thread.
std::unique_ptr<Reader> make_scripted_reader(const Script& script, std::uint64_t step_limit,
                                             Input& input, const ReadOptions& options);

}  // namespace nimsum
