#pragma once

#include <functional>
#include <variant>

#include "io/output/answer_style.h"
#include "io/output/cursor.h"

namespace nimsum {

// Reads text as the templates would have written it. No match goes back over more than one move,
// and none stores more than the game could use, so the cost is linear in the text.
class Matcher {
 public:
  // What the text is.
  struct OneAnswer {};
  struct ManyAnswers {
    std::function<bool(std::string_view)> begins_answer;  // whether the rest of it might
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

  // Whether a match got as far as a value such as {id}.
  [[nodiscard]] bool reached_free_text() const { return reached_free_text_; }
  // Until then, it has compared fixed text alone, and the game has played no part.
  [[nodiscard]] bool reached_value() const { return reached_value_; }

  // With `may_stop`, the text may end after any column.
  bool line(const Template& line, Claim& claim, bool may_stop = false);
  // A value that is the whole text.
  bool lone_value(const Column& column, Claim& claim);
  // What the template has behind a value. Before a number a list must stop at its expected length,
  // before a point a number has no decimals, and before a plus it is no split.
  enum class Next : std::uint8_t { other, number, point, plus };

  bool move(const Template& format, Next next, StatedMove& out);

  // For a search through free text, after a match has failed. A match that starts inside the list
  // it last read would fail alike, and trying them all would take quadratic time.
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
  StatedPart loose_;  // from {pile}, {size}, {take} and {left} in a line
  std::optional<Uint128> winning_moves_;
  bool reached_free_text_ = false;
  bool reached_value_ = false;
  bool in_list_of_moves_ = false;
  bool comma_follows_ = false;  // in a move format, with no space
  char mark_behind_ = 0;        // between the value that is being read and the next
  std::size_t list_end_ = 0;
  std::size_t no_list_before_ = 0;
};

}  // namespace nimsum
