#include "io/script/sandbox.h"

#include <sys/time.h>

#include <cstring>
#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/escape.h"

namespace nimsum {
namespace {

constexpr std::size_t kMostScriptBytes = std::size_t{512} << 20;
constexpr int kStepsPerHook = 1000;

// Processor time is the last resort, for work that steps do not measure: 5 s at the default limit.
constexpr std::uint64_t kTicksPerSecond = 10;
constexpr std::uint64_t kStepsPerTick = 5'000'000;
constexpr std::uint64_t kFewestTicks = 5 * kTicksPerSecond;

thread_local Sandbox* running = nullptr;

void set_running(Sandbox* sandbox) {
  running = sandbox;
  clocks_stand_still = sandbox != nullptr;
}

// As a script would see them: by the length, by the first index past the table's own, or by name.
int shows_other_entries(lua_State* state) {
  const auto own = static_cast<lua_Integer>(lua_rawlen(state, 1));
  const auto has = [state](lua_Integer index) { return lua_geti(state, 1, index) != LUA_TNIL; };
  lua_pushnil(state);
  const bool empty = lua_next(state, 1) == 0;
  bool other =
      luaL_len(state, 1) != own || (empty && luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL);
  // A default for every index makes a list no longer.
  if (!other && has(own + 1)) {
    other = !has(LUA_MAXINTEGER);
  } else if (!other && empty) {
    other = lua_getfield(state, 1, "piles") != LUA_TNIL;
  }
  lua_pushboolean(state, other ? 1 : 0);
  return 1;
}

void start_clock(void (*on_tick)(int)) {
  struct sigaction action {};
  action.sa_handler = on_tick;
  action.sa_flags = SA_RESTART | SA_NODEFER;  // the handler may leave by a jump
  ::sigaction(SIGVTALRM, &action, nullptr);
  const timeval tick{0, 1'000'000 / kTicksPerSecond};
  const itimerval timer{tick, tick};
  ::setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

}  // namespace

Sandbox::Sandbox(const ScriptSource& source, std::uint64_t step_limit)
    : name_(source.name),
      has_hook_table_(source.has_hook_table),
      step_limit_(step_limit),
      tick_limit_(std::max(step_limit / kStepsPerTick, kFewestTicks)) {
  [[maybe_unused]] static const bool started = (start_clock(count_time), true);
  const std::string chunk = "@" + name_;
  std::string_view text = source.text;
  if (text.starts_with("#!")) text.remove_prefix(std::min(text.find('\n'), text.size()));
  run([&](lua_State* /*none yet*/) {
    active_ = state_ = lua_newstate(allocate, this);
    open_libraries();
    lua_sethook(state_, count_steps, LUA_MASKCOUNT, kStepsPerHook);
    if (has_hook_table_) {
      lua_newtable(state_);
      lua_setglobal(state_, kHookTable);
    }
    if (luaL_loadbufferx(state_, text.data(), text.size(), chunk.c_str(), "t") != LUA_OK)
      throw_error(state_);
    call(0);
  });
}

void Sandbox::open_libraries() {
  for (const auto& [name, open] : {luaL_Reg{LUA_GNAME, luaopen_base},
                                   {"string", luaopen_string},
                                   {"table", luaopen_table},
                                   {"math", luaopen_math}}) {
    luaL_requiref(state_, name, open, 1);
    give_functions_steady_addresses(state_);
  }
  // The same script must give the same results.
  lua_getfield(state_, -1, "randomseed");
  lua_pushinteger(state_, 0);
  lua_call(state_, 1, 0);
  for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "print", "warn"}) {
    lua_pushnil(state_);
    lua_setglobal(state_, name);
  }
}

void Sandbox::run(const std::function<void(lua_State*)>& work) {
  if (failure_) std::rethrow_exception(failure_);
  if (sigsetjmp(exit_, 0) != 0) {
    if (!failure_) pass_limit(name_, "time");
    std::rethrow_exception(failure_);
  }
  set_running(this);
  if (state_ != nullptr) lua_settop(state_, 0);
  try {
    work(state_);
  } catch (...) {
    set_running(nullptr);
    throw;
  }
  set_running(nullptr);
}

void Sandbox::jump_out() {
  set_running(nullptr);
  siglongjmp(exit_, 1);
}

void Sandbox::pass_limit(std::string_view where, std::string_view limit) {
  const std::string amount = limit == "memory" ? str::format("{} MiB", kMostScriptBytes >> 20)
                             : limit == "time" ? str::format("{} s", tick_limit_ / kTicksPerSecond)
                                               : counted(step_limit_, "step");
  failure_ = std::make_exception_ptr(
      LimitError(str::format("{}: the script is past its {} limit of {}{}", where, limit, amount,
                             limit == "memory" ? "" : "; if it does end, raise --search-limit")));
}

void Sandbox::refill() {
  steps_ = 0;
  ticks_.store(0, std::memory_order_relaxed);
}

void Sandbox::spend(std::uint64_t steps) { steps_ += steps; }

void Sandbox::count_steps(lua_State* state, lua_Debug* /*where*/) {
  Sandbox& self = *running;
  const bool worn_out = (self.steps_ += lua_gethookcount(state)) > self.step_limit_;
  if (lua_gethookcount(state) != kStepsPerHook) self.check_memory(state);
  if (!worn_out && self.ticks_ < self.tick_limit_) return;
  self.in_lua_ = 0;
  self.pass_limit(current_line(state), worn_out ? "work" : "time");
  self.jump_out();
}

void Sandbox::check_memory(lua_State* state) {
  lua_gc(state, LUA_GCCOLLECT);
  lua_sethook(state, count_steps, LUA_MASKCOUNT, kStepsPerHook);
  if (bytes_ <= kMostScriptBytes) return;
  in_lua_ = 0;
  pass_limit(name_, "memory");
  jump_out();
}

// The next step gets a second to notice. Past that, Lua is stuck in one of its own loops, which
// hold no lock and can be left anywhere.
void Sandbox::count_time(int /*signal*/) {
  Sandbox* self = running;
  if (self != nullptr && self->in_lua_ != 0 && ++self->ticks_ > self->tick_limit_ + kTicksPerSecond)
    self->jump_out();
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  const std::sig_atomic_t in_lua = self.in_lua_;
  self.in_lua_ = 0;
  if (block == nullptr) old_size = 0;
  if (self.unseeded_ != nullptr)
    clear_hash_seed(std::exchange(self.unseeded_, nullptr), self.bytes_, allocate);
  void* fresh = nullptr;
  try {
    if (size > 0 && size <= kMostScriptBytes &&
        self.bytes_ - old_size + size <= 2 * kMostScriptBytes)
      fresh = self.memory_.pool_for(size).allocate(size);
  } catch (const std::bad_alloc&) {
    fresh = nullptr;
  }
  if (size > 0 && fresh == nullptr) {
    self.pass_limit(self.name_, "memory");
    self.jump_out();
  }
  if (block != nullptr) {
    if (fresh != nullptr) std::memcpy(fresh, block, std::min(size, old_size));
    self.memory_.pool_for(old_size).deallocate(block, old_size);
  }
  if (self.bytes_ == 0) self.unseeded_ = fresh;
  self.bytes_ += size - old_size;
  // No garbage can be collected from here, so the limit is held to at the script's next step.
  if (size > old_size && self.bytes_ > kMostScriptBytes)
    lua_sethook(self.active_, count_steps, LUA_MASKCOUNT, 1);
  self.in_lua_ = in_lua;
  return fresh;
}

// The script may have given its globals a metatable, which must not run here.
int Sandbox::push_global(const char* name) {
  lua_pushglobaltable(state_);
  lua_pushstring(state_, name);
  const int type = lua_rawget(state_, -2);
  lua_remove(state_, -2);
  return type;
}

int Sandbox::push_hook(const char* name) {
  if (!has_hook_table_) return push_global(name);
  const int top = lua_gettop(state_);
  if (push_global(kHookTable) == LUA_TTABLE) {
    lua_pushstring(state_, name);
    if (lua_rawget(state_, -2) != LUA_TNIL) return lua_remove(state_, -2), lua_type(state_, -1);
  }
  lua_settop(state_, top);
  return push_global(name);
}

void Sandbox::define(const char* name, Function function) {
  functions_.push_back(std::exchange(function, nullptr));
  lua_pushglobaltable(state_);
  lua_pushstring(state_, name);
  lua_pushlightuserdata(state_, &functions_.back());
  lua_pushcclosure(state_, call_function, 1);
  lua_rawset(state_, -3);
  lua_pop(state_, 1);
}

int Sandbox::call_function(lua_State* state) {
  Sandbox& self = *running;
  const std::sig_atomic_t in_lua = self.in_lua_;
  self.in_lua_ = 0;
  int results = 0;
  try {
    results = (*static_cast<Function*>(lua_touserdata(state, lua_upvalueindex(1))))(state);
  } catch (const std::exception&) {
    self.failure_ = std::current_exception();
  }
  if (self.failure_) self.jump_out();
  self.in_lua_ = in_lua;
  return results == kYield ? lua_yield(state, 0) : results;
}

void Sandbox::call(int arguments) {
  in_lua_ = 1;
  const int status = lua_pcall(state_, arguments, 1, 0);
  in_lua_ = 0;
  if (status != LUA_OK) throw_error(state_);
}

bool Sandbox::resume(lua_State* coroutine) {
  int results = 0;
  in_lua_ = 1;
  active_ = coroutine;
  const int status = lua_resume(coroutine, nullptr, 0, &results);
  active_ = state_;
  in_lua_ = 0;
  if (status != LUA_OK && status != LUA_YIELD) throw_error(coroutine);
  return status == LUA_YIELD;
}

bool Sandbox::hides_entries(lua_State* state) {
  if (lua_getmetatable(state, -1) == 0) return false;
  lua_pop(state, 1);
  lua_pushcfunction(state, shows_other_entries);
  lua_pushvalue(state, -2);
  in_lua_ = 1;
  const int status = lua_pcall(state, 1, 1, 0);
  in_lua_ = 0;
  // A metatable may well make reading past the end an error, and then nothing lies there.
  const bool hides = status == LUA_OK && lua_toboolean(state, -1) != 0;
  lua_pop(state, 1);
  return hides;
}

void Sandbox::throw_error(lua_State* state) const {
  constexpr std::size_t kLongestMessage = 300;
  const bool is_text = lua_type(state, -1) == LUA_TSTRING;
  const std::string cause = is_text
                                ? without_controls(text_at(state, -1).substr(0, kLongestMessage))
                                : str::format("it failed with {}", described(state, -1));
  const bool has_line = cause.starts_with(name_) || cause.starts_with("...");
  throw GameError(has_line ? cause : str::format("{}: {}", name_, cause));
}

std::string_view text_at(lua_State* state, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(state, index, &size);
  return {text, size};
}

// A float past 2^53 may have been rounded.
std::optional<Pile> pile_at(lua_State* state, int index) {
  constexpr lua_Integer kLargestExactFloat = lua_Integer{1} << 53;
  int whole = 0;
  const lua_Integer number =
      lua_type(state, index) == LUA_TNUMBER ? lua_tointegerx(state, index, &whole) : 0;
  if (whole == 0 || number < 0 ||
      (number >= kLargestExactFloat && lua_isinteger(state, index) == 0))
    return std::nullopt;
  return static_cast<Pile>(number);
}

std::string described(lua_State* state, int index) {
  const int type = lua_type(state, index);
  if (lua_isinteger(state, index) != 0) return str::format("{}", lua_tointeger(state, index));
  if (type == LUA_TNUMBER) return str::format("{}", lua_tonumber(state, index));
  if (type == LUA_TSTRING) return str::format("the string {}", quote(text_at(state, index)));
  return type <= LUA_TNIL ? "nil" : str::format("a {}", lua_typename(state, type));
}

std::string current_line(lua_State* state) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
    lua_getinfo(state, "Sl", &frame);
    if (frame.currentline > 0) break;
  }
  return str::format("{}:{}", frame.short_src, frame.currentline);
}

}  // namespace nimsum
