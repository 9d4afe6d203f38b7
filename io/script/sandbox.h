#pragma once

#include <chrono>
#include <deque>
#include <exception>
#include <functional>
#include <memory>

#include "io/script/script.h"
#include "io/script/values.h"

namespace nimsum {

// The global table whose members are all that a script gives to nimsum.
inline constexpr const char* kScriptTable = "nimsum";

// A Lua state that reaches nothing outside itself, with limits on its steps, time and memory.
// Passing a limit is final: `pcall` cannot catch it, and the state is never entered again.
class Sandbox {
 public:
  // Gives its number of results, or kYield. What it throws is final too, and comes out of `run`.
  using Function = std::function<int(lua_State*)>;
  static constexpr int kYield = -1;

  // Runs the source. Throws GameError.
  Sandbox(const ScriptSource& source, std::uint64_t step_limit);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // All use of the state happens in `work`. It is called in protected mode, and a Lua error comes
  // out as GameError.
  void run(const std::function<void(lua_State*)>& work);

  // Starts the count of steps and the clock again.
  void refill();
  // Lua reports its steps a thousand at a time. This drops those that it has not yet reported, so
  // that what follows is counted the same whatever came before.
  void drop_unreported_steps();
  [[nodiscard]] bool has_failed() const { return failure_ != nullptr; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

  // The rest is for use within `run`.

  // Pushes a member of the table `nimsum`, and gives its type.
  int push_member(const char* name);
  // Sets a field of the table on top of the stack.
  void define(const char* name, Function function);
  // False once the coroutine has ended.
  bool resume(lua_State* coroutine);
  // Counts work that was done for the script outside Lua.
  void spend(std::uint64_t steps) { steps_ += steps; }

  // Raises the error of a protected call again, if it is one that a script may not catch.
  static void raise_if_final(lua_State* state, int status);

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
  std::optional<std::chrono::nanoseconds> start_;       // in processor time, of the running call
  std::chrono::steady_clock::time_point next_reading_;  // of the processor time
  std::size_t bytes_ = 0;                               // garbage included
  std::exception_ptr failure_;                          // once it is final
  std::deque<Function> functions_;
  std::unique_ptr<lua_State, decltype(&lua_close)> state_;
};

}  // namespace nimsum
