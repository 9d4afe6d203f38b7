// What a reader makes of some bytes, as text that tests and fuzzers can compare.
#pragma once

#include <set>
#include <string>

#include "io/formats/formats.h"

namespace nimsum::test {

ReadOptions options_for(const std::string& spec = "nim");

struct Transcript {
  // Games are joined by " / ". Each is its piles, then " limit L", " set S", " id I", " answer A"
  // and " as RULE" where they apply. An error is "LINE:COLUMN: cause".
  std::string text;
  bool failed = false;
  std::set<std::string> notes;
};

// Like a pipe that pauses after every `drip` bytes.
std::unique_ptr<Source> dripping(std::string bytes, std::size_t drip);

Transcript transcribe(const std::string& bytes, const ReadOptions& options, std::size_t drip = 0);

// Reads once on the fastest path, and once on the plain path in tiny blocks from a dripping source.
// Throws if they differ.
Transcript transcribe_both_ways(const std::string& bytes, ReadOptions options,
                                std::size_t tiny = 3);

}  // namespace nimsum::test
