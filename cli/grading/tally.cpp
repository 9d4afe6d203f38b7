#include "cli/grading/tally.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace nimsum {

Tally& Tally::operator+=(const Tally& other) {
  std::transform(grades.begin(), grades.end(), other.grades.begin(), grades.begin(), std::plus());
  extra += other.extra;
  return *this;
}

std::uint64_t Tally::games() const { return std::reduce(grades.begin(), grades.end()); }

std::uint64_t Tally::passed(Passing passing) const {
  std::uint64_t total = 0;
  for (const auto& [grade, name] : kGradesByRank) total += passing.has(grade) ? count(grade) : 0;
  return total;
}

void Summary::absorb(Summary& other) {
  all += std::exchange(other.all, {});
  if (!other.by) return;
  Groups& groups = by ? *by : by.emplace();
  for (const auto& [label, tally] : *other.by) groups[label] += tally;
  other.by->clear();
}

}  // namespace nimsum
