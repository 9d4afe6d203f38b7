// What a reader makes of some bytes, as text that tests and fuzzers can compare.
#pragma once

#include <string>

#include "io/reader.h"

namespace nimsum::test {

ReadOptions options_for(const std::string& spec = "nim");

struct Transcript {
  // Games are joined by " / ". Each is its piles, then " limit L", " set S", " id I", " answer A"
  // and " as RULE" where they apply. A fault is "LINE:COLUMN: cause".
  std::string text;
  bool failed = false;
  std::size_t notes = 0;
};

Transcript transcribe(const std::string& bytes, const ReadOptions& options);

// Reads once on the fastest path and once on the plain path in tiny blocks. Throws if they differ.
Transcript transcribe_both_ways(const std::string& bytes, ReadOptions options,
                                std::size_t tiny = 3);

}  // namespace nimsum::test
