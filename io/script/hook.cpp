#include "io/script/hook.h"

#include "core/base/format.h"
#include "io/script/state_hash.h"

namespace nimsum {
namespace {

void push_list(lua_State* state, std::span<const Pile> numbers) {
  lua_createtable(state, static_cast<int>(numbers.size()), 0);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    lua_pushinteger(state, static_cast<lua_Integer>(numbers[i]));
    lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1);
  }
}

}  // namespace

void check_fit_for_lua(std::span<const Pile> numbers) {
  for (const Pile number : numbers) {
    if (number > LUA_MAXINTEGER)
      throw GameError(
          str::format("{} is too large for a script, whose integers end at 2^63-1", number));
  }
}

Hook::Hook(const Script& script, const char* name, std::uint64_t step_limit, AfterLimit after_limit)
    : source_(script.source), step_limit_(step_limit), after_limit_(after_limit), name_(name) {
  load();
}

void Hook::load() {
  sandbox_ = std::make_unique<Sandbox>(source_, step_limit_);
  set_.clear();
  sandbox_->run([&](lua_State* state) {
    sandbox_->push_member(name_);
    lua_pushvalue(state, -1);
    lua_rawsetp(state, LUA_REGISTRYINDEX, &name_);
    lua_Debug about{};
    lua_getinfo(state, ">S", &about);
    where_ = str::format("{}:{}", source_.name, about.linedefined);
  });
}

std::optional<std::uint64_t> Hook::state_hash() {
  std::optional<std::uint64_t> hash;
  if (sandbox_->has_failed()) return hash;
  sandbox_->run([&](lua_State* state) {
    lua_rawgetp(state, LUA_REGISTRYINDEX, &name_);
    hash = hash_of_state(state);
  });
  return hash;
}

void Hook::begin(const Position& extras) {
  if (sandbox_->has_failed() && after_limit_ == AfterLimit::reload) load();
  check_fit_for_lua({&extras.limit, 1});
  sandbox_->reset_budgets();
  sandbox_->drop_unreported_steps();
  limit_ = extras.limit;
  if (std::ranges::equal(set_, extras.set)) return;
  check_fit_for_lua(extras.set);
  set_.assign(extras.set.begin(), extras.set.end());
  sandbox_->run([this](lua_State* state) {
    lua_pushnil(state);
    if (!set_.empty()) push_list(state, set_);
    lua_rawsetp(state, LUA_REGISTRYINDEX, &set_);
  });
}

void Hook::ask(std::span<const Pile> piles, bool as_list,
               const std::function<void(lua_State*)>& on_result) {
  check_fit_for_lua(piles);
  asked_ = piles;
  as_list_ = as_list;
  sandbox_->run([this, &on_result](lua_State* state) {
    lua_rawgetp(state, LUA_REGISTRYINDEX, &name_);
    if (as_list_) {
      push_list(state, asked_);
    } else {
      lua_pushinteger(state, static_cast<lua_Integer>(asked_[0]));
    }
    if (limit_ == 0) {
      lua_pushnil(state);
    } else {
      lua_pushinteger(state, static_cast<lua_Integer>(limit_));
    }
    lua_rawgetp(state, LUA_REGISTRYINDEX, &set_);
    lua_call(state, 3, 1);
    on_result(state);
  });
}

std::string Hook::describe_result(std::string_view what) const {
  constexpr std::size_t kMostShown = 8;
  std::string piles;
  for (const Pile size : asked_.first(std::min(asked_.size(), kMostShown)))
    piles += str::format("{}{}", piles.empty() ? "" : ", ", size);
  if (as_list_) piles = str::format("{{{}{}}}", piles, asked_.size() > kMostShown ? ", ..." : "");
  return str::format("{}: {}({}) gave {}", where_, name_, piles, what);
}

}  // namespace nimsum
