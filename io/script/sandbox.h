#pragma once

#include <chrono>
#include <deque>
#include <exception>
#include <functional>
#include <memory>

#include "io/script/script.h"
#include "io/script/values.h"

namespace nimsum {

// The name of the global table in which a script defines everything that nimsum uses.
inline constexpr const char* kScriptTable = "nimsum";

// A Lua state with no access to the outside, and with limits on its steps, time and memory.
// Exceeding a limit is fatal: `pcall` cannot catch the error, and the state never runs again.
class Sandbox {
 public:
  // A C++ function that Lua can call. It returns its number of results, or kYield to yield. An
  // exception from it is fatal to the sandbox, and is rethrown by `run`.
  using Function = std::function<int(lua_State*)>;
  static constexpr int kYield = -1;

  // Loads and runs the script. Throws GameError on failure.
  Sandbox(const ScriptSource& source, std::uint64_t step_limit);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // Calls `work` in Lua's protected mode, and throws GameError for a Lua error. All use of the
  // state must go through this function.
  void run(const std::function<void(lua_State*)>& work);

  // Resets the step count and the timer.
  void reset_budgets();
  // Lua reports steps in units of 1000. This discards the partial unit, so that later step counts
  // do not depend on what ran before.
  void drop_unreported_steps();
  [[nodiscard]] bool has_failed() const { return failure_ != nullptr; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  // The functions below may be called only inside `run`.

  // Pushes a member of the table `nimsum`, and returns its Lua type.
  int push_member(const char* name);
  // Stores `function` as the field `name` of the table on top of the stack.
  void define(const char* name, Function function);
  // Resumes the coroutine. Returns true if it yielded, and false if it finished.
  bool resume(lua_State* coroutine);
  // Charges the script for work done on its behalf in C++.
  void spend(std::uint64_t steps) { steps_ += steps; }

  // Call this with the status of a protected call. It raises a Lua error if the sandbox has failed
  // fatally, so that the script cannot catch the failure.
  static void raise_if_fatal(lua_State* state, int status);

 private:
  static Sandbox& owner_of(lua_State* state);
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static void check_limits(lua_State* state, lua_Debug* where);
  static int call_function(lua_State* state);

  bool is_out_of_time();
  void fail_at_limit(std::string_view where, std::string_view limit);
  void fail_if_out_of_memory(int status);
  void throw_if_failed(lua_State* state, int status);

  std::string name_;
  std::uint64_t step_limit_;
  std::chrono::seconds time_limit_;
  std::uint64_t steps_ = 0;
  // The CPU time when the running Lua call first checked its limits.
  std::optional<std::chrono::nanoseconds> start_;
  std::chrono::steady_clock::time_point next_reading_;  // when to read the CPU time again
  std::size_t bytes_ = 0;                               // memory in use, including garbage
  std::exception_ptr failure_;                          // the fatal error, if any
  std::deque<Function> functions_;
  std::unique_ptr<lua_State, decltype(&lua_close)> state_;
};

}  // namespace nimsum
