#pragma once

#include "io/output/answer_style.h"

namespace nimsum {

// Searches prose for the user's move formats, regular expressions and win/lose templates, in time
// linear in the text.
class FreeTextSearch {
 public:
  // The arguments must outlive this object.
  FreeTextSearch(const AnswerStyle& style, const Question& question, std::string_view text);

  struct Found {
    enum class Kind : std::uint8_t { nothing, move, line, word };

    Kind kind = Kind::nothing;  // `line`: a win or lose template; `word`: a bare "win" or "lose"
    std::string_view match;     // points into text()
  };

  // Stores the move in `claim`, or else the verdict, and returns the match. It may mark the claim
  // unreadable instead. With `with_words`, a bare "win" or "lose" also counts as a verdict.
  Found read(Claim& claim, bool with_words);

  // The text that is searched: the input, with Unicode minus signs replaced by '-'.
  [[nodiscard]] std::string_view text() const { return text_; }
  // The offset of the earliest match of a move, or npos if there is none.
  [[nodiscard]] std::size_t first_move() const { return first_move_; }
  // Every match of a move. It is filled only with Match::only.
  [[nodiscard]] const std::vector<std::string_view>& moves() const { return moves_; }

 private:
  struct Hit {
    std::size_t begin = 0;
    std::size_t end = 0;
    const Template* line = nullptr;
    Verdict verdict = Verdict::lose;

    // If two hits end together, the longer one counts as later, so "Second win" beats "win".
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
  // Both return false if a regular expression exceeds its limit on matches.
  bool find_moves(const Regex& regex);
  bool find_all_moves();
  // Keeps the move in `scratch_` if `style_.match` prefers it to the best match so far.
  void offer_move(const Hit& hit, bool readable);
  void find_lines(const Template& line, Verdict verdict);
  [[nodiscard]] bool verdicts_differ();
  template <class Try, class Report>
  void scan(const Template& pattern, Try match, Report report) const;
  [[nodiscard]] bool joins_parts() const { return question_.game->rules().several_piles; }

  const AnswerStyle& style_;
  const Question& question_;
  std::string normalized_;
  std::string_view text_;
  Claim scratch_;
  std::size_t first_move_ = std::string_view::npos;

  std::optional<Hit> move_hit_;
  StatedMove move_;
  std::vector<std::string_view> moves_;
  bool move_readable_ = true;
  bool moves_differ_ = false;
  std::optional<Hit> line_hit_;
  std::vector<Hit> line_hits_;  // filled only with Match::only
};

}  // namespace nimsum
