// Adapts a script's formula (`nimsum.value` or `nimsum.wins`) and its constraint (`nimsum.valid`).
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "io/base/error.h"
#include "io/script/scripted_rule.h"

namespace nimsum {
namespace {

Pile ask_value(Hook& hook, Pile size, const Position& position) {
  std::optional<Pile> value;
  hook.begin(position);
  hook.ask(size, [&](lua_State* state) {
    value = pile_at(state, -1);
    if (!value)
      throw GameError(hook.describe_result(described(state, -1) + ", which is no Grundy value"));
  });
  return value.value_or(0);
}

// Only a boolean result is accepted, because Lua treats 0 as true.
bool ask_boolean(Hook& hook, const Position& position) {
  bool holds = false;
  hook.begin(position);
  hook.ask(position.piles, [&](lua_State* state) {
    if (!lua_isboolean(state, -1))
      throw GameError(hook.describe_result(described(state, -1) + " in place of true or false"));
    holds = lua_toboolean(state, -1) != 0;
  });
  return holds;
}

const char* formula_name(const Script& script) { return script.has_value ? "value" : "wins"; }

// `hook()` must return the Hook to call.
template <class GetHook>
Formula formula_of(const Script& script, const GetHook& hook) {
  if (script.has_wins)
    return {.wins = [hook](const Position& position) { return ask_boolean(hook(), position); }};
  return {.value = [hook](Pile size, const Position& position) {
    return ask_value(hook(), size, position);
  }};
}

// Gives each thread its own copy of the script, if that is safe. A script that keeps state, such as
// a counter or a memo table, could answer differently in a copy that has seen other games. So the
// first kWatchedCalls calls go to one copy, and more are made only if its state is then unchanged.
class ThreadCopies final : public ScriptCopies {
 public:
  ThreadCopies(Script script, const GameRequest& request)
      : script_(std::move(script)), request_{{}, request.play, request.solver_options} {}

  [[nodiscard]] bool keeps_state() const override { return !is_stateless_; }
  [[nodiscard]] const GamePointer& first_rule() const { return first_.rule.game; }

  const Game& rule(bool for_search) override {
    if (is_stateless_) return *own_copy().rule.game;
    if (for_search) calls_ = kWatchedCalls + 1;  // stop watching, and keep a single copy
    return *first_.rule.game;
  }

  Hook& formula() {
    if (!is_stateless_ && calls_ <= kWatchedCalls) watch();
    return is_stateless_ ? own_copy().formula : first_.formula;
  }

 private:
  static constexpr std::uint64_t kWatchedCalls = 1000;

  // A copy is reloaded after it exceeds a limit. Otherwise later calls would fail on that thread
  // only.
  struct Copy {
    Copy(const Script& script, const GameRequest& request)
        : rule(script.has_rule() ? make_hooked_rule(script, request, Hook::AfterLimit::reload)
                                 : HookedRule()),
          formula(script, formula_name(script), request.solver_options.search_limit,
                  Hook::AfterLimit::reload) {}

    HookedRule rule;
    Hook formula;
  };

  // Returns the state hashes of the formula and the rule. The caller may be using the rule, but is
  // never inside a Lua call, so hashing it is safe.
  std::optional<std::pair<std::uint64_t, std::uint64_t>> hashes() {
    const auto of_formula = first_.formula.state_hash();
    const auto of_rule = first_.rule.game ? first_.rule.hook->state_hash() : 0;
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

  std::uint64_t serial_ = ++last_serial;  // identifies this object; an address could be reused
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

Formula make_scripted_formula(const Script& script, std::uint64_t step_limit) {
  const auto hook = std::make_shared<Hook>(script, formula_name(script), step_limit);
  return formula_of(script, [hook]() -> Hook& { return *hook; });
}

// A GameError is rethrown as Error, because the caller would take it to mean that the position
// cannot be solved, and would skip the position.
PositionConstraint make_scripted_constraint(const Script& script, std::uint64_t step_limit) {
  return [hook = std::make_shared<Hook>(script, "valid", step_limit, Hook::AfterLimit::reload),
          mutex = std::make_shared<std::mutex>()](const Position& position) {
    const std::scoped_lock lock(*mutex);
    try {
      return ask_boolean(*hook, position);
    } catch (const GameError& error) {
      throw Error(error.what());
    }
  };
}

GamePointer make_formula_game(const Script& script, const GameRequest& request) {
  const auto copies = std::make_shared<ThreadCopies>(script, request);
  Formula formula = formula_of(script, [&copies = *copies]() -> Hook& { return copies.formula(); });
  formula.copies = copies;
  return make_by_formula(std::move(formula), copies->first_rule(), request);
}

}  // namespace nimsum
