#include "io/answers/answer_parser.h"

#include "io/answers/matcher.h"

namespace nimsum {

bool read_lone_value(const AnswerStyle& style, const Question& question, Name name,
                     std::string_view text, Claim& claim) {
  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  if (bracketed && (name == Name::after || name == Name::piles)) {
    text = text.size() > 2 ? text.substr(1, text.size() - 2) : "-";
  }
  if (name != Name::verdict) return Matcher(style, question, text).lone_value(name, claim);
  for (const Verdict verdict : {Verdict::lose, Verdict::win}) {
    const Template& line = style.style.line(verdict);
    const bool own_word = line.constant() && !line.pieces().empty();
    for (const std::string_view word :
         {name_of(verdict), own_word ? line.pieces()[0].text : name_of(verdict)}) {
      Cursor cursor(text, style.case_sensitive);
      if (cursor.literal(word) && cursor.at_end()) claim.verdict = verdict;
    }
  }
  return claim.verdict.has_value();
}

}  // namespace nimsum
