#include "io/plot/plot.h"

#include "core/base/format.h"
#include "core/explain/wording.h"
#include "io/base/hints.h"
#include "io/plot/svg.h"

namespace nimsum {
namespace {

constexpr std::size_t kCellsAcross = 300;
constexpr std::string_view kLostColour = "#d7301f";
constexpr std::string_view kWonColour = "#1f4e8c";
constexpr std::string_view kPreperiodColour = "#e0e0e0";
constexpr std::string_view kPeriodColour = "#ffe9a8";
constexpr std::array<std::string_view, 8> kShades{"#eef3fa", "#dde8f5", "#cbdcef", "#b8cfe9",
                                                  "#a4c1e2", "#90b3db", "#7ba4d3", "#6695cb"};

Chart chart_of_heaps(const ValueTable& table, std::string_view label, Pile first, Pile last) {
  constexpr std::size_t kCellsUp = 140;
  Uint128 most = 1;
  for (Pile heap = first; heap <= last; ++heap) most = std::max(most, table.at(heap));
  Chart chart({label, first, last, kCellsAcross},
              {table.has_values() ? "Grundy value" : "0 is lost, 1 is won", 0, most, kCellsUp},
              2 * kCellsUp);
  for (Pile heap = first; heap <= last; ++heap) {
    const Uint128 value = table.at(heap);
    std::string_view& colour = chart.cell(heap, value);
    if (colour != kLostColour) colour = value == 0 ? kLostColour : kWonColour;
  }
  return chart;
}

std::optional<PeriodSearch> period_in_view(const ValueTable& table) {
  try {
    // Proving a period can require more heaps than the picture shows, so search past the table.
    const PeriodSearch found = table.find_period(
        table.game.capabilities().scripted ? table.last : std::max(table.last, kUsualLastHeap));
    if ((found.proven || found.seen) && found.preperiod + found.period <= table.last) return found;
  } catch (const GameError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

// Plots the value of each heap, and shades alternate periods. If the shaded bands would be too thin
// to see, they go in a second chart that zooms in on the first periods.
std::string plot_heaps(const ValueTable& table, std::string_view title) {
  constexpr Pile kMostPeriods = 40;
  constexpr Pile kZoomedPeriods = 4;
  std::vector<Chart> charts{chart_of_heaps(table, "size of the heap", 0, table.last)};
  std::vector<LegendEntry> legend{{kWonColour, "won"}, {kLostColour, "lost"}};
  const std::optional<PeriodSearch> found = period_in_view(table);
  if (!found) return as_svg(title, charts, legend);

  const Pile start = found->preperiod;
  const auto length = static_cast<Pile>(found->period);
  charts[0].bands.push_back({0, start, kPreperiodColour});
  if (table.last / length > kMostPeriods)
    charts.push_back(chart_of_heaps(table, "size of the heap, in the first periods", start,
                                    std::min(start + kZoomedPeriods * length - 1, table.last)));
  for (Pile heap = start; heap <= charts.back().x.last; heap += 2 * length)
    charts.back().bands.push_back({heap, heap + length, kPeriodColour});
  if (start > 0) legend.push_back({kPreperiodColour, str::format("preperiod {}", start)});
  legend.push_back({kPeriodColour,
                    str::format("period {}, {}", length, found->proven ? "proven" : "only seen")});
  return as_svg(title, charts, legend);
}

// Returns the Grundy value of one pair of piles for each cell. Returns an empty vector if the game
// has no values, or if computing them exceeds a limit.
std::vector<Uint128> sample_pairs(const ValueTable& table, std::size_t cells) {
  std::vector<Uint128> values(table.has_values() ? cells * cells : 0);
  const auto pile = [&](std::size_t cell) {
    return cell * table.last / std::max<std::size_t>(cells - 1, 1);
  };
  try {
    for (std::size_t i = values.size(); i-- > 0;)
      values[i] = table.at(pile(i % cells), pile(i / cells));
  } catch (const LimitError&) {
    values.clear();
  }
  return values;
}

// Plots a grid of pairs of piles. A cell may cover many pairs, and is marked as lost if any is
// lost.
std::string plot_pairs(const ValueTable& table, std::string_view title) {
  Chart chart({"first pile", 0, table.last, kCellsAcross},
              {"second pile", 0, table.last, kCellsAcross}, kChartWidth);
  chart.fills_cells = true;
  std::ranges::fill(chart.colours, kShades[0]);
  std::vector<LegendEntry> legend{{kLostColour, "lost"}};
  const std::vector<Uint128> values = sample_pairs(table, chart.x.cells());
  const Uint128 most = values.empty() ? 0 : std::ranges::max(values);
  const Uint128 step = most / kShades.size() + 1;
  for (std::size_t i = 0; i < values.size(); ++i)
    chart.colours[i] =
        kShades.at(static_cast<std::size_t>((std::max<Uint128>(values[i], 1) - 1) / step));
  for (Uint128 low = 0; low < most; low += step) {
    const std::string others = step == 1 ? "" : str::format(" to {}", low + step);
    legend.push_back({kShades.at(legend.size() - 1), str::format("value {}{}", low + 1, others)});
  }
  if (most == 0) legend.push_back({kShades[0], "won"});
  for (Pile second = 0; second <= table.last; ++second) {
    for (Pile first = 0; first <= table.last; ++first) {
      if (!table.wins(first, second)) chart.cell(first, second) = kLostColour;
    }
  }
  return as_svg(title, {&chart, 1}, legend);
}

}  // namespace

std::string plot(const ValueTable& table, std::string_view name) {
  const Pile most = table.of_pairs ? 10'000 : 100'000'000;
  if (table.last > most)
    throw GameError(str::format("{}: a picture of {} reaches at most {}", hint::kTableEndFlag,
                                table.of_pairs ? "pairs" : "heaps", most));
  // Solve the largest position first, so that a table that exceeds a limit fails immediately.
  static_cast<void>(table.wins(table.last, table.last));
  std::string title = str::format("{}{}", name, table.game.misere() ? ", misere" : "");
  if (table.extras.limit != 0) title += str::format(", limit {}", table.extras.limit);
  if (!table.extras.set.empty()) title += ", set " + english_number_list(table.extras.set, ", ");
  return table.of_pairs ? plot_pairs(table, title) : plot_heaps(table, title);
}

}  // namespace nimsum
