#include "io/formats/common/messages.h"

#include <utility>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// Returns the member's text in lower case, or "" if the member is missing or not a string.
std::string lowercase_member(Value object, std::string_view name) {
  Bytes scratch;
  const std::optional<Value> member = object.find(name);
  return member && member->kind() == ValueKind::string ? lowered(member->text(scratch)) : "";
}

// Returns a null Value if the message has no content, such as one with only tool calls.
Value content_of(Value message) {
  return message.find("content").value_or(message.find("parts").value_or(Value()));
}

bool is_message(Value value) {
  return value.kind() == ValueKind::object && !lowercase_member(value, "role").empty();
}

bool is_part(Value value) {
  return value.kind() == ValueKind::object &&
         (!lowercase_member(value, "type").empty() || value.find("text"));
}

// Returns "" for a part that has no text, or that holds the model's reasoning.
std::string_view text_of_part(Value part, Bytes& scratch) {
  if (part.kind() == ValueKind::object) {
    const std::string type = lowercase_member(part, "type");
    const bool is_text =
        type.empty() || type == "text" || type == "output_text" || type == "input_text";
    if (!is_text || part.find("thought").value_or(Value()).raw() == "true") return {};
    part = part.find("text").value_or(Value());
    if (part.kind() == ValueKind::object) part = part.find("value").value_or(Value());
  }
  return part.kind() == ValueKind::string ? part.text(scratch) : "";
}

// Collects the text of messages. With Speakers::last_assistant, it looks only at the assistant's
// last turn, and keeps that turn's last non-empty message.
class MessageText {
 public:
  MessageText(Speakers speakers, Bytes& out) : speakers_(speakers), out_(out) {}

  // Returns false if the message's content has an unknown form, such as a number.
  bool add(Value message) {
    const std::string role = lowercase_member(message, "role");
    const Value content = content_of(message);
    Bytes scratch;
    std::string text(content.is_list() ? "" : text_of_part(content, scratch));
    if (content.is_list())
      content.for_each_element([&](Value part) { text += text_of_part(part, scratch); });
    const bool has_text = !trimmed(text).empty();
    if (speakers_ == Speakers::last_assistant) {
      new_turn_ = new_turn_ || (role == "user" && has_text);
      if (role != "assistant" && role != "model") return true;
      if (std::exchange(new_turn_, false) || has_text) out_.clear();
    }
    if (has_text && !out_.empty()) append(out_, '\n');
    if (has_text) append(out_, text);
    return content.is_null() || content.is_list() || content.kind() == ValueKind::string ||
           is_part(content);
  }

 private:
  Speakers speakers_;
  Bytes& out_;
  bool new_turn_ = false;
};

// Appends the text of a list of messages or of content parts. Returns false for any other list.
bool append_messages(Value list, Speakers speakers, Bytes& out) {
  std::size_t elements = 0;
  std::size_t strings = 0;
  bool any_known = false;
  bool good = true;
  MessageText messages(speakers, out);
  Bytes scratch;
  list.for_each_element([&](Value element) {
    ++elements;
    const bool is_string = element.kind() == ValueKind::string;
    if (is_string && strings++ > 0) append(out, '\n');
    any_known = any_known || is_string || is_part(element) ||
                (is_message(element) && !content_of(element).is_null());
    good = good && (is_message(element) ? messages.add(element)
                                        : is_string || element.kind() == ValueKind::object);
    if (!is_message(element)) append(out, text_of_part(element, scratch));
  });
  // A list of several elements that includes a bare string holds separate replies. It counts as one
  // text only in the mode Speakers::all.
  return good && any_known && (strings == 0 || elements == 1 || speakers == Speakers::all);
}

}  // namespace

std::optional<std::string_view> text_of_messages(Value value, Speakers speakers, Bytes& out) {
  out.clear();
  try {
    const bool found =
        is_message(value) && (value.find("content") || value.find("parts"))
            ? MessageText(speakers, out).add(value)
            : value.kind() == ValueKind::array && append_messages(value, speakers, out);
    return found ? std::optional(view(out)) : std::nullopt;
  } catch (const BadRecord&) {
    return std::nullopt;  // an object has a duplicate key
  }
}

}  // namespace nimsum
