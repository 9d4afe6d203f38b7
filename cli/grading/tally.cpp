#include "cli/grading/tally.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// If several questions have too few samples, the error names the smallest id, so that the message
// does not depend on the order of the rows.
void close_questions_of(Tally& tally, const StatisticsOptions& statistics,
                        const std::string& where) {
  const std::uint64_t needed = statistics.pass_at.empty() ? 0 : *statistics.pass_at.rbegin();
  std::optional<std::pair<std::string, std::uint64_t>> too_few;
  for (const auto& [key, samples] : std::exchange(tally.open_questions, {})) {
    ++tally.questions[samples];
    if (samples.count < needed && (!too_few || std::pair(key.id, samples.count) < *too_few))
      too_few = {key.id, samples.count};
  }
  if (too_few) {
    throw Error(str::format("--pass-at {}: the question with the id {} has only {}{}", needed,
                            quote(too_few->first), counted(too_few->second, "sample"), where));
  }
  Uint128 rows = 0;
  for (const auto& [samples, count] : tally.questions) {
    rows += Uint128{samples.count} * count;
    if (samples.count < needed) {
      throw Error(str::format("--pass-at {}: a question has only {}{}", needed,
                              counted(samples.count, "sample"), where));
    }
  }
  if (rows != tally.games()) {
    throw Error(
        "--merge: a summary was made without --pass-at and --interval, so those cannot be added "
        "up");
  }
}

}  // namespace

void PassingGrades::add_named(std::string_view name) {
  const auto* found = std::ranges::find(kGradesByRank, lowered(name), &NamedGrade::name);
  if (found != kGradesByRank.end()) return add(found->grade);
  std::string known;
  for (const NamedGrade& grade : kGradesByRank) known.append(" ").append(grade.name);
  throw Error(str::format("{} is not among the grades:{}", quote(name), known));
}

std::string PassingGrades::names(std::string_view separator) const {
  std::string text;
  for (const auto& [grade, name] : kGradesByRank) {
    if (has(grade)) text = str::format("{}{}{}", name, text.empty() ? "" : separator, text);
  }
  return text;
}

void Tally::merge(Tally other) {
  for (const Verdict truth : {Verdict::win, Verdict::lose}) {
    for (const auto& [grade, name] : kGradesByRank) add(truth, grade, other.count(truth, grade));
  }
  extra += other.extra;
  for (const auto& [samples, count] : other.questions) questions[samples] += count;
  open_questions.merge(other.open_questions);  // duplicate keys stay in `other`
  for (const auto& [key, samples] : other.open_questions) open_questions[key] += samples;
}

Score Tally::score(PassingGrades passing, Verdict truth) const {
  Score total;
  for (const auto& [grade, name] : kGradesByRank)
    total += {count(truth, grade), passing.has(grade) ? count(truth, grade) : 0};
  return total;
}

Score Tally::score(PassingGrades passing) const {
  return score(passing, Verdict::win) += score(passing, Verdict::lose);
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

// This is the Wilson score interval. The samples of one question are not independent, so each
// question counts as one trial.
std::array<double, 2> Tally::accuracy_interval(PassingGrades passing) const {
  constexpr double kZ = 1.959963984540054;
  double trials = 0;
  for (const auto& [samples, count] : questions) trials += static_cast<double>(count);
  const double share = static_cast<double>(score(passing).passed) / static_cast<double>(games());
  const double z2_per_trial = kZ * kZ / trials;
  const double centre = (share + z2_per_trial / 2) / (1 + z2_per_trial);
  const double half_width =
      std::sqrt(z2_per_trial * share * (1 - share) + z2_per_trial * z2_per_trial / 4) /
      (1 + z2_per_trial);
  return {share == 0 ? 0 : centre - half_width, share == 1 ? 1 : centre + half_width};
}

void Summary::close_questions() {
  if (!statistics.any()) return;
  close_questions_of(all, statistics, "");
  if (!by) return;
  for (auto& [label, tally] : *by)
    close_questions_of(tally, statistics, " in the group " + quote(label));
}

void Summary::merge(Summary& other) {
  statistics.pass_at.merge(other.statistics.pass_at);
  statistics.interval = statistics.interval || other.statistics.interval;
  all.merge(std::exchange(other.all, {}));
  if (!other.by) return;
  Groups& groups = by ? *by : by.emplace();
  groups.merge(*other.by);  // duplicate labels stay in `other`
  for (auto& [label, tally] : *other.by) groups[label].merge(std::move(tally));
  other.by->clear();
}

}  // namespace nimsum
