#include "core/grade/claim.h"

namespace nimsum {
namespace {

// A value that is stated twice must be stated alike.
bool merge(std::optional<StatedNumber>& kept, std::optional<StatedNumber> again) {
  if (!kept) kept = again;
  return !again || kept == again;
}

}  // namespace

void Claim::add_loose_part(const StatedPart& loose) {
  if (loose.empty()) return;
  if (move.parts.empty()) move.parts.emplace_back();
  StatedPart& part = move.parts[0];
  const bool alike = merge(part.pile, loose.pile) && merge(part.size, loose.size) &&
                     merge(part.take, loose.take) && merge(part.left, loose.left) &&
                     (part.splits.empty() || loose.splits.empty() || part.splits == loose.splits);
  if (part.splits.empty()) part.splits = loose.splits;
  if (!alike || move.parts.size() > 1) misquoted = "move";
}

}  // namespace nimsum
