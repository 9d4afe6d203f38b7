// Counts of grades, and the summaries that show them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "cli/system/files.h"
#include "core/grade/grader.h"

namespace nimsum {

struct Tally {
  std::array<std::uint64_t, kGradeNames.size()> grades{};
  std::uint64_t extra = 0;

  void add(Grade grade) { ++grades[static_cast<std::size_t>(grade)]; }
  Tally& operator+=(const Tally& other);

  [[nodiscard]] std::uint64_t games() const;
  [[nodiscard]] std::uint64_t passed() const;
  [[nodiscard]] bool all_pass() const { return passed() == games() && extra == 0; }
  [[nodiscard]] bool all_missing() const {
    return grades[static_cast<std::size_t>(Grade::missing)] == games() && extra == 0;
  }
};

struct Summary {
  using Groups = std::map<std::string, Tally, std::less<>>;

  Tally all;
  std::optional<Groups> by;

  // Moves the other's counts into this one.
  void absorb(Summary& other);
};

std::string summary_as_json(const Summary& summary);
// `heading` names the field that the groups are by.
std::string summary_as_table(const Summary& summary, std::string_view heading, bool colour);
// Adds up the JSON summaries in a file. Throws Error.
Summary read_summaries(const std::string& path, const Files& files);

}  // namespace nimsum
