// Counts of grades, and the summaries that show them.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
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

struct Tally {
  std::array<std::uint64_t, kGradesByRank.size()> grades{};
  std::uint64_t extra = 0;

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
  [[nodiscard]] bool all_missing() const { return count(Grade::missing) == games() && extra == 0; }
};

struct Summary {
  using Groups = std::map<std::string, Tally, std::less<>>;

  Tally all;
  std::optional<Groups> by;

  // Moves the other's counts into this one.
  void absorb(Summary& other);
};

std::string summary_as_json(const Summary& summary, Passing passing);
// `heading` names the field that the groups are by.
std::string summary_as_table(const Summary& summary, Passing passing, std::string_view heading,
                             bool colour);
// Adds up the JSON summaries in a file. Throws Error.
Summary read_summaries(const std::string& path, const Files& files);

}  // namespace nimsum
