#pragma once

#include "core/base/format.h"
#include "io/base/hints.h"
#include "io/output/style.h"

namespace nimsum {

// Calls `work`. If it fails only because the style asks for moves, the error also names the flags
// that ask for none.
template <class Work>
decltype(auto) with_move_advice(const Style& style, Work work) {
  try {
    return work();
  } catch (const MoveLimitError& error) {
    throw LimitError(
        str::format("{}; for verdicts alone, give {}", error.what(),
                    style.custom ? hint::kTemplatesWithoutMove : hint::kShowOnlyVerdict));
  }
}

}  // namespace nimsum
