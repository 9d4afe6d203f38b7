#include "core/explain/valuation.h"

#include "core/base/overloaded.h"
#include "core/explain/wording.h"

namespace nimsum {
namespace {

// Returns text such as "21 = 5 x 4 + 1", or "" for a heap below the divisor, which is its own
// remainder.
std::string division_in_words(Pile heap, Uint128 divisor) {
  if (heap < divisor) return {};
  return str::format("{} = {} x {} + {}", heap, heap / divisor, divisor, heap % divisor);
}

// Returns a phrase such as "repeat with the period 12, from a pile of 71 on".
std::string period_in_words(const Period& period) {
  return str::format("repeat with the period {}{}", period.length,
                     period.start == 0 ? "" : str::format(", from a pile of {} on", period.start));
}

std::string reduction_in_words(Pile heap, const Period& period) {
  const Pile cycles = heap < period.start ? 0 : (heap - period.start) / period.length;
  if (cycles == 0) return {};
  return str::format("as is a pile of {3}, since {0} - {1} x {2} = {3}", heap, cycles,
                     period.length, heap - cycles * period.length);
}

Valuation valuation_of_bash(family::Bash rule) {
  const Uint128 period = Uint128{rule.most} + 1;
  return {.method = str::format(
              "While enough stones remain, any take can be answered so that the two takes add up "
              "to {0}. So a pile's value is the remainder of its size on division by {0}.",
              period),
          .step = [period](Pile heap) { return division_in_words(heap, period); }};
}

Valuation valuation_of_range(family::TakeRange rule) {
  if (rule.least == 1) return valuation_of_bash({rule.most});
  const Uint128 period = Uint128{rule.least} + rule.most;
  return {
      .method = str::format("While enough stones remain, any take can be answered so that the two "
                            "takes add up to {0}. To find a pile's value, take the remainder of "
                            "its size on division by {0}, divide that by {1}, and round down.",
                            period, rule.least),
      .step = [period, rule](Pile heap) {
        const std::string division = division_in_words(heap, period);
        const Uint128 rest = heap % period;
        return str::format("{}{}{} / {} {} {}", division, division.empty() ? "" : ", and ", rest,
                           rule.least, rest % rule.least == 0 ? "=" : "rounds down to",
                           rest / rule.least);
      }};
}

Valuation valuation_of_powers(family::Powers rule) {
  if (rule.base % 2 == 1)
    return {"Every take is odd, so a pile's value is 1 if its size is odd, and 0 if it is even."};
  const Uint128 period = Uint128{rule.base} + 1;
  return {
      .method = str::format("Divide a pile's size by {}. Its value is 2 if the remainder is {}. "
                            "Otherwise it is 1 for an odd remainder, and 0 for an even one.",
                            period, rule.base),
      .step = [period](Pile heap) { return division_in_words(heap, period); }};
}

Valuation valuation_of_heaps(const HeapSum& heaps, Pile largest) {
  constexpr Pile kLastShown = 12;
  Valuation valuation = valuation_by_table(heaps.values(), largest, "values");
  std::vector<Pile> first;
  for (Pile size = 0; size <= std::min(kLastShown, heaps.values().last_heap()); ++size)
    first.push_back(heaps.values().covering(size)[size]);
  valuation.method = str::format(
      "{}The values are computed in a table, which for piles of 0, 1, 2, ... begins {}.",
      heaps.rule().splits() ? "Two piles together are worth the XOR of their values. " : "",
      english_number_list(first, ", "));
  valuation.needs_definition = true;
  return valuation;
}

Valuation valuation_of_script(const family::Scripted& script, std::span<const Pile> piles) {
  Valuation valuation{.method = str::format("The values come from the script's {}.",
                                            script.by_formula ? "formula" : "options"),
                      .needs_definition = true};
  if (!script.assumed_period) return valuation;
  for (const Pile heap : piles) {
    if (const std::optional<Period> period = script.assumed_period(heap))
      valuation.period = str::format("The values seem to {}, which is assumed and not proven.",
                                     period_in_words(*period));
  }
  valuation.step = [assumed = script.assumed_period](Pile heap) {
    const std::optional<Period> period = assumed(heap);
    return period ? reduction_in_words(heap, *period) : "";
  };
  return valuation;
}

}  // namespace

std::string Valuation::parenthetical(Pile heap) const {
  const std::string text = step(heap);
  return text.empty() ? text : joined({" (", text, ")"});
}

// For small heaps, whether the table has found its period yet depends on earlier queries. To keep
// the text deterministic, the period is mentioned only for heaps beyond those that prove it.
Valuation valuation_by_table(const SharedTable& table, Pile largest, std::string_view entries) {
  const std::optional<Period> period = table.covering(largest).period;
  if (!period || largest <= period->proven_at) return {};
  return {.period = str::format("The {} {}.", entries, period_in_words(*period)),
          .step = [period = *period](Pile heap) { return reduction_in_words(heap, period); }};
}

Valuation valuation_of(const Description& description, std::span<const Pile> piles) {
  return std::visit(
      Overloaded{
          [](family::Bash rule) { return valuation_of_bash(rule); },
          [](family::TakeRange rule) { return valuation_of_range(rule); },
          [](family::Powers rule) { return valuation_of_powers(rule); },
          [](family::Lasker) {
            return Valuation{
                "A pile's value is its size, except that 3 and 4 swap values, as do 7 and 8, 11 "
                "and 12, and so on."};
          },
          [&](const family::Tabulated& rule) {
            return valuation_of_heaps(*rule.heaps, std::ranges::max(piles));
          },
          [&](const family::Scripted& script) { return valuation_of_script(script, piles); },
          [](family::Nim) { return Valuation{"A pile's value is its size."}; },
          [](const auto& /*other*/) {
            return Valuation{"Its value is computed from those of its options."};
          },
      },
      description.family);
}

}  // namespace nimsum
