// Counts of grades, and the summaries that are printed from them.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "cli/system/files.h"
#include "core/grade/grader.h"

namespace nimsum {

// The set of grades that count as a pass.
class PassingGrades {
 public:
  PassingGrades() = default;
  PassingGrades(std::initializer_list<Grade> grades) {
    for (const Grade grade : grades) add(grade);
  }

  void add(Grade grade) { grades_.set(static_cast<std::size_t>(grade)); }
  // Adds the grade with this name, ignoring case. Throws Error if there is no such grade.
  void add_named(std::string_view name);

  [[nodiscard]] bool has(Grade grade) const { return grades_[static_cast<std::size_t>(grade)]; }
  // Returns the names of the grades from best to worst, joined by `separator`.
  [[nodiscard]] std::string names(std::string_view separator) const;

  friend bool operator==(const PassingGrades&, const PassingGrades&) = default;

 private:
  std::bitset<kGradesByRank.size()> grades_;
};

// The optional statistics that a summary shows: pass@k for each k, and a confidence interval.
struct StatisticsOptions {
  std::set<std::uint64_t> pass_at;
  bool interval = false;

  [[nodiscard]] bool any() const { return interval || !pass_at.empty(); }
};

// A number of answers, and how many of them passed.
struct Score {
  std::uint64_t count = 0;
  std::uint64_t passed = 0;

  Score& operator+=(const Score& other) {
    count += other.count;
    passed += other.passed;
    return *this;
  }
  friend bool operator<(const Score& a, const Score& b) {
    return std::pair(a.count, a.passed) < std::pair(b.count, b.passed);
  }
};

// Identifies a question. Rows with the same id, rule and position are samples of one question.
struct QuestionKey {
  std::string id;
  std::uint64_t position;  // a hash of the position and its rule

  friend bool operator==(const QuestionKey&, const QuestionKey&) = default;

  struct Hash {
    std::size_t operator()(const QuestionKey& key) const {
      return std::hash<std::string>()(key.id) ^ key.position;
    }
  };
};

// The counts for one set of answers: all of them, or one group of --by.
struct Tally {
  // Counts of answers, indexed by the position's true verdict and then by the grade.
  std::array<std::array<std::uint64_t, kGradesByRank.size()>, 2> grades{};
  // The number of answers that belong to no game.
  std::uint64_t extra = 0;
  // How many questions had each score. It is filled only if statistics are requested. Such
  // histograms can be merged, whereas the statistics computed from them cannot.
  std::map<Score, std::uint64_t> questions;
  // The scores of the questions that may still get more samples from later rows.
  std::unordered_map<QuestionKey, Score, QuestionKey::Hash> open_questions;

  void add(Verdict truth, Grade grade, std::uint64_t count = 1) {
    grades[static_cast<std::size_t>(truth)][static_cast<std::size_t>(grade)] += count;
  }
  void merge(Tally other);

  [[nodiscard]] std::uint64_t count(Verdict truth, Grade grade) const {
    return grades[static_cast<std::size_t>(truth)][static_cast<std::size_t>(grade)];
  }
  [[nodiscard]] std::uint64_t count(Grade grade) const {
    return count(Verdict::win, grade) + count(Verdict::lose, grade);
  }
  [[nodiscard]] Score score(PassingGrades passing, Verdict truth) const;
  [[nodiscard]] Score score(PassingGrades passing) const;
  [[nodiscard]] std::uint64_t games() const { return score({}).count; }
  [[nodiscard]] bool all_pass(PassingGrades passing) const {
    return score(passing).passed == games() && extra == 0;
  }
  // Returns the unbiased estimate of pass@k (Chen and others, 2021). The tally must not be empty.
  [[nodiscard]] double pass_at(std::uint64_t k) const;
  // Returns the bounds of the 95% confidence interval for accuracy. The tally must not be empty.
  [[nodiscard]] std::array<double, 2> accuracy_interval(PassingGrades passing) const;
  [[nodiscard]] bool all_missing() const { return count(Grade::missing) == games() && extra == 0; }
};

// The overall tally and those of any --by groups, with the settings needed to print them.
struct Summary {
  using Groups = std::map<std::string, Tally, std::less<>>;

  Tally all;
  std::optional<Groups> by;
  PassingGrades passing;
  StatisticsOptions statistics;

  // Moves the counts of `other` into this summary.
  void merge(Summary& other);
  // Moves each tally's `open_questions` into its `questions`. Call it after the last row. Throws
  // Error if the statistics cannot be computed, as when a question has fewer than k samples for
  // pass@k.
  void close_questions();
};

std::string summary_as_json(const Summary& summary);
// `heading` is the title of the column of group labels.
std::string summary_as_table(const Summary& summary, std::string_view heading, bool colour);
// Adds up the JSON summaries in these files. Unless `passing` is given, the summaries must agree on
// which grades pass. Throws Error.
Summary merge_summaries(std::span<const std::string> paths, const Files& files,
                        std::optional<PassingGrades> passing);

}  // namespace nimsum
