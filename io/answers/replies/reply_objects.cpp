// The methods of ReplyReader for a reply that is an object or contains one.
#include "core/base/format.h"
#include "io/answers/replies/contradiction.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/output/matcher.h"
#include "io/scan/find.h"

namespace nimsum {
namespace {

// A summary of the members of an object that are not known answer fields.
struct OtherMembers {
  bool any = false;
  bool has_number = false;
  bool may_hide_move = false;
  Value action;
};

OtherMembers other_members(Value object, const Fields& fields, Bytes& scratch) {
  OtherMembers others;
  object.for_each_member([&](Value key, Value value) {
    const auto holds_value = [&value](const FieldValue& field) {
      return field.value.raw().data() == value.raw().data();
    };
    if (std::ranges::any_of(fields.found, holds_value)) return;
    const std::string name = lowered(key.text(scratch));
    others.any = true;
    if (name == "action") others.action = value;
    if (value.is_null() || value.kind() == ValueKind::boolean) return;
    others.has_number = others.has_number || read_digits(value.raw());
    for (const std::string_view word : {"move", "take", "pile", "heap", "amount", "action"})
      others.may_hide_move = others.may_hide_move || name.find(word) != std::string::npos;
  });
  return others;
}

}  // namespace

void ReplyReader::read_members(Value object, const Question& question, Claim& claim) {
  Fields fields;
  try {
    select_fields(object, members_, fields);
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
    return;
  }
  // Fast path: if the object has a take, and no `count` or `action`, its other members do not
  // matter.
  const auto is_count = [](const FieldValue& field) { return field.source->path == "count"; };
  const bool is_simple =
      states_column(fields, column::take) && std::ranges::none_of(fields.found, is_count) &&
      find_word(style_.simd, object.raw(), "action", 0) == std::string_view::npos;
  const OtherMembers others = is_simple ? OtherMembers() : other_members(object, fields, scratch_);
  // If the object has unknown members, `count` is as likely to count stones as winning moves.
  const bool drops_count = others.any && std::erase_if(fields.found, is_count) > 0;
  const FieldValue* inner = fields.find(Field::answer);
  read_record(fields, inner != nullptr ? inner->value : Value(), question, claim);
  if (!others.action.is_null() && claim.unreadable.empty())
    read_action(others.action, question, claim);
  // If an unknown member may hold the move, do not let the verdict pass without that move.
  const bool counts_stones = drops_count && (others.has_number || question.piles() == 1);
  if ((counts_stones || others.may_hide_move) && claim.unreadable.empty() &&
      claim.verdict != Verdict::lose && claim.move.empty() && !claim.moves)
    claim.unreadable = "its move is under names that are not known";
  if (style_.keeps_text) claim.text = object.raw();
}

// Reads the member `action`. An unreadable one is ignored, since it may only name the kind of move,
// as "remove" does.
void ReplyReader::read_action(Value action, const Question& question, Claim& claim) {
  if (action.is_list()) return;
  const std::string text(action.is_container() ? "" : action.text(scratch_));
  if (const auto take = question.piles() == 1 ? lone_number(text, Grammar::lines) : std::nullopt) {
    if (*take <= 0 && claim.verdict == Verdict::lose) return;  // a take of 0 means no move
    StatedPart part;
    part.take = take;
    return claim.merge_separate_part(part);
  }
  Claim acted;
  if (action.is_container()) read_members(action, question, acted);
  if (!action.is_container()) read_prose(text, question, acted);
  if (!acted.unreadable.empty() || !acted.other_moves.empty()) return;
  if (Contradiction(claim, question, style_.style.index_base).by(acted))
    claim.unreadable = "its action contradicts its other members";
  if (claim.move.empty()) claim.move = std::move(acted.move);
  if (!claim.verdict) claim.verdict = acted.verdict;
}

void ReplyReader::read_object(const QuotedObject& object, const Question& question, Claim& claim) {
  using enum QuotedObject::Kind;
  if (object.kind != answer) {
    claim.unreadable = object.kind == list      ? "it is a list"
                       : object.kind == mention ? "its object stands in the middle of a line"
                                                : "it is not good JSON";
    return;
  }
  for (const std::string_view text : object.earlier) {
    if (style_.match != Match::first) break;
    read_quoted(text, question, claim);
    if (claim.unreadable.empty() && !claim.says_nothing()) return;
    claim.clear();
  }
  read_quoted(object.text, question, claim);
  if (claim.unreadable.empty() && is_contradicted(object, question, claim))
    claim.unreadable = "it takes its object back, or gives another answer beside it";
}

bool ReplyReader::is_contradicted(const QuotedObject& object, const Question& question,
                                  const Claim& claim) {
  if (object.earlier.empty() && object.rest.empty()) return false;
  Contradiction contradiction(claim, question, style_.style.index_base);
  for (const std::string_view text : object.earlier) {
    const std::string_view gap = trimmed(std::string_view(text.end(), object.text.begin()));
    const bool hedges = gap == "or" || gap == ", or";
    if (style_.match != Match::only && !hedges) continue;
    Claim other;
    read_quoted(text, question, other);
    if (contradiction.by(other)) return true;
  }
  if (object.rest.empty() || style_.match == Match::first) return false;
  // To see whether the remaining text retracts the object, put an arbitrary English move in its
  // place.
  if (english_.retracts_move(question, str::format("Take 1 from the first pile.\n{}", object.rest)))
    return true;
  Claim later;
  read_prose(object.rest, question, later);
  return contradiction.by(later) ||
         (!later.unreadable.empty() && !find_common_markers(object.rest, style_.simd).empty());
}

void ReplyReader::read_quoted(std::string_view object, const Question& question, Claim& claim) {
  json_.clear();
  append_as_json(json_, object);
  in_quoted_object_ = true;
  try {
    read_members(parser_.parse(view(json_)), question, claim);
  } catch (const BadRecord&) {
    claim.unreadable = "it is not good JSON";
  }
  in_quoted_object_ = false;
}

}  // namespace nimsum
