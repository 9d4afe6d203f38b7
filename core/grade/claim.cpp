#include "core/grade/claim.h"

namespace nimsum {
namespace {

// Stores `again` in `kept` if that is unset. Returns false if both are set and they differ.
bool merge(std::optional<StatedNumber>& kept, std::optional<StatedNumber> again) {
  if (!kept) kept = again;
  return !again || kept == again;
}

}  // namespace

void Claim::merge_separate_part(const StatedPart& separate) {
  if (separate.empty()) return;
  if (move.parts.empty()) move.parts.emplace_back();
  StatedPart& part = move.parts[0];
  const bool alike =
      merge(part.pile, separate.pile) && merge(part.size, separate.size) &&
      merge(part.take, separate.take) && merge(part.left, separate.left) &&
      (part.splits.empty() || separate.splits.empty() || part.splits == separate.splits);
  if (part.splits.empty()) part.splits = separate.splits;
  if (!alike || move.parts.size() > 1) misquoted = "move";
}

}  // namespace nimsum
