#pragma once

#include <functional>
#include <variant>

#include "io/output/answer_style.h"
#include "io/output/cursor.h"

namespace nimsum {

// Matches text against templates, and stores the values that it finds in a Claim. It never
// backtracks over more than one move, and never stores more values than the game could use, so the
// cost is linear in the length of the text.
class Matcher {
 public:
  // What the text holds: a single answer, a sequence of answers, or free text such as a model's
  // reply.
  struct OneAnswer {};
  struct ManyAnswers {
    std::function<bool(std::string_view)> begins_answer;  // whether an answer could start here
  };
  struct Prose {};
  using Setting = std::variant<OneAnswer, ManyAnswers, Prose>;

  Matcher(const AnswerStyle& style, const Question& question, std::string_view text,
          Setting setting = {})
      : style_(style),
        question_(question),
        cursor_(text, style.case_sensitive, style.grammar()),
        setting_(std::move(setting)) {}

  Cursor& cursor() { return cursor_; }

  // Whether a match has reached a column that may hold any text, such as {id}.
  [[nodiscard]] bool reached_free_text() const { return reached_free_text_; }
  // Whether a match has reached any column. If not, it has compared only literal text, and its
  // outcome does not depend on the game.
  [[nodiscard]] bool reached_value() const { return reached_value_; }

  // Matches the template `line` at the cursor. With `may_stop`, trailing columns may be missing.
  bool line(const Template& line, Claim& claim, bool may_stop = false);
  // Matches the whole text as one value of `column`.
  bool lone_value(const Column& column, Claim& claim);
  // What follows a value in the template, which limits how much text the value may consume. Before
  // a number, a list must stop at its expected length. Before a point, a number has no decimals.
  // Before a plus, {left} is not read as a split such as 2+3.
  enum class Next : std::uint8_t { other, number, point, plus };

  bool move(const Template& format, Next next, StatedMove& out);

  // Call this after a failed match when searching free text. It makes matches that start inside the
  // last list read fail immediately. They would fail anyway, and trying each would take quadratic
  // time.
  void skip_last_list() { no_list_before_ = list_end_; }

 private:
  bool lone_verdict(Claim& claim);
  bool value(const Column& column, Next next, Claim& claim);
  bool part(const Template& format, Next next, StatedMove& out);
  bool part_value(const Column& column, Next next, StatedPart& part);
  bool any_move(Next next, StatedMove& out);
  [[nodiscard]] Next next_after_listed_move(Next after_list) const;
  bool moves(Next next, Claim& claim);
  bool list_of_moves_ends(std::size_t listed, std::size_t end, Next next);
  bool list(std::size_t expected, Next next, StatedList& out, bool may_split);
  bool steps_to_next_number(std::size_t count, std::size_t expected, Next next, bool may_split);
  [[nodiscard]] bool is_extra_pile_of_split(std::string_view space_before) const;
  bool listed_number(std::size_t count, std::size_t expected, Next next, StatedNumber& out);
  [[nodiscard]] bool may_be_grouped() const;
  bool comma_joins();
  bool number(Next next, std::optional<StatedNumber>& out);
  bool stated_value(const Column& column, Next next, Claim& claim);
  bool move_value(const Column& column, Next next, Claim& claim);
  [[nodiscard]] Cell true_value(const Column& column) const;
  bool echoed_numbers(const Column& column, Next next, Claim& claim);
  bool echoed_text(const Column& column, Claim& claim);

  const AnswerStyle& style_;
  const Question& question_;
  Cursor cursor_;
  Setting setting_;
  StatedPart loose_;  // values of {pile}, {size}, {take} and {left} that appear outside a move
  std::optional<Uint128> winning_moves_;
  bool reached_free_text_ = false;
  bool reached_value_ = false;
  bool in_list_of_moves_ = false;
  bool comma_follows_ = false;  // the move format has only a comma between this value and the next
  char mark_after_ = 0;  // the single character between this value and the next in the line, or 0
  std::size_t list_end_ = 0;
  std::size_t no_list_before_ = 0;
};

}  // namespace nimsum
