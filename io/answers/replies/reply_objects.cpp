// The steps of ReplyReader for a reply that is an object, or holds one.
#include "io/answers/replies/contradiction.h"
#include "io/answers/replies/reply_reader.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/spelling/matcher.h"

namespace nimsum {
namespace {

// The members of an object that no field is read from.
struct OtherMembers {
  bool any = false;
  bool has_number = false;
  bool may_hide_move = false;
  Value action;
};

OtherMembers other_members(Value object, const FieldPaths& known, Bytes& scratch) {
  OtherMembers others;
  object.for_each_member([&](Value key, Value value) {
    const std::string name = lowered(key.text(scratch));
    if (known.reads(name)) return;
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
  // Beside members that are not known, `count` is as likely to count stones as winning moves.
  const OtherMembers others = other_members(object, members_, scratch_);
  const bool drops_count = others.any && std::erase_if(fields.found, [](const FieldValue& field) {
                                           return field.source->path == "count";
                                         }) > 0;
  const FieldValue* inner = fields.find(Field::answer);
  read_record(fields, inner != nullptr ? inner->value : Value(), question, claim);
  if (!others.action.is_null() && claim.unreadable.empty())
    read_action(others.action, question, claim);
  // A move under names that are not known must not leave a verdict that passes alone.
  const bool counts_stones = drops_count && (others.has_number || question.piles() == 1);
  if ((counts_stones || others.may_hide_move) && claim.unreadable.empty() &&
      claim.verdict != Verdict::lose && claim.move.empty() && !claim.moves)
    claim.unreadable = "its move is under names that are not known";
  if (style_.keeps_text) claim.text = object.raw();
}

// An `action` that cannot be read may only name the kind of move, as "remove" does.
void ReplyReader::read_action(Value action, const Question& question, Claim& claim) {
  if (action.is_list()) return;
  const std::string text(action.is_container() ? "" : action.text(scratch_));
  if (const auto take = question.piles() == 1 ? lone_number(text, Grammar::lines) : std::nullopt) {
    if (*take <= 0 && claim.verdict == Verdict::lose) return;  // it stands for no move
    StatedPart part;
    part.take = take;
    return claim.add_loose_part(part);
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
    claim.unreadable = "it gives another answer beside its object";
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
  Claim later;
  read_prose(object.rest, question, later);
  return contradiction.by(later) ||
         (!later.unreadable.empty() && !own_marks(object.rest, style_.simd).empty());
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
