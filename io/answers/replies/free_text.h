#pragma once

#include "io/output/answer_style.h"

namespace nimsum {

// Searches prose for what the flags describe: move formats, patterns and templates. The time is
// linear in the text.
class FreeTextSearch {
 public:
  // All three outlive this.
  FreeTextSearch(const AnswerStyle& style, const Question& question, std::string_view text);

  struct Found {
    enum class Kind : std::uint8_t { nothing, move, line, word };

    Kind kind = Kind::nothing;  // a `line` fits --win or --lose, and a `word` is win or lose
    std::string_view match;     // it lies in `text()`
  };

  // Finds the move, or else the verdict. What it finds may leave the claim unreadable.
  Found read(Claim& claim, bool with_words);

  // As it is searched.
  [[nodiscard]] std::string_view text() const { return text_; }
  // No match of a move begins before this offset.
  [[nodiscard]] std::size_t first_move() const { return first_move_; }
  // Every match of a move, under Match::only.
  [[nodiscard]] const std::vector<std::string_view>& moves() const { return moves_; }

 private:
  struct Hit {
    std::size_t begin = 0;
    std::size_t end = 0;
    const Template* line = nullptr;
    Verdict verdict = Verdict::lose;

    // Of two that end together the longer counts, so that "Second win" is not "win".
    [[nodiscard]] bool later_than(const Hit& other) const {
      return end != other.end ? end > other.end : begin < other.begin;
    }
    [[nodiscard]] bool earlier_than(const Hit& other) const {
      return begin != other.begin ? begin < other.begin : end > other.end;
    }
    [[nodiscard]] bool holds(const Hit& other) const {
      return begin <= other.begin && other.end <= end;
    }
  };

  void find_moves(const Template& format);
  // These two give false if a pattern matches too often.
  bool find_moves(const Regex& regex);
  bool find_all_moves();
  void offer_move(const Hit& hit, bool readable);
  void find_lines(const Template& line, Verdict verdict);
  [[nodiscard]] bool verdicts_differ();
  template <class Try, class Report>
  void scan(const Template& pattern, Try match, Report report) const;
  [[nodiscard]] bool joins_parts() const { return question_.game->rules().several_piles; }

  const AnswerStyle& style_;
  const Question& question_;
  std::string respelled_;
  std::string_view text_;
  Claim scratch_;
  std::size_t first_move_ = std::string_view::npos;

  std::optional<Hit> move_hit_;
  StatedMove move_;
  std::vector<std::string_view> moves_;
  bool move_readable_ = true;
  bool moves_differ_ = false;
  std::optional<Hit> line_hit_;
  std::vector<Hit> line_hits_;  // under Match::only
};

}  // namespace nimsum
