#include "cli/grading/tally.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {

Tally& Tally::operator+=(const Tally& other) {
  std::transform(grades.begin(), grades.end(), other.grades.begin(), grades.begin(), std::plus());
  extra += other.extra;
  for (const auto& [samples, count] : other.questions) questions[samples] += count;
  return *this;
}

std::uint64_t Tally::games() const { return std::reduce(grades.begin(), grades.end()); }

std::uint64_t Tally::passed(Passing passing) const {
  std::uint64_t total = 0;
  for (const auto& [grade, name] : kGradesByRank) total += passing.has(grade) ? count(grade) : 0;
  return total;
}

double Tally::pass_at(std::uint64_t k) const {
  double sum = 0;
  double total = 0;
  for (const auto& [samples, count] : questions) {
    const std::uint64_t failed = samples.count - samples.passed;
    double all_fail = failed < k ? 0 : 1;
    for (std::uint64_t i = 0; i < k && all_fail > 0; ++i)
      all_fail *= static_cast<double>(failed - i) / static_cast<double>(samples.count - i);
    sum += (1 - all_fail) * static_cast<double>(count);
    total += static_cast<double>(count);
  }
  return sum / total;
}

// Wilson's. The samples of one question are not independent, so they count as one trial.
std::array<double, 2> Tally::accuracy_interval(Passing passing) const {
  constexpr double kZ = 1.959963984540054;
  double trials = 0;
  for (const auto& [samples, count] : questions) trials += static_cast<double>(count);
  const double share = static_cast<double>(passed(passing)) / static_cast<double>(games());
  const double pull = kZ * kZ / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {share == 0 ? 0 : centre - reach, share == 1 ? 1 : centre + reach};
}

void Summary::check_figures(Passing passing) const {
  if (!figures.any()) return;
  const auto check = [&](const Tally& tally, const std::string& where) {
    Wide rows = 0;
    Wide passed = 0;
    for (const auto& [samples, count] : tally.questions) {
      rows += Wide{samples.count} * count;
      passed += Wide{samples.passed} * count;
      if (!figures.pass_at.empty() && samples.count < *figures.pass_at.rbegin())
        throw Error(str::format("--pass-at {}: a question has only {}{}", *figures.pass_at.rbegin(),
                                counted(samples.count, "sample"), where));
    }
    if (rows != tally.games())
      throw Error(
          "--merge: a summary was made without --pass-at and --interval, so those cannot be added "
          "up");
    if (passed != tally.passed(passing))
      throw Error("--merge: give the --pass that the summaries were made with");
  };
  check(all, "");
  if (!by) return;
  for (const auto& [label, tally] : *by) check(tally, " in the group " + quote(label));
}

void Summary::absorb(Summary& other) {
  figures.pass_at.merge(other.figures.pass_at);
  figures.interval = figures.interval || other.figures.interval;
  all += std::exchange(other.all, {});
  if (!other.by) return;
  Groups& groups = by ? *by : by.emplace();
  for (const auto& [label, tally] : *other.by) groups[label] += tally;
  other.by->clear();
}

}  // namespace nimsum
