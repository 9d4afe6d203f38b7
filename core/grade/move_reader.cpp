#include "core/grade/move_reader.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/grade/any_order.h"

namespace nimsum {
namespace {

std::string to_string(StatedNumber number) {
  if (number >= kHuge || number <= -kHuge) return "a number of over 35 digits";
  return str::format("{}", number);
}

bool agrees(std::optional<StatedNumber> stated, Pile value) { return !stated || *stated == value; }

// Returns the stated pieces in ascending order.
std::vector<StatedNumber> pieces_of(const StatedPart& stated) {
  std::vector<StatedNumber> pieces = stated.splits;
  pieces.push_back(stated.left.value_or(0));
  std::sort(pieces.begin(), pieces.end());
  return pieces;
}

// Returns all the pieces of a split except the smallest, which is `left`.
std::vector<StatedNumber> splits_of(const Part& part) {
  std::vector<StatedNumber> splits(part.middle_pieces().begin(), part.middle_pieces().end());
  if (part.split != 0) splits.push_back(part.split);
  return splits;
}

bool leaves_same(const StatedPart& stated, const Part& part) {
  if (!stated.left) return true;
  if (stated.splits.empty()) return *stated.left == part.left && part.split == 0;
  const std::vector<StatedNumber> pieces = pieces_of(stated);
  return pieces[0] == part.left &&
         std::ranges::equal(std::span(pieces).subspan(1), splits_of(part));
}

bool has_amount(const StatedPart& part) { return part.take || part.left; }

}  // namespace

void MoveReader::set_game(const Game& game, const Position& position) {
  game_ = &game;
  position_ = position;
}

bool MoveReader::has_pile(const StatedPart& part) const {
  return part.pile || position_.piles.size() == 1;
}

bool MoveReader::names_piles_and_amounts(const StatedMove& stated) const {
  return !stated.parts.empty() &&
         std::all_of(stated.parts.begin(), stated.parts.end(),
                     [this](const StatedPart& part) { return has_pile(part) && has_amount(part); });
}

bool MoveReader::is_playable(const StatedMove& stated) const {
  return stated.after.given ||
         std::all_of(stated.parts.begin(), stated.parts.end(), [this](const StatedPart& part) {
           return (has_pile(part) || part.size) && has_amount(part);
         });
}

bool MoveReader::is_unambiguous(const StatedMove& stated) const {
  return stated.after.given ||
         std::all_of(stated.parts.begin(), stated.parts.end(),
                     [this](const StatedPart& part) { return has_pile(part) && part.left; });
}

bool MoveReader::is_on_several_piles(const StatedMove& stated) const {
  const std::vector<StatedNumber>& after = stated.after.numbers;
  if (!stated.parts.empty() || after.size() != position_.piles.size())
    return stated.parts.size() > 1;
  std::size_t changed = 0;
  for (std::size_t i = 0; i < after.size(); ++i)
    changed +=
        (game_->rules().grows ? after[i] != position_.piles[i] : after[i] < position_.piles[i]) ? 1
                                                                                                : 0;
  return changed > 1;
}

bool MoveReader::leaves(const std::vector<StatedNumber>& after, Move move) {
  game_->after(position_, move, reached_);
  target_.assign(after.begin(), after.end());
  if (any_order_) {
    std::sort(reached_.begin(), reached_.end());
    std::sort(target_.begin(), target_.end());
  } else if (move[0].split != 0 && target_.size() == reached_.size()) {
    std::sort(target_.begin() + move[0].pile,
              target_.begin() + move[0].pile + static_cast<std::ptrdiff_t>(move[0].piece_count()));
  }
  return reached_ == target_;
}

bool MoveReader::fits(const StatedMove& stated, Move move) {
  if (move.empty() || (!stated.parts.empty() && stated.parts.size() != move.size())) return false;
  for (std::size_t i = 0; i < stated.parts.size(); ++i) {
    const StatedPart& part = stated.parts[i];
    if (!agrees(part.pile, Pile{move[i].pile} + index_base_) || !agrees(part.size, move[i].size) ||
        !agrees(part.take, move[i].take()) || !leaves_same(part, move[i])) {
      return false;
    }
  }
  return !stated.after.given || leaves(stated.after.numbers, move);
}

std::string MoveReader::find_pile(const StatedPart& stated, Move earlier, Part& part) const {
  const std::span<const Pile> piles = position_.piles;
  StatedNumber index = stated.pile ? *stated.pile - index_base_ : 0;
  if (!has_pile(stated)) {
    // The pile is identified by its size. Choose the first such pile that no earlier part has used.
    const auto same = std::find_if(earlier.rbegin(), earlier.rend(),
                                   [&](const Part& other) { return stated.size == other.size; });
    const auto from = piles.begin() + (same == earlier.rend() ? 0 : same->pile + 1);
    index = std::find(from, piles.end(), stated.size) - piles.begin();
    if (index == piles.size()) return "no pile holds " + to_string(stated.size.value_or(0));
  }
  if (index < 0 || index >= piles.size())
    return "there is no pile " + to_string(index + index_base_);
  part.pile = static_cast<std::uint32_t>(index);
  part.size = piles[part.pile];
  return {};
}

std::string MoveReader::cannot(const Part& part, std::string_view verb,
                               const std::string& amount) const {
  return str::format("pile {} holds {}, cannot {} {}", Pile{part.pile} + index_base_, part.size,
                     verb, amount);
}

std::string MoveReader::find_amount(const StatedPart& stated, Part& part) {
  if (stated.take && (*stated.take < 0 || *stated.take > part.size)) {
    return cannot(part, "take", to_string(*stated.take));
  }
  if (stated.left && !stated.splits.empty()) {
    const std::vector<StatedNumber> pieces = pieces_of(stated);
    const bool fit = game_->rules().any_pieces
                         ? pieces.back() < part.size
                         : pieces.size() == 2 && pieces[0] + pieces[1] <= part.size;
    if (pieces[0] < 1 || !fit)
      return cannot(part, "leave",
                    str::format("{}+{}{}", to_string(pieces[0]), pieces.size() > 2 ? "...+" : "",
                                to_string(pieces.back())));
    part.left = static_cast<Pile>(pieces[0]);
    part.split = static_cast<Pile>(pieces.back());
    middle_.assign(pieces.begin() + 1, pieces.end() - 1);
    if (!middle_.empty()) part.middle = &middle_;
    return {};
  }
  const bool grows = game_->rules().grows && stated.left > part.size;
  const StatedNumber left =
      stated.take && !grows ? part.size - *stated.take : stated.left.value_or(0);
  if (left < 0 || left > (grows ? kLargestPile : part.size))
    return cannot(part, "leave", to_string(left));
  part.left = static_cast<Pile>(left);
  return {};
}

std::string MoveReader::play_parts(const StatedMove& stated, std::vector<Part>& parts) {
  // Finding a pile by its size scans all the piles, so limit how often one answer can require that.
  constexpr std::size_t kMostBySize = 64;
  if (stated.parts.size() > kMostBySize && !names_piles_and_amounts(stated)) {
    return "a move on so many piles must name them by number";
  }
  for (const StatedPart& next : stated.parts) {
    Part part;
    std::string reason = find_pile(next, parts, part);
    if (reason.empty()) reason = find_amount(next, part);
    if (!reason.empty()) return reason;
    parts.push_back(part);
  }
  std::sort(parts.begin(), parts.end(),
            [](const Part& a, const Part& b) { return a.pile < b.pile; });
  const auto twice = std::adjacent_find(
      parts.begin(), parts.end(), [](const Part& a, const Part& b) { return a.pile == b.pile; });
  if (twice != parts.end())
    return str::format("pile {} is named twice", Pile{twice->pile} + index_base_);
  std::string reason = game_->why_illegal(position_, parts);
  const auto grown =
      std::ranges::find_if(parts, [](const Part& part) { return part.left > part.size; });
  return reason.empty() || grown == parts.end() ? reason
                                                : cannot(*grown, "leave", to_string(grown->left));
}

std::string MoveReader::play_position(const std::vector<StatedNumber>& after,
                                      std::vector<Part>& parts) {
  if (std::any_of(after.begin(), after.end(), [](StatedNumber size) { return size < 0; })) {
    return "a pile cannot be negative";
  }
  target_.assign(after.begin(), after.end());
  const bool found = any_order_ ? move_to_any_order(*game_, position_, target_, parts)
                                : game_->move_to(position_, target_, parts);
  return found ? game_->why_illegal(position_, parts) : "no single move leads to that position";
}

std::string MoveReader::play(const StatedMove& stated, std::vector<Part>& parts) {
  parts.clear();
  const bool by_position = stated.after.given && !names_piles_and_amounts(stated);
  return by_position ? play_position(stated.after.numbers, parts) : play_parts(stated, parts);
}

std::string MoveReader::why_misdescribed(const StatedMove& stated, Move move) {
  for (const StatedPart& said : stated.parts) {
    if (!has_pile(said)) continue;
    const StatedNumber index = said.pile ? *said.pile - index_base_ : 0;
    const auto part = std::partition_point(
        move.begin(), move.end(), [index](const Part& other) { return other.pile < index; });
    if (part == move.end() || part->pile != index) return "the move and the position disagree";
    if (!agrees(said.size, part->size)) {
      return str::format("pile {} holds {}, not {}", index + index_base_, part->size,
                         to_string(said.size.value_or(0)));
    }
    if (!agrees(said.take, part->take()) || !leaves_same(said, *part)) {
      return "what is taken and what is left do not add up";
    }
  }
  if (!stated.after.given) return {};
  const bool right = names_piles_and_amounts(stated) || stated.parts.empty()
                         ? leaves(stated.after.numbers, move)
                         : fits(stated, move);
  return right ? "" : "the position after the move is wrong";
}

// Returns a key that is equal for equal stated moves, whatever the order of their parts. An absent
// value is encoded as a number that no answer can state.
std::vector<StatedNumber> MoveReader::key_of(const StatedMove& stated) const {
  constexpr StatedNumber kAbsent = kHuge + 1;
  std::vector<StatedNumber> key = stated.after.numbers;
  if (any_order_) std::sort(key.begin(), key.end());
  std::vector<std::vector<StatedNumber>> parts;
  for (const StatedPart& part : stated.parts) {
    parts.push_back(part.left ? pieces_of(part) : std::vector<StatedNumber>());
    parts.back().insert(parts.back().end(),
                        {kAbsent, part.pile.value_or(kAbsent), part.size.value_or(kAbsent),
                         part.take.value_or(kAbsent)});
  }
  std::sort(parts.begin(), parts.end());
  for (const auto& part : parts) key.insert(key.end(), part.begin(), part.end());
  return key;
}

// Converts a real move to a StatedMove that has the same fields set as `like`.
StatedMove MoveReader::describe(Move move, const StatedMove& like) {
  StatedMove stated;
  if (like.after.given) {
    game_->after(position_, move, reached_);
    stated.after.numbers.assign(reached_.begin(), reached_.end());
  }
  for (const Part& part : like.parts.empty() ? Move() : move) {
    StatedPart& said = stated.parts.emplace_back();
    if (like.parts[0].pile) said.pile = Pile{part.pile} + index_base_;
    if (like.parts[0].size) said.size = part.size;
    if (like.parts[0].take) said.take = part.take();
    if (like.parts[0].left) said.left = part.left;
    if (like.parts[0].left) said.splits = splits_of(part);
  }
  return stated;
}

bool MoveReader::same_moves(const std::vector<StatedMove>& stated, const MoveList& moves) {
  if (stated.size() != moves.size()) return false;
  std::size_t in_order = 0;
  while (in_order < moves.size() && fits(stated[in_order], moves[in_order])) ++in_order;
  std::vector<std::vector<StatedNumber>> said;
  std::vector<std::vector<StatedNumber>> real;
  for (std::size_t i = in_order; i < moves.size(); ++i) {
    const StatedList& after = stated[i].after;
    if (after.given != stated[in_order].after.given) return false;
    if (after.given && after.numbers.size() < position_.piles.size()) return false;
    said.push_back(key_of(stated[i]));
    real.push_back(key_of(describe(moves[i], stated[in_order])));
  }
  std::sort(said.begin(), said.end());
  std::sort(real.begin(), real.end());
  return said == real;
}

}  // namespace nimsum
