#pragma once

#include "io/script/sandbox.h"

namespace nimsum {

// A function of a script that is asked about heaps or positions, in a sandbox of its own. Anything
// may throw GameError.
class Hook {
 public:
  // Whether the script is loaded afresh once it has passed a limit, or fails from then on.
  enum class AfterLimit : std::uint8_t { fail, reload };

  Hook(const Script& script, const char* name, std::uint64_t step_limit,
       AfterLimit after_limit = AfterLimit::fail);

  // Changes if the script changes a variable or a table. Nothing if that cannot be told.
  std::optional<std::uint64_t> state_hash();

  // Gives the script a new allowance of work, and the limit and the set for the calls that follow.
  void begin(const Position& extras);
  // The steps since `begin`.
  [[nodiscard]] std::uint64_t steps() const { return sandbox_->steps(); }

  // These call `take(state)` with the result on top of the stack.
  template <class Take>
  void ask(Pile size, Take take) {
    ask({&size, 1}, false, std::ref(take));
  }
  template <class Take>
  void ask(std::span<const Pile> piles, Take take) {
    ask(piles, true, std::ref(take));
  }

  // The rest is for use within `take`.
  void spend(std::uint64_t steps) { sandbox_->spend(steps); }
  // What the last call gave, in a message that names the call.
  [[nodiscard]] std::string gave(std::string_view what) const;

 private:
  void load();
  void ask(std::span<const Pile> piles, bool as_list, const std::function<void(lua_State*)>& take);

  ScriptSource source_;
  std::uint64_t step_limit_;
  AfterLimit after_limit_;
  std::unique_ptr<Sandbox> sandbox_;
  const char* name_;
  std::string where_;
  Pile limit_ = 0;
  std::vector<Pile> set_;
  std::span<const Pile> asked_;
  bool as_list_ = false;
};

// Throws GameError for a number that Lua cannot hold.
void check_fit_for_lua(std::span<const Pile> numbers);

}  // namespace nimsum
