// What a script says of its game: the rule in `options` or `moves`, and the formula in `value` or
// `wins`.
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "core/base/format.h"
#include "io/script/hook.h"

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
  [[noreturn]] void refuse(std::string_view what) const { throw GameError(hook_.gave(what)); }

  // Of the list on top of the stack. An entry behind a hole, or under a name, must not get lost.
  template <class Visit>
  void for_each_entry(lua_State* state, Visit visit) {
    constexpr std::size_t kMostEntries = 20'000'000;
    if (!lua_istable(state, -1)) refuse(str::format("{} in place of a list", described(state, -1)));
    if (has_metatable(state, -1)) refuse(kListWithMetatable);
    const lua_Integer count = count_entries(state);
    hook_.spend(count);
    for (lua_Integer i = 1; i <= count; ++i) {
      if (lua_rawgeti(state, -1, i) == LUA_TNIL) refuse("a table that is no list from 1 on");
      // One table may stand in the list any number of times, at no cost to the script.
      if (++entries_ > kMostEntries)
        throw LimitError(
            hook_.gave(str::format("more than the limit of {} numbers", kMostEntries)));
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
  std::size_t entries_ = 0;  // in the result of this call
};

Pile ask_value(Hook& hook, Pile size, const Position& position) {
  std::optional<Pile> value;
  hook.begin(position);
  hook.ask(size, [&](lua_State* state) {
    value = pile_at(state, -1);
    if (!value) throw GameError(hook.gave(described(state, -1) + ", which is no Grundy value"));
  });
  return value.value_or(0);
}

// To Lua, 0 is as true as 1. So only a boolean is a verdict.
bool ask_verdict(Hook& hook, const Position& position) {
  bool wins = false;
  hook.begin(position);
  hook.ask(position.piles, [&](lua_State* state) {
    if (!lua_isboolean(state, -1))
      throw GameError(hook.gave(described(state, -1) + " in place of true or false"));
    wins = lua_toboolean(state, -1) != 0;
  });
  return wins;
}

GamePointer game_of(const Script& script, std::shared_ptr<ScriptedRule> rule,
                    const GameRequest& request) {
  return (script.has_moves ? make_listed_moves : make_listed_heaps)(std::move(rule), request);
}

const char* formula_name(const Script& script) { return script.has_value ? "value" : "wins"; }

// `hook()` gives the one to ask.
template <class GetHook>
Formula formula_of(const Script& script, const GetHook& hook) {
  if (script.has_wins)
    return {.wins = [hook](const Position& position) { return ask_verdict(hook(), position); }};
  return {.value = [hook](Pile size, const Position& position) {
    return ask_value(hook(), size, position);
  }};
}

// A script that keeps state, such as a count or a memo, could answer otherwise in a copy that has
// seen other games. So all calls go to one copy at first. Only if those leave it unchanged does
// each thread get its own.
class ThreadCopies final : public ScriptCopies {
 public:
  ThreadCopies(Script script, const GameRequest& request)
      : script_(std::move(script)), request_{{}, request.play, request.engine} {}

  [[nodiscard]] bool keeps_state() const override { return !is_stateless_; }
  [[nodiscard]] const GamePointer& first_rule() const { return first_.rule; }

  const Game& rule(bool for_search) override {
    if (is_stateless_) return *own_copy().rule;
    if (for_search) calls_ = kWatchedCalls + 1;
    return *first_.rule;
  }

  Hook& formula() {
    if (!is_stateless_ && calls_ <= kWatchedCalls) watch();
    return is_stateless_ ? own_copy().formula : first_.formula;
  }

 private:
  static constexpr std::uint64_t kWatchedCalls = 1000;

  // A copy that has passed a limit is reloaded, or its thread alone would fail from then on.
  struct Copy {
    Copy(const Script& script, const GameRequest& request)
        : listed(script.has_rule()
                     ? std::make_shared<ScriptedRule>(script, request.engine.search_limit,
                                                      Hook::AfterLimit::reload)
                     : nullptr),
          rule(listed ? game_of(script, listed, request) : nullptr),
          formula(script, formula_name(script), request.engine.search_limit,
                  Hook::AfterLimit::reload) {}

    std::shared_ptr<ScriptedRule> listed;
    GamePointer rule;
    Hook formula;
  };

  // The rule may be in use by the caller, but never in the middle of a call of Lua.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> hashes() {
    const auto of_formula = first_.formula.state_hash();
    const auto of_rule = first_.listed ? first_.listed->hook().state_hash() : 0;
    return of_formula && of_rule ? std::optional(std::pair(*of_formula, *of_rule)) : std::nullopt;
  }

  void watch() {
    if (calls_ == 0) first_hashes_ = hashes();
    if (calls_++ < kWatchedCalls || !first_hashes_ || hashes() != first_hashes_) return;
    first_thread_ = std::this_thread::get_id();
    is_stateless_ = true;
  }

  Copy& own_copy() {
    thread_local std::pair<std::uint64_t, Copy*> latest;
    if (latest.first != serial_) latest = {serial_, &find_copy()};
    return *latest.second;
  }

  Copy& find_copy() {
    if (std::this_thread::get_id() == first_thread_) return first_;
    std::unique_lock lock(mutex_);
    std::unique_ptr<Copy>& copy = copies_[std::this_thread::get_id()];
    lock.unlock();
    if (!copy) copy = std::make_unique<Copy>(script_, request_);
    return *copy;
  }

  static inline std::atomic<std::uint64_t> last_serial = 0;

  std::uint64_t serial_ = ++last_serial;  // unlike an address, it is never used again
  Script script_;
  GameRequest request_;
  Copy first_{script_, request_};
  std::uint64_t calls_ = 0;
  std::optional<std::pair<std::uint64_t, std::uint64_t>> first_hashes_;
  std::thread::id first_thread_;
  std::atomic<bool> is_stateless_ = false;
  std::mutex mutex_;
  std::map<std::thread::id, std::unique_ptr<Copy>> copies_;
};

}  // namespace

GamePointer make_scripted_rule(const Script& script, const GameRequest& request) {
  return game_of(script, std::make_shared<ScriptedRule>(script, request.engine.search_limit),
                 request);
}

ListedRuleFactory scripted_rule_factory(const Script& script, std::uint64_t step_limit) {
  return [script, step_limit] { return std::make_shared<ScriptedRule>(script, step_limit); };
}

Formula make_scripted_formula(const Script& script, std::uint64_t step_limit) {
  const auto hook = std::make_shared<Hook>(script, formula_name(script), step_limit);
  return formula_of(script, [hook]() -> Hook& { return *hook; });
}

GamePointer make_formula_game(const Script& script, const GameRequest& request) {
  const auto copies = std::make_shared<ThreadCopies>(script, request);
  Formula formula = formula_of(script, [&copies = *copies]() -> Hook& { return copies.formula(); });
  formula.copies = copies;
  return make_by_formula(std::move(formula), copies->first_rule(), request.play);
}

}  // namespace nimsum
