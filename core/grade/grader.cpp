#include "core/grade/grader.h"

#include <algorithm>
#include <cassert>

#include "core/base/format.h"

namespace nimsum {
namespace {

constexpr std::string_view kNotFirst = "the move wins, but it is not the first winning move";

}  // namespace

Grade Grader::fail(Grade grade, std::string reason) {
  reason_ = std::move(reason);
  return grade;
}

Grade Grader::grade(const Game& game, const Position& position, Verdict verdict, Move first,
                    const Claim& claim, const ValueCheck& check_values) {
  assert(verdict == Verdict::win || first.empty());
  game_ = &game;
  position_ = position;
  verdict_ = verdict;
  first_ = first;
  reader_.set_game(game, position);
  reason_.clear();

  if (claim.missing) return fail(Grade::missing, "there is no answer");
  if (!claim.unreadable.empty()) return fail(Grade::unreadable, claim.unreadable);
  if (claim.says_nothing()) return fail(Grade::unreadable, "it has no verdict, move or value");
  if (!claim.by_template && !reader_.is_playable(claim.move)) {
    return fail(Grade::unreadable, "the move does not say which pile, or how many");
  }
  if (claim.verdict && claim.verdict != verdict) {
    return fail(Grade::wrong_verdict,
                verdict == Verdict::win ? "the player to move wins" : "the player to move loses");
  }
  if (lacks_move(claim)) return fail(Grade::no_move, "there is a winning move, and none is given");
  if (const Grade grade = grade_moves(claim); !is_error_free(grade)) return grade;
  if (const Grade grade = grade_values(claim, check_values); !is_error_free(grade)) return grade;
  const bool plays_on = verdict == Verdict::lose && !claim.verdict && !claim.move.empty();
  return plays_on ? Grade::already_lost : Grade::correct;
}

bool Grader::repeats_solver(Verdict verdict, Move first, const Claim& claim) const {
  const std::vector<StatedPart>& parts = claim.move.parts;
  if (claim.verdict != verdict || claim.has_more_than_a_move()) return false;
  if (parts.empty() && !options_.require_move) return true;
  return std::equal(parts.begin(), parts.end(), first.begin(), first.end(),
                    [this](const StatedPart& stated, const Part& part) {
                      return stated.pile == StatedNumber{part.pile} + options_.index_base &&
                             stated.size.value_or(part.size) == part.size &&
                             stated.left == part.left &&
                             stated.take.value_or(part.take()) == part.take() &&
                             stated.splits.empty() && part.split == 0;
                    });
}

Move Grader::move_of(const Game& game, const Position& position, Move first, const Claim& claim) {
  if (claim.missing || !claim.unreadable.empty() || claim.move.empty()) return {};
  first_ = first;
  reader_.set_game(game, position);
  if (!reader_.is_playable(claim.move)) return {};
  if (may_mean_first(claim.move, claim) && reader_.fits(claim.move, first)) return first;
  return reader_.play(claim.move, parts_).empty() ? Move(parts_) : Move();
}

// Returns whether the stated move may be matched against the solver's first move. Outside a
// template, an ambiguous move such as "take 2" never stands for a move that also splits.
bool Grader::may_mean_first(const StatedMove& stated, const Claim& claim) const {
  return claim.by_template || first_.empty() || first_[0].split == 0 ||
         reader_.is_unambiguous(stated);
}

bool Grader::lacks_move(const Claim& claim) const {
  if (first_.empty()) return false;
  if (claim.omits_move) return true;
  // A template's {pile} and {take} may be left without values only for a move on several piles.
  if (claim.omits_part)
    return claim.move.empty() ? first_.size() == 1 : !reader_.is_on_several_piles(claim.move);
  return options_.require_move && claim.move.empty() && (!claim.moves || claim.moves->empty());
}

Grade Grader::grade_moves(const Claim& claim) {
  Grade worst = grade_move(claim.move, claim);
  for (const StatedMove& other : claim.other_moves) {
    std::string reason = reason_;
    if (const Grade grade = grade_move(other, claim); rank_of(grade) < rank_of(worst)) {
      worst = grade;
    } else {
      reason_ = std::move(reason);
    }
  }
  return worst;
}

// A template may not say which pile is meant, or whether the remainder is split. Such a move is
// accepted if it matches any winning move.
Grade Grader::grade_move(const StatedMove& stated, const Claim& claim) {
  if (stated.empty()) return Grade::correct;
  const bool unambiguous = reader_.is_unambiguous(stated);
  if (may_mean_first(stated, claim) && reader_.fits(stated, first_)) return Grade::correct;
  const Grade grade = reader_.is_playable(stated)
                          ? grade_played_move(stated)
                          : fail(Grade::losing_move, "no winning move is like that");
  if (is_error_free(grade) || unambiguous || !claim.by_template || !fits_a_later_move(stated))
    return grade;
  return options_.only_first ? fail(Grade::wrong_value, std::string(kNotFirst)) : Grade::correct;
}

bool Grader::fits_a_later_move(const StatedMove& stated) {
  moves_.clear();
  game_->list_moves(position_, kMostListedMoves, moves_);
  for (std::size_t i = 1; i < moves_.size(); ++i) {
    if (reader_.fits(stated, moves_[i])) return true;
  }
  return false;
}

Grade Grader::grade_played_move(const StatedMove& stated) {
  if (std::string reason = reader_.play(stated, parts_); !reason.empty()) {
    return fail(Grade::illegal_move, std::move(reason));
  }
  if (verdict_ == Verdict::win && !game_->wins_by(position_, parts_, scratch_)) {
    return fail(Grade::losing_move, "the move is legal, but the opponent then wins");
  }
  if (std::string reason = reader_.why_misdescribed(stated, parts_); !reason.empty()) {
    return fail(Grade::wrong_value, std::move(reason));
  }
  const bool is_first = std::equal(parts_.begin(), parts_.end(), first_.begin(), first_.end());
  if (options_.only_first && verdict_ == Verdict::win && !is_first) {
    return fail(Grade::wrong_value, std::string(kNotFirst));
  }
  return Grade::correct;
}

Grade Grader::grade_values(const Claim& claim, const ValueCheck& check_values) {
  const auto wrong = [this](std::string reason) {
    return fail(Grade::wrong_value, std::move(reason));
  };
  if (!claim.misquoted.empty())
    return wrong(str::format("the stated {} is wrong", claim.misquoted));
  if (std::string reason = claim.values.empty() ? "" : check_values(); !reason.empty())
    return wrong(std::move(reason));
  if (claim.moves && !game_->capabilities().move_lists) return wrong(std::string(kNoMoveLists));
  if (claim.moves && !lists_all_moves(*claim.moves)) {
    return wrong(str::format("the list is not that of the winning moves, whose number is {}",
                             game_->count_moves(position_)));
  }
  return Grade::correct;
}

bool Grader::lists_all_moves(const std::vector<StatedMove>& stated) {
  moves_.clear();
  game_->list_moves(position_, stated.size() + 1, moves_);
  return reader_.same_moves(stated, moves_);
}

}  // namespace nimsum
