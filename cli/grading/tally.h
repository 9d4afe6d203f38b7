// Counts of grades, and the summaries that show them.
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

// The grades that pass.
class Passing {
 public:
  Passing() = default;
  Passing(std::initializer_list<Grade> grades) {
    for (const Grade grade : grades) add(grade);
  }

  void add(Grade grade) { grades_.set(static_cast<std::size_t>(grade)); }
  // Throws Error unless it is the name of a grade, in any letter case.
  void add_named(std::string_view name);

  [[nodiscard]] bool has(Grade grade) const { return grades_[static_cast<std::size_t>(grade)]; }
  // From the best grade to the worst, with `separator` between.
  [[nodiscard]] std::string names(std::string_view separator) const;

  friend bool operator==(const Passing&, const Passing&) = default;

 private:
  std::bitset<kGradesByRank.size()> grades_;
};

// What a summary shows beyond the grades.
struct Figures {
  std::set<std::uint64_t> pass_at;
  bool interval = false;

  [[nodiscard]] bool any() const { return interval || !pass_at.empty(); }
};

// Some answers, and how many of them passed.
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

// Rows with the same id, rule and position are samples of one question.
struct QuestionKey {
  std::string id;
  std::uint64_t position;  // a fingerprint, which includes the rule

  friend bool operator==(const QuestionKey&, const QuestionKey&) = default;

  struct Hash {
    std::size_t operator()(const QuestionKey& key) const {
      return std::hash<std::string>()(key.id) ^ key.position;
    }
  };
};

struct Tally {
  // By the true verdict of the position, and then by the grade.
  std::array<std::array<std::uint64_t, kGradesByRank.size()>, 2> grades{};
  std::uint64_t extra = 0;
  // How many questions had each score, if figures are wanted. Unlike the figures, these add up.
  std::map<Score, std::uint64_t> questions;
  // The questions that a later row may add samples to.
  std::unordered_map<QuestionKey, Score, QuestionKey::Hash> open_questions;

  void add(Verdict truth, Grade grade, std::uint64_t count = 1) {
    grades[static_cast<std::size_t>(truth)][static_cast<std::size_t>(grade)] += count;
  }
  void absorb(Tally other);

  [[nodiscard]] std::uint64_t count(Verdict truth, Grade grade) const {
    return grades[static_cast<std::size_t>(truth)][static_cast<std::size_t>(grade)];
  }
  [[nodiscard]] std::uint64_t count(Grade grade) const {
    return count(Verdict::win, grade) + count(Verdict::lose, grade);
  }
  [[nodiscard]] Score score(Passing passing, Verdict truth) const;
  [[nodiscard]] Score score(Passing passing) const;
  [[nodiscard]] std::uint64_t games() const { return score({}).count; }
  [[nodiscard]] bool all_pass(Passing passing) const {
    return score(passing).passed == games() && extra == 0;
  }
  // These two are for a tally with games. The first is unbiased (Chen and others, 2021).
  [[nodiscard]] double pass_at(std::uint64_t k) const;
  [[nodiscard]] std::array<double, 2> accuracy_interval(Passing passing) const;
  [[nodiscard]] bool all_missing() const { return count(Grade::missing) == games() && extra == 0; }
};

struct Summary {
  using Groups = std::map<std::string, Tally, std::less<>>;

  Tally all;
  std::optional<Groups> by;
  Passing passing;
  Figures figures;

  // Moves the other's counts into this one.
  void absorb(Summary& other);
  // Counts the open questions, once no more rows will come. Throws Error unless the counts can give
  // the figures.
  void close_questions();
};

std::string summary_as_json(const Summary& summary);
// `heading` names the field that the groups are by.
std::string summary_as_table(const Summary& summary, std::string_view heading, bool colour);
// Adds up the JSON summaries in these files. Without `passing`, they must agree on what passes.
// Throws Error.
Summary merge_summaries(std::span<const std::string> paths, const Files& files,
                        std::optional<Passing> passing);

}  // namespace nimsum
