#include "cli/plan/rules.h"

#include "cli/plan/values.h"
#include "core/explain/wording.h"
#include "core/model/heap_rule.h"
#include "io/script/script.h"

namespace nimsum {
namespace {

Simd simd_named(std::string_view name) {
  std::string names;
  for (const Simd simd : available_simd()) {
    if (name_of(simd) == name) return simd;
    names.append(" ").append(name_of(simd));
  }
  throw Error(
      str::format("{} is not among the kernel sets that this CPU runs:{}", quote(name), names));
}

// Returns a callback that warns that a period is unproven, once for each distinct limit and set.
PeriodSink period_notes(Console& console) {
  return [&console, noted = std::vector<OwnedPosition>()](const PeriodSearch& search,
                                                          const Position& extras) mutable {
    constexpr std::size_t kMostNotes = 10;
    if (noted.size() == kMostNotes) return;
    const OwnedPosition owner{{}, extras.limit, sorted_set({extras.set.begin(), extras.set.end()})};
    if (std::ranges::count(noted, owner) > 0) return;
    noted.push_back(owner);
    console.remark(str::format(
        "the period {} from heap {}{} is unproven; it was seen to hold up to heap {}{}",
        search.period, search.preperiod, limit_and_set_in_words(owner.position()),
        search.looked_up_to, noted.size() == kMostNotes ? ". Any further ones get no note" : ""));
  };
}

// Builds the game that a script defines. A formula or an assumed period is valid for only one of
// normal and misere play, so the other kind of play falls back to searching the rule.
GamePointer plan_scripted_game(const Flags& flags, const GameRequest& request,
                               VerdictSource verdict_source, Console& console) {
  const Script& script = *flags.script;
  const bool shortcut = script.has_formula() || flags.has(Flag::assume_period);
  if (script.has_rule() && (verdict_source == VerdictSource::rule || !shortcut))
    return make_scripted_rule(script, request);
  if (request.play != (script.has_formula() ? script.play() : Play::normal)) {
    const std::string mismatch =
        script.has_wins ? "nimsum.wins is for normal play, unless --misere stands in nimsum.flags"
                        : "Grundy values do not decide misere play";
    if (!script.has_rule()) throw GameError(mismatch);
    console.remark(mismatch + "; so the rule is searched");
    return make_scripted_rule(script, request);
  }
  if (script.has_formula()) return make_formula_game(script, request);
  const GamePointer rule = make_scripted_rule(script, request);
  return make_by_formula(
      assume_period(rule, scripted_rule_factory(script, request.solver_options.search_limit),
                    request.solver_options, period_notes(console)),
      rule, request);
}

}  // namespace

SolverOptions plan_solver_options(const Flags& flags, Console& console) {
  SolverOptions solver_options;
  solver_options.simd = read_flag(flags, Flag::simd, simd_named).value_or(solver_options.simd);
  solver_options.table_limit =
      read_count(flags, Flag::table_limit, 1).value_or(solver_options.table_limit);
  solver_options.search_limit =
      read_count(flags, Flag::search_limit, 1).value_or(solver_options.search_limit);
  solver_options.on_table_progress = [&console](Pile done, Pile total) {
    console.progress(done, total, "heaps tabulated", done);
  };
  return solver_options;
}

std::shared_ptr<Rulebook> plan_rules(const Flags& flags, SolverOptions solver_options,
                                     Console& console, VerdictSource verdict_source) {
  const Script* script = flags.script.get();
  if (flags.has(Flag::assume_period) && (script == nullptr || !script->has_options))
    throw Error(
        "--assume-period is for a script with options; other games use only proven periods");
  const RuleName name{flags.get(Flag::game),
                      flags.has(Flag::misere) ? std::optional(true) : std::nullopt};
  Rulebook::Factory scripted;
  if (script != nullptr && script->has_game())
    scripted = [flags, verdict_source, &console](const GameRequest& request) {
      return plan_scripted_game(flags, request, verdict_source, console);
    };
  return std::make_shared<Rulebook>(name, std::move(solver_options), std::move(scripted));
}

std::shared_ptr<Rulebook> plan_rules(const Flags& flags, Console& console) {
  return plan_rules(flags, plan_solver_options(flags, console), console, VerdictSource::formula);
}

}  // namespace nimsum
