// Formats a summary as JSON.

#include "cli/grading/tally.h"
#include "core/base/format.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

void append_statistics(const Tally& tally, const StatisticsOptions& statistics,
                       PassingGrades passing, Bytes& out) {
  const bool empty = tally.games() == 0;
  if (statistics.interval) {
    const std::array<double, 2> ends =
        empty ? std::array<double, 2>() : tally.accuracy_interval(passing);
    append(out, R"(,"accuracy_interval":)");
    append(out, empty ? "null" : str::format("[{},{}]", ends[0], ends[1]));
  }
  for (const std::uint64_t k : statistics.pass_at) {
    append(out, k == *statistics.pass_at.begin() ? R"(,"pass_at":{)" : ",");
    append(out, str::format(R"("{}":{})", k, empty ? "null" : str::format("{}", tally.pass_at(k))));
  }
  append(out, statistics.pass_at.empty() ? R"(,"questions":[)" : R"(},"questions":[)");
  for (const auto& [samples, count] : tally.questions) {
    if (!view(out).ends_with('[')) append(out, ',');
    append(out, str::format(R"({{"samples":{},"passed":{},"count":{}}})", samples.count,
                            samples.passed, count));
  }
  append(out, ']');
}

std::string accuracy_in_json(Score score) {
  if (score.count == 0) return "null";
  return str::format("{}", static_cast<double>(score.passed) / static_cast<double>(score.count));
}

// The member `lost_grades` counts each grade among the lost positions, so that --merge can score
// won and lost positions again with a different --pass.
void append_won_and_lost(const Tally& tally, PassingGrades passing, Bytes& out) {
  for (const auto& [name, truth] : {std::pair("won", Verdict::win), {"lost", Verdict::lose}}) {
    const Score score = tally.score(passing, truth);
    append(out, str::format(R"(,"{}":{{"games":{},"passed":{},"accuracy":{}}})", name, score.count,
                            score.passed, accuracy_in_json(score)));
  }
  append(out, R"(,"lost_grades":[)");
  for (const auto& [grade, name] : kGradesByRank) {
    if (!view(out).ends_with('[')) append(out, ',');
    append_number(out, tally.count(Verdict::lose, grade));
  }
  append(out, ']');
}

void append_members(const Tally& tally, const Summary& summary, Bytes& out) {
  append(out, str::format(R"("games":{})", tally.games()));
  for (const auto& [grade, name] : kGradesByRank)
    append(out, str::format(R"(,"{}":{})", name, tally.count(grade)));
  append(out, str::format(R"(,"extra":{},"accuracy":{})", tally.extra,
                          accuracy_in_json(tally.score(summary.passing))));
  append_won_and_lost(tally, summary.passing, out);
  if (summary.statistics.any()) append_statistics(tally, summary.statistics, summary.passing, out);
}

}  // namespace

std::string summary_as_json(const Summary& summary) {
  Bytes out;
  append(out, '{');
  append_members(summary.all, summary, out);
  append(out, str::format(R"(,"pass":["{}"])", summary.passing.names(R"(",")")));
  if (summary.by) {
    append(out, R"(,"by":{)");
    for (const auto& [label, tally] : *summary.by) {
      if (!view(out).ends_with('{')) append(out, ',');
      append_json_string(out, label);
      append(out, ":{");
      append_members(tally, summary, out);
      append(out, '}');
    }
    append(out, '}');
  }
  append(out, "}\n");
  return std::string(view(out));
}

}  // namespace nimsum
