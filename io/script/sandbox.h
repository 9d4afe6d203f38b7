#pragma once

#include <atomic>
#include <csetjmp>
#include <csignal>
#include <deque>
#include <exception>
#include <functional>
#include <lua.hpp>
#include <optional>

#include "io/script/script.h"
#include "io/script/steady_state.h"

namespace nimsum {

inline constexpr const char* kHookTable = "nimsum";
inline constexpr std::string_view kHiddenList =
    "a list whose entries come from a metatable; put them in the table itself";

// A Lua state that reaches nothing outside itself, with limits on its steps, time and memory.
//
// `pcall` can catch any Lua error, and a library call can run for years between two steps. So a
// limit raises no error. It jumps straight out of Lua, and the state is never entered again.
class Sandbox {
 public:
  // Gives its number of results, or kYield. What it throws comes out of `run`, past any `pcall`.
  using Function = std::function<int(lua_State*)>;
  static constexpr int kYield = -1;

  // Runs the source. Throws GameError.
  Sandbox(const ScriptSource& source, std::uint64_t step_limit);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // All use of the state happens in `work`, which begins with an empty stack. While it calls into
  // Lua, it must hold nothing that needs a destructor. Throws GameError.
  void run(const std::function<void(lua_State*)>& work);

  // The rest is for use within `run`. Errors in Lua become GameError.
  int push_global(const char* name);
  // The member of the table `nimsum`, or else the global.
  int push_hook(const char* name);
  void define(const char* name, Function function);
  // Leaves one result.
  void call(int arguments);
  // False once the coroutine has ended.
  bool resume(lua_State* coroutine);

  // Whether the table on top of the stack has entries that only its metatable shows.
  bool hides_entries(lua_State* state);

  void refill();
  void spend(std::uint64_t steps);

 private:
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static void count_steps(lua_State* state, lua_Debug* where);
  static int call_function(lua_State* state);
  static void count_time(int signal);

  void open_libraries();
  void check_memory(lua_State* state);
  [[noreturn]] void throw_error(lua_State* state) const;
  void pass_limit(std::string_view where, std::string_view limit);
  [[noreturn]] void jump_out();

  std::string name_;
  bool has_hook_table_;
  std::uint64_t step_limit_;
  std::uint64_t tick_limit_;
  SteadyMemory memory_;
  std::size_t bytes_ = 0;     // garbage included
  void* unseeded_ = nullptr;  // the first block, until the second is asked for
  lua_State* state_ = nullptr;
  lua_State* active_ = nullptr;  // that, or the coroutine that runs
  std::deque<Function> functions_;
  std::uint64_t steps_ = 0;
  std::atomic<std::uint64_t> ticks_ = 0;
  volatile std::sig_atomic_t in_lua_ = 0;
  sigjmp_buf exit_{};
  std::exception_ptr failure_;  // once it has been left by a jump
};

// For a string or a number.
std::string_view text_at(lua_State* state, int index);

// Nothing unless it is a whole number from 0 up.
std::optional<Pile> pile_at(lua_State* state, int index);

// The value as a message shows it.
std::string described(lua_State* state, int index);

// Such as "rule.lua:7", for the innermost function of the script that is running.
std::string current_line(lua_State* state);

}  // namespace nimsum
