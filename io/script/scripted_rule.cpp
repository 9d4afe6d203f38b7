// The rule that a script's `options` or `moves` defines.
#include "core/base/format.h"
#include "core/games/listed.h"
#include "io/script/sandbox.h"

namespace nimsum {
namespace {

void push_list(lua_State* state, std::span<const Pile> numbers) {
  lua_createtable(state, static_cast<int>(numbers.size()), 0);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    lua_pushinteger(state, static_cast<lua_Integer>(numbers[i]));
    lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1);
  }
}

void check_fit_for_lua(std::span<const Pile> numbers) {
  for (const Pile number : numbers) {
    if (number > LUA_MAXINTEGER)
      throw GameError(
          str::format("{} is too large for a script, whose integers end at 2^63-1", number));
  }
}

class ScriptedRule final : public ListedRule {
 public:
  ScriptedRule(const Script& script, std::uint64_t step_limit)
      : sandbox_(script.source, step_limit),
        function_(script.has_moves ? "moves" : "options"),
        interacts_(script.has_moves) {
    sandbox_.run([&](lua_State* state) {
      sandbox_.push_global(function_);
      lua_pushvalue(state, -1);
      lua_rawsetp(state, LUA_REGISTRYINDEX, &function_);
      lua_Debug about{};
      lua_getinfo(state, ">S", &about);
      where_ = str::format("{}:{}", script.source.name, about.linedefined);
    });
  }

  [[nodiscard]] bool interacts() const override { return interacts_; }

  void begin(const Position& position) override {
    for (const std::span<const Pile> numbers : {position.piles, position.set, {&position.limit, 1}})
      check_fit_for_lua(numbers);
    sandbox_.refill();
    limit_ = position.limit;
    if (std::ranges::equal(set_, position.set)) return;
    set_.assign(position.set.begin(), position.set.end());
    sandbox_.run([this](lua_State* state) {
      if (set_.empty()) {
        lua_pushnil(state);
      } else {
        push_list(state, set_);
      }
      lua_rawsetp(state, LUA_REGISTRYINDEX, &set_);
    });
  }

  void add_options(Pile size, PileLists& out) override {
    asked_ = {&size, 1};
    entries_ = 0;
    sandbox_.run([this, &out](lua_State* state) {
      lua_rawgetp(state, LUA_REGISTRYINDEX, &function_);
      lua_pushinteger(state, static_cast<lua_Integer>(asked_[0]));
      if (limit_ == 0) {
        lua_pushnil(state);
      } else {
        lua_pushinteger(state, static_cast<lua_Integer>(limit_));
      }
      lua_rawgetp(state, LUA_REGISTRYINDEX, &set_);
      sandbox_.call(3);
      for_each_entry(state, [&] {
        lua_istable(state, -1) ? for_each_entry(state, [&] { add_piece(state, out); })
                               : add_piece(state, out);
        out.end_list();
      });
    });
  }

  void add_moves(std::span<const Pile> piles, PileLists& out) override {
    asked_ = piles;
    entries_ = 0;
    sandbox_.run([this, &out](lua_State* state) {
      lua_rawgetp(state, LUA_REGISTRYINDEX, &function_);
      push_list(state, asked_);
      sandbox_.call(1);
      for_each_entry(state, [&] { add_position(state, out); });
    });
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    constexpr std::size_t kMostShown = 8;
    std::string piles;
    for (const Pile size : asked_.first(std::min(asked_.size(), kMostShown)))
      piles += str::format("{}{}", piles.empty() ? "" : ", ", size);
    if (interacts_)
      piles = str::format("{{{}{}}}", piles, asked_.size() > kMostShown ? ", ..." : "");
    throw GameError(str::format("{}: {}({}) gave {}", where_, function_, piles, cause));
  }

  // Of the list on top of the stack. An entry behind a hole, or under a name, must not get lost.
  template <class Visit>
  void for_each_entry(lua_State* state, Visit visit) {
    if (!lua_istable(state, -1)) refuse(str::format("{} in place of a list", described(state, -1)));
    if (sandbox_.hides_entries(state)) refuse(kHiddenList);
    lua_Integer count = 0;
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) ++count;
    sandbox_.spend(count);
    for (lua_Integer i = 1; i <= count; ++i) {
      if (lua_rawgeti(state, -1, i) == LUA_TNIL) refuse("a table that is no list from 1 on");
      // One table may stand in the list any number of times, at no cost to the script.
      if (++entries_ > kMostEntries)
        refuse(str::format("more than the limit of {} numbers", kMostEntries));
      visit();
      lua_pop(state, 1);
    }
  }

  Pile pile_on_top(lua_State* state) const {
    const std::optional<Pile> size = pile_at(state, -1);
    if (!size) refuse(str::format("{}, which is no size of a pile", described(state, -1)));
    return *size;
  }

  void add_piece(lua_State* state, PileLists& out) const {
    const Pile piece = pile_on_top(state);
    if (piece >= asked_[0])
      refuse(str::format("{}, and each piece must be smaller than the heap", piece));
    if (piece > 0) out.add_pile(piece);
  }

  void add_position(lua_State* state, PileLists& out) {
    std::size_t count = 0;
    bool shrunk = false;
    for_each_entry(state, [&] {
      const Pile size = pile_on_top(state);
      if (count < asked_.size() && size > asked_[count])
        refuse(str::format("a position in which pile {} has grown", count + 1));
      shrunk = shrunk || (count < asked_.size() && size < asked_[count]);
      out.add_pile(size);
      ++count;
    });
    if (count != asked_.size()) refuse("a position with another number of piles");
    if (!shrunk) refuse("a position in which no pile is smaller");
    out.end_list();
  }

  static constexpr std::size_t kMostEntries = 20'000'000;

  Sandbox sandbox_;
  const char* function_;
  bool interacts_;
  std::string where_;
  Pile limit_ = 0;
  std::vector<Pile> set_;
  std::span<const Pile> asked_;
  std::size_t entries_ = 0;  // in the result of this call
};

}  // namespace

GamePointer make_scripted_game(const Script& script, const GameRequest& request) {
  const auto rule = std::make_shared<ScriptedRule>(script, request.engine.search_limit);
  return script.has_moves ? make_listed_moves(rule, request) : make_listed_heaps(rule, request);
}

}  // namespace nimsum
