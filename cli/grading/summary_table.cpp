// Formats a summary as aligned tables of text.

#include <algorithm>
#include <cmath>
#include <vector>

#include "cli/grading/tally.h"
#include "core/base/format.h"
#include "io/base/escape.h"
#include "io/base/location.h"

namespace nimsum {
namespace {

constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kGreen = "\x1b[32m";
constexpr std::string_view kRed = "\x1b[31m";

struct Row {
  std::vector<std::string> cells;
  std::string_view colour;
};

// Formats count / games as a percentage. It never rounds up to 100.0%, so that value means all.
std::string share(std::uint64_t count, std::uint64_t games) {
  if (games == 0) return "-";
  const auto tenths = static_cast<std::uint64_t>(Uint128{count} * 1000 / games);
  const auto nearest = static_cast<std::uint64_t>((Uint128{count} * 1000 + games / 2) / games);
  const std::uint64_t shown = nearest == 1000 ? tenths : nearest;
  return str::format("{}.{}%", shown / 10, shown % 10);
}

std::string share(Score score) { return share(score.passed, score.count); }

// The width is capped, so that one very long label does not widen every other row.
std::size_t width_of(const std::string& cell) {
  constexpr std::size_t kWidest = 200;
  return std::min<std::size_t>(distance_of(cell).columns, kWidest);
}

// Aligns the first column to the left, and the other columns to the right.
std::string aligned(const std::vector<Row>& rows, bool colour) {
  std::vector<std::size_t> widths(rows[0].cells.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.cells.size(); ++i)
      widths[i] = std::max(widths[i], width_of(row.cells[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    const bool painted = colour && !row.colour.empty();
    if (painted) text += row.colour;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const std::string padding(widths[i] - width_of(row.cells[i]), ' ');
      text += i == 0 ? str::format("{}{}", row.cells[i], padding)
                     : str::format("  {}{}", padding, row.cells[i]);
    }
    text += painted ? "\x1b[0m\n" : "\n";
  }
  return text;
}

// Returns `correct`, then `already_lost` if it occurs, then the other grades that occur.
std::vector<Grade> grades_to_show(const Tally& tally) {
  std::vector<Grade> shown{Grade::correct};
  if (tally.count(Grade::already_lost) > 0) shown.push_back(Grade::already_lost);
  for (const auto& [grade, name] : kGradesByRank) {
    if (!is_error_free(grade) && tally.count(grade) > 0) shown.push_back(grade);
  }
  return shown;
}

// Returns the name and formatted value of each requested statistic.
std::vector<std::pair<std::string, std::string>> statistics_of(const Tally& tally,
                                                               const StatisticsOptions& statistics,
                                                               PassingGrades passing) {
  constexpr std::uint64_t kSteps = 1'000'000'000;
  const auto percent = [](double part) {
    return share(static_cast<std::uint64_t>(std::round(part * kSteps)), kSteps);
  };
  std::vector<std::pair<std::string, std::string>> shown;
  if (tally.games() == 0) return shown;
  if (statistics.interval) {
    const auto [low, high] = tally.accuracy_interval(passing);
    shown = {{"95% from", percent(low)}, {"95% to", percent(high)}};
  }
  for (const std::uint64_t k : statistics.pass_at)
    shown.emplace_back(str::format("pass@{}", k), percent(tally.pass_at(k)));
  return shown;
}

std::vector<Row> overall_rows(const Tally& tally, const StatisticsOptions& statistics,
                              PassingGrades passing) {
  const auto row = [&tally](std::string_view name, std::uint64_t count, std::string_view colour) {
    return Row{{std::string(name), std::to_string(count), share(count, tally.games())}, colour};
  };
  std::vector<Row> rows{{{"grade", "games", "share"}, kBold}};
  for (const Grade grade : grades_to_show(tally)) {
    rows.push_back(row(name_of(grade), tally.count(grade), passing.has(grade) ? kGreen : kRed));
  }
  rows.push_back(row("games", tally.games(), {}));
  if (tally.extra > 0) rows.push_back({{"extra", std::to_string(tally.extra), "-"}, kRed});
  for (const auto& [name, truth] :
       {std::pair("won positions", Verdict::win), {"lost positions", Verdict::lose}}) {
    const Score score = tally.score(passing, truth);
    rows.push_back({{name, str::format("{}/{}", score.passed, score.count), share(score)}, {}});
  }
  rows.push_back(row("accuracy", tally.score(passing).passed, kBold));
  for (const auto& [name, statistic] : statistics_of(tally, statistics, passing))
    rows.push_back({{name, "", statistic}, {}});
  return rows;
}

std::vector<Row> group_rows(const Summary::Groups& groups, const Tally& all,
                            const StatisticsOptions& statistics, PassingGrades passing,
                            std::string_view heading) {
  const std::vector<Grade> grades = grades_to_show(all);
  std::vector<Row> rows{{{std::string(heading), "games", "accuracy"}, kBold}};
  for (const auto& [name, statistic] : statistics_of(all, statistics, passing))
    rows[0].cells.push_back(name);
  for (const Grade grade : grades) rows[0].cells.emplace_back(name_of(grade));
  rows[0].cells.insert(rows[0].cells.end(), {"won", "lost"});
  for (const auto& [label, tally] : groups) {
    Bytes shown;
    append_escaped(shown, label);
    Row row{{std::string(view(shown)), std::to_string(tally.games()), share(tally.score(passing))},
            {}};
    for (const auto& [name, statistic] : statistics_of(tally, statistics, passing))
      row.cells.push_back(statistic);
    for (const Grade grade : grades) row.cells.push_back(std::to_string(tally.count(grade)));
    for (const Verdict truth : {Verdict::win, Verdict::lose})
      row.cells.push_back(share(tally.score(passing, truth)));
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

std::string summary_as_table(const Summary& summary, std::string_view heading, bool colour) {
  const PassingGrades passing = summary.passing;
  std::string text = aligned(overall_rows(summary.all, summary.statistics, passing), colour);
  if (summary.by)
    text.append("\n").append(aligned(
        group_rows(*summary.by, summary.all, summary.statistics, passing, heading), colour));
  return text;
}

}  // namespace nimsum
