#pragma once

#include "core/grade/claim.h"
#include "io/base/regex.h"
#include "io/output/question.h"
#include "io/output/style.h"

namespace nimsum {

// Which of several moves in free text counts. Under `only`, two that differ are unreadable.
enum class Match : std::uint8_t { last, first, only };

// The marks around the part of a reply that counts.
struct AnswerMarks {
  enum class Kind : std::uint8_t { text, boxed, fence };

  Kind kind = Kind::text;
  std::string before;
  std::string after;
};

// Who wrote the answers.
enum class Author : std::uint8_t {
  anyone,
  jury,
  // The output is never unpacked, must follow the templates if there are any, and is not read to
  // its end. Nothing in it may pass for a fault of the judge's.
  contestant,
};

// How text is divided into values.
enum class Grammar : std::uint8_t {
  lines,   // white space may come and go, but tabs and line breaks end a value
  exact,   // the same, but numbers are plain digits
  tokens,  // as a judge reads: any white space stands exactly where the templates have some, and
           // numbers are plain digits
};

struct AnswerStyle {
  Style style;
  bool show_given = false;  // otherwise the columns of a text answer are told by their looks
  bool move_format_given = false;
  std::vector<Regex> move_regexes;
  std::optional<AnswerMarks> answer_in;
  bool case_sensitive = false;
  Match match = Match::last;
  bool exact = false;       // the whole of a reply must be one answer
  bool turns = false;       // the answers to a game are its moves, in order
  bool keeps_text = false;  // a claim holds the text that it was read from
  Author author = Author::anyone;
  Simd simd = best_simd();

  [[nodiscard]] Grammar grammar() const {
    if (author != Author::anyone) return Grammar::tokens;
    return exact ? Grammar::exact : Grammar::lines;
  }
  // Whether flags say how to find the answer in a reply, so that there must be a reply.
  [[nodiscard]] bool searches_replies() const { return answer_in || !move_regexes.empty(); }
  // Whether flags say how a move is written. A win without one then fails.
  [[nodiscard]] bool has_move_pattern() const { return move_format_given || !move_regexes.empty(); }
};

}  // namespace nimsum
