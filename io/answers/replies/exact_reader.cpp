#include "io/answers/replies/exact_reader.h"

#include <algorithm>

#include "io/answers/replies/move_regex.h"
#include "io/answers/replies/reply_parts.h"
#include "io/base/error.h"
#include "io/base/hints.h"

namespace nimsum {
namespace {

// Removes LaTeX formatting. Each $ becomes a space, so that adjacent numbers stay separate.
std::string without_latex(std::string_view text) {
  std::string stripped = without_typesetting(text);
  std::ranges::replace(stripped, '$', ' ');
  return stripped;
}

}  // namespace

// The text is tried unchanged first, because a format may itself contain a $ or a final full stop.
void ExactReader::read(std::string_view text, const Question& question, Claim& claim) {
  if (style_.keeps_text) claim.text = trimmed(text);
  const auto reads = [&](std::string_view answer) {
    answer = trimmed(answer);
    return read_verbatim(answer, question, claim) ||
           (answer.ends_with('.') &&
            read_verbatim(trimmed(answer.substr(0, answer.size() - 1)), question, claim));
  };
  if (reads(text) ||
      (text.find_first_of("$~\\") != std::string_view::npos && reads(without_latex(text))))
    return;
  claim.unreadable = hint::kNotExact;
}

// Returns false, and leaves `claim` unchanged, if the text matches no accepted form.
bool ExactReader::read_verbatim(std::string_view text, const Question& question, Claim& claim) {
  const Style& style = style_.style;
  Claim found;
  const auto is_move = [&](const auto& pattern) {
    found.clear();
    return read_move(pattern, text, question, found);
  };
  const auto is_word_for = [&](Verdict verdict) {
    found.clear();
    found.verdict = verdict;
    found.omits_move = style_.has_move_pattern();
    return style_.case_sensitive ? text == name_of(verdict)
                                 : equal_ignoring_case(text, name_of(verdict));
  };
  const bool by_default = !style_.has_move_pattern() && !style.custom;
  bool read =
      !text.empty() && ((style.custom ? templates_.read(text, question, found)
                                      : is_word_for(Verdict::win) || is_word_for(Verdict::lose)) ||
                        ((style_.move_format_given || by_default) &&
                         std::ranges::any_of(style.move_formats, is_move)) ||
                        std::ranges::any_of(style_.move_regexes, is_move) ||
                        (by_default && read_position(text, question, found)));
  if (!read && text.starts_with('{') && text.ends_with('}')) {
    found.clear();
    json_.clear();
    append_as_json(json_, text);
    try {
      read_object(parser_.parse(view(json_)), question, found);
      read = true;
    } catch (const BadRecord&) {
      return false;
    }
  }
  if (!read) return false;
  found.text = std::move(claim.text);
  claim = std::move(found);
  return true;
}

void ExactReader::read_object(Value object, const Question& question, Claim& claim) {
  Fields fields;
  Bytes scratch;
  std::size_t members = 0;
  object.for_each_member([&members](Value /*key*/, Value /*value*/) { ++members; });
  try {
    select_fields(object, members_, fields);
  } catch (const BadRecord&) {
    fields.found.clear();  // a duplicate key makes the object unreadable below
  }
  const FieldValue* inner = fields.find(Field::answer);
  if (fields.found.size() != members ||
      (inner != nullptr &&
       (members > 1 || inner->value.raw().find('{') != std::string_view::npos))) {
    claim.unreadable = hint::kUnknownMemberIsNotExact;
  } else if (inner != nullptr) {
    read(inner->value.text(scratch), question, claim);
  } else {
    fields_.read(fields, question, claim);
    claim.omits_move = style_.has_move_pattern() && claim.move.empty() && !claim.moves;
  }
}

bool ExactReader::read_move(const Template& format, std::string_view text, const Question& question,
                            Claim& claim) const {
  Matcher matcher(style_, question, text, Matcher::Prose{});
  return matcher.move(format, Matcher::Next::other, claim.move) && matcher.cursor().at_end();
}

// A move on several piles is written as one match per pile, separated by commas.
bool ExactReader::read_move(const Regex& regex, std::string_view text, const Question& question,
                            Claim& claim) {
  const auto adds_part = [&](std::string_view part) {
    return regex.matches_whole(trimmed(part), match_) &&
           add_matched_move(regex, match_, question, style_.style.index_base, claim.move);
  };
  if (adds_part(text)) return true;
  const std::vector<std::string_view> parts = split_words(text, ",");
  return question.game->rules().several_piles &&
         std::ssize(parts) == std::ranges::count(text, ',') + 1 &&
         std::ranges::all_of(parts, adds_part);
}

bool ExactReader::read_position(std::string_view text, const Question& question,
                                Claim& claim) const {
  static const Template kPosition = Template::for_moves("{after}");
  const bool bracketed = (text.starts_with('(') && text.ends_with(')')) ||
                         (text.starts_with('[') && text.ends_with(']'));
  claim.clear();
  return read_move(kPosition, bracketed ? text.substr(1, text.size() - 2) : text, question, claim);
}

}  // namespace nimsum
