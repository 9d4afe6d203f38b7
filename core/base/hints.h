// The parts of core's error messages that name a command-line flag. They are collected here so that
// the rest of core only reports what went wrong, and knows nothing of the command line.
#pragma once

#include <string_view>

namespace nimsum::hint {

// Limits of searches and tables.
inline constexpr std::string_view kRaiseSearchLimit = "raise it with --search-limit";
inline constexpr std::string_view kRaiseTableLimit = "raise it with --table-limit";
inline constexpr std::string_view kNoSearchLimitSuffices =
    "this position needs a search that is too large for any --search-limit";
inline constexpr std::string_view kSearchFurtherForPeriod =
    "so large a pile needs a period, and a higher --table-limit looks further for one";
inline constexpr std::string_view kUseFormulaOrPeriod = "needs a formula or --assume-period";
inline constexpr std::string_view kNoPeriodWithinLimits =
    "--assume-period sees none within --table-limit and --search-limit";
inline constexpr std::string_view kTestTheFormula = "`nimsum stress --script FILE` tests a formula";

// Counting positions.
inline constexpr std::string_view kCountModulo = "--mod M reduces them";
inline constexpr std::string_view kModuloDoesNotHelp = "under --unique, even with --mod";
inline constexpr std::string_view kNarrowPileCount = "narrow --pile-count";
inline constexpr std::string_view kNarrowPileCountOrReduce = "narrow --pile-count, or give --mod M";
inline constexpr std::string_view kTooManyPilesToList =
    "--pile-count: the limit is 10^6 where each position has to be solved";

// Generating positions.
inline constexpr std::string_view kOverTotalPiles = "more piles than --total-piles allows";
inline constexpr std::string_view kDropNear = "leave out --near";
inline constexpr std::string_view kListAll = "list them with --all";
inline constexpr std::string_view kNarrowSizeOrDropMix = "narrow --size or leave out --losing";

// Names the flags that affect the number of distinct positions.
constexpr std::string_view position_ranges(bool fixed_pile_count) {
  return fixed_pile_count ? "--size" : "--size or --pile-count";
}

// Names the flags that affect the total number of piles in a dataset.
constexpr std::string_view dataset_size(bool fixed_pile_count) {
  return fixed_pile_count ? "--count" : "--count or --pile-count";
}

}  // namespace nimsum::hint
