#pragma once

#include "io/script/sandbox.h"

namespace nimsum {

// Calls one function of a script, such as `nimsum.moves`, on heaps or positions. Each Hook loads
// the script into its own Sandbox. Any member may throw GameError.
class Hook {
 public:
  // What happens after the script exceeds a limit: every later call fails, or the script is
  // reloaded.
  enum class AfterLimit : std::uint8_t { fail, reload };

  Hook(const Script& script, const char* name, std::uint64_t step_limit,
       AfterLimit after_limit = AfterLimit::fail);

  // Returns a hash that changes whenever the script modifies a variable or table, or nullopt if no
  // such hash can be computed.
  std::optional<std::uint64_t> state_hash();

  // Resets the script's step and time budgets, and passes the limit and set of `extras` to the
  // calls that follow.
  void begin(const Position& extras);
  // Returns the number of steps used since `begin`.
  [[nodiscard]] std::uint64_t steps() const { return sandbox_->steps(); }

  // Calls the script's function with one heap size or a list of piles, then calls
  // `on_result(state)` with the result on top of the Lua stack.
  template <class OnResult>
  void ask(Pile size, OnResult on_result) {
    ask({&size, 1}, false, std::ref(on_result));
  }
  template <class OnResult>
  void ask(std::span<const Pile> piles, OnResult on_result) {
    ask(piles, true, std::ref(on_result));
  }

  // The functions below may be called only from `on_result`.
  void spend(std::uint64_t steps) { sandbox_->spend(steps); }
  // Returns a message about the last call, such as "rule.lua:3: options(5) gave <what>".
  [[nodiscard]] std::string describe_result(std::string_view what) const;

 private:
  void load();
  void ask(std::span<const Pile> piles, bool as_list,
           const std::function<void(lua_State*)>& on_result);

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
