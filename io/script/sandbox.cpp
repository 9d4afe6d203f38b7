#include "io/script/sandbox.h"

#include <cstdlib>
#include <ctime>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/hints.h"
#include "io/script/library.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostScriptBytes = std::size_t{512} << 20;
constexpr int kStepsPerCheck = 1000;
constexpr std::uint64_t kStepsPerSecond = 50'000'000;

std::chrono::nanoseconds processor_time() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

struct ProtectedCall {
  const std::function<void(lua_State*)>& work;
  std::exception_ptr thrown;
};

// Lua would swallow a C++ exception, so it is saved here for `run` to rethrow. Lua's own errors do
// not derive from std::exception, and pass through.
int run_protected(lua_State* state) {
  auto& call = *static_cast<ProtectedCall*>(lua_touserdata(state, 1));
  try {
    call.work(state);
  } catch (const std::exception&) {
    call.thrown = std::current_exception();
  }
  return 0;
}

}  // namespace

Sandbox::Sandbox(const ScriptSource& source, std::uint64_t step_limit)
    : name_(source.name),
      step_limit_(step_limit),
      time_limit_(std::clamp<std::uint64_t>(step_limit / kStepsPerSecond, 1, INT32_MAX)),
      state_(lua_newstate(allocate, this), lua_close) {
  if (!state_) throw std::bad_alloc();
  std::string_view text = source.text;
  if (text.starts_with("#!")) text.remove_prefix(std::min(text.find('\n'), text.size()));
  run([&](lua_State* state) {
    open_libraries(*this, state);
    lua_newtable(state);
    lua_setglobal(state, kScriptTable);
    lua_sethook(state, check_limits, LUA_MASKCOUNT, kStepsPerCheck);
    const std::string chunk = "@" + name_;
    throw_if_failed(state, luaL_loadbufferx(state, text.data(), text.size(), chunk.c_str(), "t"));
    lua_call(state, 0, 0);
  });
}

void Sandbox::run(const std::function<void(lua_State*)>& work) {
  if (failure_) std::rethrow_exception(failure_);
  lua_State* state = state_.get();
  ProtectedCall call{work, nullptr};
  start_.reset();
  lua_settop(state, 0);
  lua_pushcfunction(state, run_protected);
  lua_pushlightuserdata(state, &call);
  throw_if_failed(state, lua_pcall(state, 1, 0, 0));
  if (call.thrown) std::rethrow_exception(call.thrown);
}

bool Sandbox::resume(lua_State* coroutine) {
  int results = 0;
  const int status = lua_resume(coroutine, state_.get(), 0, &results);
  if (status == LUA_YIELD) return true;
  throw_if_failed(coroutine, status);
  return false;
}

void Sandbox::throw_if_failed(lua_State* state, int status) {
  constexpr std::size_t kLongestMessage = 300;
  if (status == LUA_OK) return;
  fail_if_out_of_memory(status);
  if (failure_) std::rethrow_exception(failure_);
  const bool is_text = lua_type(state, -1) == LUA_TSTRING;
  const std::string cause = is_text
                                ? without_controls(text_at(state, -1).substr(0, kLongestMessage))
                                : str::format("it failed with {}", described(state, -1));
  const bool has_line = cause.starts_with(name_) || cause.starts_with("...");
  throw GameError(has_line ? cause : str::format("{}: {}", name_, cause));
}

void Sandbox::raise_if_fatal(lua_State* state, int status) {
  Sandbox& self = owner_of(state);
  self.fail_if_out_of_memory(status);
  if (self.failure_) luaL_error(state, "the script has been stopped");
}

void Sandbox::reset_budgets() {
  steps_ = 0;
  start_.reset();
}

void Sandbox::drop_unreported_steps() {
  lua_sethook(state_.get(), check_limits, LUA_MASKCOUNT, kStepsPerCheck);
}

// The allocator cannot run the garbage collector, so it allows up to twice the memory limit.
// `check_limits` collects garbage and enforces the real limit.
void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  std::size_t& bytes = static_cast<Sandbox*>(sandbox)->bytes_;
  const std::size_t others = bytes - (block == nullptr ? 0 : old_size);
  if (size == 0) {
    std::free(block);
    bytes = others;
    return nullptr;
  }
  void* fresh = size <= 2 * kMostScriptBytes - others ? std::realloc(block, size) : nullptr;
  if (fresh != nullptr) bytes = others + size;
  return fresh;
}

void Sandbox::check_limits(lua_State* state, lua_Debug* /*where*/) {
  Sandbox& self = owner_of(state);
  self.spend(kStepsPerCheck);
  if (self.steps_ > self.step_limit_) {
    self.fail_at_limit(current_line(state),
                       str::format("work limit of {}{}", counted(self.step_limit_, "step"),
                                   hint::kScriptMayNeedMoreSteps));
  } else if (self.is_out_of_time()) {
    self.fail_at_limit(current_line(state),
                       str::format("time limit of {} s{}", self.time_limit_.count(),
                                   hint::kScriptMayNeedMoreSteps));
  }
  if (self.bytes_ > kMostScriptBytes) lua_gc(state, LUA_GCCOLLECT);
  raise_if_fatal(state, self.bytes_ > kMostScriptBytes ? LUA_ERRMEM : LUA_OK);
}

// A library call counts as one step however long it takes, so the step limit alone would not stop a
// loop of slow calls. Reading the CPU time takes a system call, so it is done at most every 10 ms.
bool Sandbox::is_out_of_time() {
  const auto wall_time = std::chrono::steady_clock::now();
  if (wall_time < next_reading_) return false;
  next_reading_ = wall_time + std::chrono::milliseconds(10);
  const std::chrono::nanoseconds now = processor_time();
  if (!start_) start_ = now;
  return now - *start_ > time_limit_;
}

void Sandbox::fail_if_out_of_memory(int status) {
  if (status == LUA_ERRMEM)
    fail_at_limit(name_, str::format("memory limit of {} MiB", kMostScriptBytes >> 20));
}

void Sandbox::fail_at_limit(std::string_view where, std::string_view limit) {
  if (failure_) return;
  failure_ = std::make_exception_ptr(
      LimitError(str::format("{}: the script is past its {}", where, limit)));
}

Sandbox& Sandbox::owner_of(lua_State* state) {
  void* sandbox = nullptr;
  lua_getallocf(state, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

int Sandbox::push_member(const char* name) {
  lua_State* state = state_.get();
  lua_getglobal(state, kScriptTable);
  const int type = lua_getfield(state, -1, name);
  lua_remove(state, -2);
  return type;
}

void Sandbox::define(const char* name, Function function) {
  lua_State* state = state_.get();
  lua_pushstring(state, name);
  lua_pushlightuserdata(state, &functions_.emplace_back(std::move(function)));
  lua_pushcclosure(state, call_function, 1);
  lua_rawset(state, -3);
}

int Sandbox::call_function(lua_State* state) {
  Sandbox& self = owner_of(state);
  int results = 0;
  try {
    if (!self.failure_)
      results = (*static_cast<Function*>(lua_touserdata(state, lua_upvalueindex(1))))(state);
  } catch (const std::exception&) {
    self.failure_ = std::current_exception();
  }
  raise_if_fatal(state, LUA_OK);
  return results == kYield ? lua_yield(state, 0) : results;
}

}  // namespace nimsum
