
#include <algorithm>

#include "core/compose.h"
#include "io/answers/answer_parser.h"
#include "io/answers/cursor.h"
#include "io/answers/free_text.h"
#include "io/json/json_text.h"

namespace nimsum {
namespace {

// Its helpers throw BadRecord with a reason that repeats nothing of the answer.
class JsonAnswerParser final : public AnswerParser {
 public:
  JsonAnswerParser(const AnswerStyle& style, bool validated)
      : style_(style), validated_(validated), may_be_quoted_(!style.free_text_needs_move) {}

  void parse(std::string_view text, const Question& question, Claim& claim) override {
    if (validated_ && !text.starts_with('{')) return read_scalar(text, question, claim);
    bool parsed = false;
    try {
      const JsonValue object = tree_.parse(text);
      parsed = true;
      read_object(object, question, claim);
    } catch (const BadRecord& error) {
      claim.unreadable = parsed && error.at == nullptr ? error.what() : "it is not good JSON";
    }
  }

 private:
  [[noreturn]] static void refuse(std::string_view name) {
    throw BadRecord(compose("its {} cannot be read", name));
  }

  void read_scalar(std::string_view json, const Question& question, Claim& claim) {
    const std::string_view text = json_text(json, scratch_);
    if (!read_quoted_object(trimmed(text), question, claim))
      read_free_text(style_, question, text, claim);
  }

  // A reply may be nothing but an object, in JSON or as Python prints it. As free text it would
  // pass by its verdict alone.
  bool read_quoted_object(std::string_view text, const Question& question, Claim& claim) {
    if (!may_be_quoted_ || !text.starts_with('{') || !text.ends_with('}')) return false;
    std::string json(text);
    if (json.find('"') == std::string::npos) std::replace(json.begin(), json.end(), '\'', '"');
    for (std::size_t at = 0; (at = json.find(": None", at)) != std::string::npos;)
      json.replace(at, 6, ": null");
    Bytes padded;
    put(padded, json);
    JsonAnswerParser inner(style_, false);
    inner.may_be_quoted_ = false;
    inner.parse(view(padded), question, claim);
    if (!claim.says_nothing()) return true;
    claim.clear();
    return false;
  }

  void read_object(JsonValue object, const Question& question, Claim& claim) {
    if (const auto inner = object.find("answer"); inner && !object.find("verdict")) {
      inner->kind() == JsonKind::object ? read_object(*inner, question, claim)
                                        : read_scalar(inner->raw(), question, claim);
    }
    if (const auto id = object.find("id")) claim.id = json_text(id->raw(), scratch_);
    for (const Name name : {Name::verdict, Name::move, Name::after, Name::grundy, Name::count,
                            Name::moves, Name::piles}) {
      if (const auto value = object.find(name_of(name))) read_value(name, *value, question, claim);
    }
    claim.add_loose_part(loose_part_in(object));
  }

  void read_value(Name name, JsonValue value, const Question& question, Claim& claim) {
    if (value.raw() == R"("")") return;
    if (!value.is_container() || name == Name::piles) {
      const std::string_view text = json_text(value.raw(), scratch_);
      if (!read_lone_value(style_, question, name, text, claim)) refuse(name_of(name));
    } else if (name == Name::move) {
      read_move(value, claim.move);
    } else if (name == Name::after && value.kind() == JsonKind::array) {
      claim.move.after.given = true;
      value.for_each_child(
          [&](JsonValue size) { claim.move.after.numbers.push_back(number_in(size, "after")); });
    } else if (name == Name::moves && value.kind() == JsonKind::array) {
      auto& moves = claim.moves.emplace();
      value.for_each_child([&](JsonValue move) {
        if (moves.size() <= kMostListedMoves) read_move(move, moves.emplace_back());
        if (moves.back().empty()) refuse("moves");
      });
    } else {
      refuse(name_of(name));
    }
  }

  void read_move(JsonValue value, StatedMove& move) {
    if (value.kind() != JsonKind::array) return move.parts.push_back(part_in(value));
    value.for_each_child([&](JsonValue part) { move.parts.push_back(part_in(part)); });
  }

  StatedPart part_in(JsonValue object) {
    const StatedPart part = loose_part_in(object);
    if (!part.take && !part.left) refuse("move");
    return part;
  }

  StatedPart loose_part_in(JsonValue object) {
    StatedPart part;
    if (const auto pile = object.find("pile")) part.pile = number_in(*pile, "pile");
    if (const auto size = object.find("size")) part.size = number_in(*size, "size");
    if (const auto take = object.find("take")) part.take = number_in(*take, "take");
    if (const auto left = object.find("left"); left && left->kind() == JsonKind::array) {
      left->for_each_child([&](JsonValue size) {
        if (part.split) refuse("left");
        (part.left ? part.split : part.left) = number_in(size, "left");
      });
      part.left = part.left.value_or(0);
    } else if (left) {
      part.left = number_in(*left, "left");
    }
    return part;
  }

  Stated number_in(JsonValue value, std::string_view name) {
    Cursor cursor(json_text(value.raw(), scratch_), true);
    Stated number = 0;
    if (!cursor.number(number) || !cursor.at_end()) refuse(name);
    return number;
  }

  const AnswerStyle& style_;
  bool validated_;
  bool may_be_quoted_;
  JsonTree tree_;
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<AnswerParser> make_json_answer_parser(const AnswerStyle& style, bool validated) {
  return std::make_unique<JsonAnswerParser>(style, validated);
}

}  // namespace nimsum
