#include "io/script/scripted_rule.h"

#include "core/base/format.h"

namespace nimsum {
namespace {

class ScriptedRule final : public ListedRule {
 public:
  ScriptedRule(const Script& script, std::uint64_t step_limit,
               Hook::AfterLimit after_limit = Hook::AfterLimit::fail)
      : hook_(script, script.has_moves ? "moves" : "options", step_limit, after_limit),
        interacts_(script.has_moves) {}

  Hook& hook() { return hook_; }
  [[nodiscard]] bool interacts() const override { return interacts_; }

  void begin(const Position& position) override {
    check_fit_for_lua(position.piles);
    hook_.begin(position);
  }

  [[nodiscard]] std::uint64_t steps() const override { return hook_.steps(); }

  void add_options(Pile size, PileLists& out) override {
    entries_ = 0;
    hook_.ask(size, [&](lua_State* state) {
      for_each_entry(state, [&] { add_pieces(state, size, out); });
    });
  }

  void add_moves(std::span<const Pile> piles, PileLists& out) override {
    entries_ = 0;
    hook_.ask(piles, [&](lua_State* state) {
      for_each_entry(state, [&] { add_position(state, piles, out); });
    });
  }

 private:
  [[noreturn]] void refuse(std::string_view what) const {
    throw GameError(hook_.describe_result(what));
  }

  // Calls `visit` with each entry of the list on top of the stack pushed in turn. Rejects a table
  // with holes or named keys, whose entries would otherwise be silently lost.
  template <class Visit>
  void for_each_entry(lua_State* state, Visit visit) {
    constexpr std::size_t kMostEntries = 20'000'000;
    if (!lua_istable(state, -1)) refuse(str::format("{} in place of a list", described(state, -1)));
    if (has_metatable(state, -1)) refuse(kListWithMetatable);
    const lua_Integer count = count_entries(state);
    hook_.spend(count);
    for (lua_Integer i = 1; i <= count; ++i) {
      if (lua_rawgeti(state, -1, i) == LUA_TNIL) refuse("a table that is no list from 1 on");
      // Limit the total, because a script can repeat one large table in the list at almost no cost.
      if (++entries_ > kMostEntries)
        throw LimitError(
            hook_.describe_result(str::format("more than the limit of {} numbers", kMostEntries)));
      visit();
      lua_pop(state, 1);
    }
  }

  Pile pile_on_top(lua_State* state) const {
    const std::optional<Pile> size = pile_at(state, -1);
    if (!size) refuse(str::format("{}, which is no size of a pile", described(state, -1)));
    return *size;
  }

  void add_pieces(lua_State* state, Pile size, PileLists& out) {
    const auto add_piece = [&] {
      const Pile piece = pile_on_top(state);
      if (piece >= size)
        refuse(str::format("{}, and each piece must be smaller than the heap", piece));
      if (piece > 0) out.add_pile(piece);
    };
    if (lua_istable(state, -1)) {
      for_each_entry(state, add_piece);
    } else {
      add_piece();
    }
    out.end_list();
  }

  void add_position(lua_State* state, std::span<const Pile> piles, PileLists& out) {
    for_each_entry(state, [&] { out.add_pile(pile_on_top(state)); });
    out.end_list();
    const std::span<const Pile> added = out[out.size() - 1];
    if (added.size() != piles.size()) refuse("a position with another number of piles");
    if (std::ranges::equal(added, piles))
      refuse("a position in which no pile has changed, so play need not end");
  }

  Hook hook_;
  bool interacts_;
  std::size_t entries_ = 0;  // list entries seen so far in the current call's result
};

}  // namespace

HookedRule make_hooked_rule(const Script& script, const GameRequest& request,
                            Hook::AfterLimit after_limit) {
  const auto rule =
      std::make_shared<ScriptedRule>(script, request.solver_options.search_limit, after_limit);
  return {(script.has_moves ? make_listed_moves : make_listed_heaps)(rule, request), &rule->hook()};
}

GamePointer make_scripted_rule(const Script& script, const GameRequest& request) {
  return make_hooked_rule(script, request, Hook::AfterLimit::fail).game;
}

ListedRuleFactory scripted_rule_factory(const Script& script, std::uint64_t step_limit) {
  return [script, step_limit] { return std::make_shared<ScriptedRule>(script, step_limit); };
}

}  // namespace nimsum
