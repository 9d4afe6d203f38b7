// Counts of grades, and the summaries that show them.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/system/files.h"
#include "core/grade/grader.h"

namespace nimsum {

// The grades that pass.
class Passing {
 public:
  Passing() : Passing({Grade::correct, Grade::already_lost}) {}
  explicit Passing(const std::vector<Grade>& grades) {
    for (const Grade grade : grades) grades_.set(static_cast<std::size_t>(grade));
  }

  [[nodiscard]] bool has(Grade grade) const { return grades_[static_cast<std::size_t>(grade)]; }

 private:
  std::bitset<kGradesByRank.size()> grades_;
};

// What a summary shows beyond the grades.
struct Figures {
  std::set<std::uint64_t> pass_at;
  bool interval = false;

  [[nodiscard]] bool any() const { return interval || !pass_at.empty(); }
};

// How the answers to one question did.
struct Samples {
  std::uint64_t count = 0;
  std::uint64_t passed = 0;

  friend bool operator<(const Samples& a, const Samples& b) {
    return std::pair(a.count, a.passed) < std::pair(b.count, b.passed);
  }
};

struct Tally {
  std::array<std::uint64_t, kGradesByRank.size()> grades{};
  std::uint64_t extra = 0;
  // How many questions did so, if figures are wanted. Unlike the figures, these add up.
  std::map<Samples, std::uint64_t> questions;

  void add(Grade grade, std::uint64_t count = 1) {
    grades[static_cast<std::size_t>(grade)] += count;
  }
  Tally& operator+=(const Tally& other);

  [[nodiscard]] std::uint64_t games() const;
  [[nodiscard]] std::uint64_t count(Grade grade) const {
    return grades[static_cast<std::size_t>(grade)];
  }
  [[nodiscard]] std::uint64_t passed(Passing passing) const;
  [[nodiscard]] bool all_pass(Passing passing) const {
    return passed(passing) == games() && extra == 0;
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
  Figures figures;

  // Moves the other's counts into this one.
  void absorb(Summary& other);
  // Throws Error unless the counts can give the figures.
  void check_figures(Passing passing) const;
};

std::string summary_as_json(const Summary& summary, Passing passing);
// `heading` names the field that the groups are by.
std::string summary_as_table(const Summary& summary, Passing passing, std::string_view heading,
                             bool colour);
// Adds up the JSON summaries in a file. Throws Error.
Summary read_summaries(const std::string& path, const Files& files);

}  // namespace nimsum
