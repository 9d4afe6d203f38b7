#include "io/answers/replies/reply_reader.h"

#include "io/answers/replies/contradiction.h"
#include "io/answers/replies/reply_parts.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/unicode.h"
#include "io/formats/common/messages.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

bool has_amount(const StatedMove& move) {
  return move.after.given || std::ranges::any_of(move.parts, [](const StatedPart& part) {
           return part.take || part.left;
         });
}

void add_replies(Value value, std::string_view each, std::vector<Value>& replies) {
  const std::size_t star = each.find('*');
  if (star != 0 && !each.empty()) {
    const std::string_view path = each.substr(0, star == std::string_view::npos ? star : star - 1);
    value = value.find(path).value_or(Value());
  }
  if (star == std::string_view::npos || !value.is_list()) return replies.push_back(value);
  const std::string_view rest = each.substr(std::min(star + 2, each.size()));
  value.for_each_element([&](Value element) { add_replies(element, rest, replies); });
}

}  // namespace

void ReplyReader::list_replies(Value value, std::string_view each,
                               std::vector<Value>& replies) const {
  replies.clear();
  try {
    add_replies(value, each.empty() && style_.turns ? "*" : each, replies);
  } catch (const BadRecord&) {
    replies.assign(1, value);  // duplicate key: keep the whole list, which is unreadable
  }
  if (replies.empty()) replies.emplace_back();
}

void ReplyReader::read_record(const Fields& fields, Value reply, const Question& question,
                              Claim& claim) {
  if (!reply.is_null() && !states_column(fields, column::verdict)) read(reply, question, claim);
  fields_.read(fields, question, claim);
}

void ReplyReader::read(Value reply, const Question& question, Claim& claim) {
  const Speakers speakers = style_.turns ? Speakers::all : Speakers::last_assistant;
  if (reply.is_null()) {
    claim.missing = true;
  } else if (const auto said = reply.is_container() && !in_quoted_object_
                                   ? text_of_messages(reply, speakers, unescaped_)
                                   : std::nullopt) {
    read_text(*said, question, claim);
  } else if (style_.exact && reply.is_container()) {
    if (reply.is_list()) exact_.read(reply.raw(), question, claim);
    if (!reply.is_list()) exact_.read_object(reply, question, claim);
  } else if (reply.kind() == ValueKind::object) {
    read_members(reply, question, claim);
  } else if (reply.is_list()) {
    // A move format may describe a list of numbers.
    const bool numbers = reply.raw().find_first_of("\"{") == std::string_view::npos;
    if (!numbers || !has_patterns() || !search(reply.raw(), true, question, claim))
      claim.unreadable = "it is a list; a path with -1 reads its last element, and one with * each";
  } else if (in_quoted_object_) {
    read_prose(reply.text(inner_), question, claim);
  } else {
    read_text(long_text(style_.simd, reply, unescaped_), question, claim);
  }
}

void ReplyReader::read_text(std::string_view text, const Question& question, Claim& claim) {
  claim.missing = trimmed(text).empty();
  if (claim.missing) return;
  std::optional<std::string_view> answer = without_thoughts(text, style_, thought_free_text_);
  if (!answer) {
    claim.unreadable = "it ends in the middle of its thoughts";
    return;
  }
  if (style_.answer_in) {
    find_marked_answers(*answer, *style_.answer_in, style_.simd, marked_);
    if (has_patterns() && !style_.exact) drop_marks_without_answer(question);
    if (marked_.empty() || offers_either(*answer, marked_)) {
      claim.unreadable =
          marked_.empty() ? hint::kNoMarkedAnswer : "it offers one marked answer or another";
      return;
    }
    // Keep a label such as "Action:", since the English reader needs it to interpret a bare number.
    const Marked& last = marked_.back();
    const std::string& label = style_.answer_in->before;
    const bool keeps_label = !style_.exact && !has_patterns() &&
                             label.find(':') != std::string::npos &&
                             !find_common_markers(label, style_.simd).empty();
    answer =
        keeps_label ? std::string_view(answer->begin() + last.begin, last.text.end()) : last.text;
  }
  if (style_.exact) return read_exactly(*answer, question, claim);
  const QuotedObject object = find_object(*answer);
  if (object.kind == QuotedObject::Kind::none ||
      (object.kind == QuotedObject::Kind::mention && has_patterns()))
    return read_prose(*answer, question, claim);
  read_object(object, question, claim);
  if (!has_patterns() || (claim.unreadable.empty() && has_amount(claim.move))) return;

  // The object gave no usable move. The user's patterns may still match it, or the text around it.
  Claim described;
  if (search(*answer, true, question, described)) claim = std::move(described);
  claim.omits_move =
      claim.omits_move || (style_.has_move_pattern() && claim.move.empty() && !claim.moves);
}

// Drops trailing marked answers that have neither a pattern match nor a verdict, such as a boxed
// nim-sum. The first marked answer is always kept.
void ReplyReader::drop_marks_without_answer(const Question& question) {
  const auto has_answer = [&](std::string_view mark) {
    Claim unused;
    return search(without_typesetting(mark), false, question, unused) ||
           search(mark, false, question, unused);
  };
  while (marked_.size() > 1 && !has_answer(marked_.back().text)) marked_.pop_back();
}

// Reads the text in exact mode. If the reply has several marked answers, they must all mean the
// same, though their notation may differ.
void ReplyReader::read_exactly(std::string_view text, const Question& question, Claim& claim) {
  exact_.read(text, question, claim);
  if (!style_.answer_in || marked_.size() == 1 || !claim.unreadable.empty()) return;
  Contradiction contradiction(claim, question, style_.style.index_base);
  for (const Marked& earlier : marked_) {
    if (trimmed(earlier.text) == trimmed(text)) continue;
    Claim other;
    exact_.read(earlier.text, question, other);
    if (other.unreadable.empty() && other.verdict == claim.verdict &&
        other.move.empty() == claim.move.empty() && !contradiction.by(other))
      continue;
    claim.unreadable = "its marked answers differ";
    return;
  }
}

void ReplyReader::read_prose(std::string_view text, const Question& question, Claim& claim) {
  if (has_patterns()) return read_with_patterns(text, question, claim);
  if (!read_solve_notation(text, question, claim)) english_.read(question, text, claim);
}

}  // namespace nimsum
