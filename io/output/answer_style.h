#pragma once

#include "core/grade/claim.h"
#include "io/base/regex.h"
#include "io/output/question.h"
#include "io/output/style.h"

namespace nimsum {

// Which move counts when free text has several. With `only`, two different moves make the answer
// unreadable.
enum class Match : std::uint8_t { last, first, only };

// The delimiters around the final answer in a reply.
struct AnswerMarks {
  enum class Kind : std::uint8_t { text, boxed, fence };

  Kind kind = Kind::text;
  std::string before;
  std::string after;
};

// Who wrote the answers.
enum class Author : std::uint8_t {
  anyone,
  jury,  // the reference answers that a judge gives to its checker
  // A contestant's output is never decompressed, must follow the templates if there are any, and
  // need not be read to its end. Its contents must never cause an error that would be reported as a
  // failure of the judge.
  contestant,
};

// How the text of an answer is divided into values.
enum class Grammar : std::uint8_t {
  lines,  // white space is flexible, but tabs and line breaks end a value
  exact,  // like `lines`, but numbers must be bare decimal digits
  // Like a judge's checker: white space of any kind must appear exactly where the template has
  // some, and numbers must be bare decimal digits.
  tokens,
};

// The settings for reading answers: the Style of results, and how to find an answer in a reply.
struct AnswerStyle {
  Style style;
  bool show_given = false;  // if false, a text answer's columns are inferred from their syntax
  bool move_format_given = false;
  std::vector<Regex> move_regexes;
  std::optional<AnswerMarks> answer_in;
  bool case_sensitive = false;
  Match match = Match::last;
  bool exact = false;       // the whole reply must be a single answer
  bool turns = false;       // a game's answers are the successive moves of a transcript
  bool keeps_text = false;  // store the answer's source text in its claim
  Author author = Author::anyone;
  Simd simd = best_simd();

  [[nodiscard]] Grammar grammar() const {
    if (author != Author::anyone) return Grammar::tokens;
    return exact ? Grammar::exact : Grammar::lines;
  }
  // Whether the user said how to find the answer in a reply. Every answer must then be a reply.
  [[nodiscard]] bool searches_replies() const { return answer_in || !move_regexes.empty(); }
  // Whether the user said how a move is written. An answer that claims a win must then give a move.
  [[nodiscard]] bool has_move_pattern() const { return move_format_given || !move_regexes.empty(); }
};

}  // namespace nimsum
