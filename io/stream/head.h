#pragma once

#include <string_view>

#include "io/stream/block_cutter.h"

namespace nimsum {

inline constexpr std::size_t kHeadSize = std::size_t{1} << 20;

// The beginning of an input, which formats and layouts are told by.
struct Head {
  std::string_view text;
  bool whole = false;  // it is all of the input
  bool final = false;  // no more of it will be shown; otherwise the text is whole lines
};

// Asks `decide(head)` until it answers, which it must for a final head. While a pipe is silent it
// is shown what has come so far, and may answer only if no further bytes could change its mind.
template <class Decide>
auto decide_by_head(Input& input, Decide decide) {
  while (true) {
    while (input.window().size() <= kHeadSize && !input.stalled() && input.fill()) {
    }
    Head head{input.window().substr(0, kHeadSize)};
    const bool full = input.window().size() > kHeadSize;
    head.final = full || input.source_ended();
    head.whole = head.final && !full && !input.failure();
    if (!head.final) head.text = head.text.substr(0, after_last_line(head.text, false));
    if (head.whole && head.text.ends_with('\x1A')) head.text.remove_suffix(1);
    if (auto decision = decide(head)) return *std::move(decision);
    input.fill();
  }
}

}  // namespace nimsum
