#pragma once

#include "core/base/format.h"
#include "io/base/hints.h"
#include "io/output/style.h"

namespace nimsum {

// Calls `work` and returns its result. If it exceeds a limit only because the style asks for moves,
// throws a LimitError that also explains how to ask for verdicts alone.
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
