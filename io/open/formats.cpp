#include "io/open/formats.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "io/csv/csv_format.h"
#include "io/json/json_format.h"
#include "io/npy/npy_format.h"
#include "io/piles/piles_format.h"
#include "io/replies/record_answers.h"
#include "io/text/text_format.h"

namespace nimsum {
namespace {

// The sniffer asks them from the last to the first.
// clang-format off
constexpr auto kFormats = std::to_array<Format>({
  {"text",  Holds::numbers, sniff_text,  make_text_answers,   make_text_games,  make_text_results},
  {"jsonl", Holds::fields,  sniff_json,  make_record_answers, make_json_games,  make_json_lines_results},
  {"json",  Holds::fields,  sniff_json,  make_record_answers, nullptr,          make_json_array_results},
  {"csv",   Holds::fields,  sniff_csv,   make_record_answers, make_csv_games,   make_csv_results},
  {"tsv",   Holds::fields,  sniff_csv,   make_record_answers},
  {"piles", Holds::rules,   sniff_piles, nullptr,             make_piles_games},
  {"npy",   Holds::numbers, sniff_npy},
});
// clang-format on

}  // namespace

std::span<const Format> formats() { return kFormats; }

const Format& format_named(std::string_view name) {
  const auto* found = std::ranges::find(kFormats, name, &Format::name);
  assert(found != kFormats.end());
  return *found;
}

}  // namespace nimsum
